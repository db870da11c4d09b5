import { LitElement, html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { ownNameOf } from '../../core/language/format.js';
import { damageNotice } from '../../core/settings/notices.js';
import { browserStore, tabStore } from '../../core/state/web-store.js';
import { USUAL_GOALS } from '../../stored/bots.js';
import { selectField } from '../../ui/controls/fields.js';
import { takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { pig } from '../../ui/controls/pig.js';
import { tabs } from '../../ui/controls/tabs.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { dropDoublePresses } from '../../ui/element/double-press.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { assignmentIn, assignmentText, takeFromAddress } from './goals/assignment.js';
import { GradePanel } from './grade/grade-panel.js';
import { hasPython } from './language.js';
import { LeaguePanel } from './league/league-panel.js';
import { LearnPanel } from './learn/learn-panel.js';
import { chooseLanguage, words } from './page-words.js';
import { SavedWork } from './saved-work.js';
import { styles } from './styles.js';
import { phrasebook } from './words.js';
import type { WorkPanelEvents } from './work-panel.js';
import { WritePanel } from './write-panel.js';
import manual from '../../../docs/bots.md?html';

const TABS = ['bot', 'grade', 'league', 'learn'] as const;
type Tab = (typeof TABS)[number];

/** The whole of bots.html: a student's editor, a teacher's grading and league, and three learners to watch. */
export class BotPage extends LitElement {
  static override styles = styles;
  static override properties = { showsManual: { state: true }, message: { state: true } };

  /** Says what became of an assignment that was opened. */
  declare private message?: string;
  declare private showsManual: boolean;

  readonly #work = new SavedWork(browserStore, tabStore, hasPython() ? 'python' : 'javascript');
  readonly #questions = new QuestionController(
    this,
    new FocusController(this, () => 'button.primary'),
  );
  /** Each panel is made once, so a league or a training run goes on while another tab is shown. */
  readonly #panels = {
    bot: Object.assign(new WritePanel(), { work: this.#work }),
    grade: Object.assign(new GradePanel(), { work: this.#work }),
    league: Object.assign(new LeaguePanel(), { work: this.#work }),
    learn: new LearnPanel(),
  };

  constructor() {
    super();
    this.showsManual = false;
    whileConnected(this, () => this.#work.subscribe(() => this.requestUpdate()));
    // Drops are caught on every tab, or the browser would leave the page to show the file.
    whileConnected(this, () =>
      takeDroppedFiles((files) => {
        if (this.tab !== 'grade' && this.tab !== 'league') return;
        this.#show('grade');
        void this.#panels.grade.addFiles(files);
      }),
    );
  }

  private get tab(): Tab {
    return TABS.find((name) => name === this.#work.draft.tab) ?? 'bot';
  }

  protected override firstUpdated(): void {
    const openLinked = () => {
      const text = takeFromAddress();
      if (text !== undefined) this.#openAssignment(text);
    };
    addEventListener('hashchange', openLinked);
    queueMicrotask(openLinked);
  }

  /** A teacher's own rules and goals are not replaced without a question. */
  #openAssignment(text: string): void {
    const work = this.#work;
    const assignment = assignmentIn(text);
    this.message = assignment ? '' : words.page.notAnAssignment;
    if (!assignment) return;
    const onYes = () => {
      work.assignment = assignment;
      this.message = words.page.inForce;
      this.#stopRuns();
    };
    const spare = [assignment, { rules: {}, goals: USUAL_GOALS }].map(assignmentText);
    if (spare.includes(assignmentText(work.assignment))) return onYes();
    this.#questions.ask({
      text: () => words.page.askReplace,
      onYes,
      asker: '[role=tab]',
    });
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    dropDoublePresses(this.shadowRoot!);
    return root;
  }

  protected override render() {
    const { page: say } = words;
    return html`<div class="card" lang=${words.tag} dir=${words.rtl ? 'rtl' : 'ltr'}>
      <header>
        <span class="mascot">${pig('pleased')}</span>
        <p><b .textContent=${say.title}></b> <span .textContent=${say.lead}></span></p>
        <a href="#manual" @click=${this.#openManual} .textContent=${say.how}></a>
        ${selectField(
          'lang',
          say.language,
          phrasebook.loadedTags.map((one) => [one, ownNameOf(one), one]),
          words.tag.split('-')[0],
          (tag) => this.#setLanguage(tag),
        )}
      </header>
      ${this.#work.isDamaged ? html`<p part="notice">${damageNotice('Some stored work')}</p>` : ''}
      ${unsavedLine(this.#work.isUnsaved, this.#work.isCodeSaved ? say.classUnsaved : words.unsaved)}
      ${unsavedLine(this.#work.isCodeCleared, say.cleared)}
      ${tabs(say.parts, new Map(TABS.map((tab) => [tab, say.tabs[tab]])), this.tab, (tab) => this.#show(tab))}
      ${this.message ? html`<p class="message" role="alert" .textContent=${this.message}></p>` : ''}
      <div
        id="panel"
        role="tabpanel"
        aria-labelledby=${this.tab}
        @rule-change=${this.#onRuleChange}
        @ask=${this.#onAsk}
        @assignment=${({ detail }: CustomEvent<string>) => this.#openAssignment(detail)}
      >
        ${this.#panels[this.tab]}
      </div>
      <details
        id="manual"
        @toggle=${({ target }: Event) => (this.showsManual = (target as HTMLDetailsElement).open)}
      >
        <summary .textContent=${say.manual}></summary>
        <div lang="en" dir="ltr">${this.showsManual ? unsafeHTML(manual) : ''}</div>
      </details>
      ${this.#questions.render(say)}
    </div>`;
  }

  #onRuleChange({ detail: { name, text } }: CustomEvent<WorkPanelEvents['rule-change']>): void {
    this.#work.setRule(name, text);
    this.#stopRuns();
  }

  #setLanguage(tag: string): void {
    chooseLanguage(tag);
    this.message = '';
    for (const part of [this, ...Object.values(this.#panels)]) part.requestUpdate();
  }

  #show(tab: Tab): void {
    this.#work.changeDraft({ tab });
    this.message = '';
    this.requestUpdate();
  }

  #stopRuns(): void {
    this.#panels.bot.stop();
    this.#panels.grade.stop();
    this.#panels.league.stop();
  }

  #onAsk({ detail: question }: CustomEvent<WorkPanelEvents['ask']>): void {
    this.#questions.ask(question);
  }

  readonly #openManual = async (click: Event) => {
    click.preventDefault();
    const details = this.renderRoot.querySelector<HTMLDetailsElement>('#manual')!;
    details.open = this.showsManual = true;
    await this.updateComplete;
    details.querySelector('summary')!.focus();
    details.scrollIntoView();
  };
}
