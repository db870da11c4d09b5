import { LitElement, html } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import manual from '../../../docs/bots.md?html';
import { dropDoublePresses } from '../../ui/element/double-press.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { viewState } from '../../ui/element/view-state.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { damageNotice } from '../../core/settings/notices.js';
import { browserStore, tabStore } from '../../core/state/web-store.js';
import { takeDroppedFiles } from '../../ui/controls/file-picker.js';
import { pig } from '../../ui/controls/pig.js';
import { tabs } from '../../ui/controls/tabs.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { LeaguePanel } from './league/league-panel.js';
import { LearnPanel } from './learn/learn-panel.js';
import { hasPython } from './sandbox/python-source.js';
import { SavedWork } from './saved-work.js';
import { styles } from './styles.js';
import { WritePanel } from './write-panel.js';

const UNSAVED = 'Nothing is being saved on this device.';
const UNSAVED_LEAGUE = 'The league and its rules are not being saved on this device.';

const TABS = new Map([
  ['bot', 'Write one'],
  ['league', 'League'],
  ['learn', 'Watch it learn'],
] as const);

type Tab = typeof TABS extends Map<infer Name, string> ? Name : never;

/** The whole of bots.html: a student's editor, a teacher's league, and three learners to watch. */
export class BotPage extends LitElement {
  static override styles = styles;

  readonly #work = new SavedWork(browserStore, tabStore, hasPython() ? 'python' : 'javascript');
  readonly #state = viewState<{ tab: Tab; showsManual?: boolean }>(this, { tab: 'bot' });
  readonly #questions = new QuestionController(
    this,
    new FocusController(this, () => 'button.primary'),
  );
  readonly #league = new LeaguePanel(this, this.#work, this.#questions);
  readonly #learn = new LearnPanel(this);
  readonly #write = new WritePanel(this, this.#work, this.#questions);

  constructor() {
    super();
    whileConnected(this, () =>
      this.#work.subscribe(() => {
        this.#write.showStoredCode();
        this.requestUpdate();
      }),
    );
    whileConnected(this, () =>
      takeDroppedFiles((files) => {
        if (this.#state.tab === 'league') void this.#league.addFiles(files);
      }),
    );
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    dropDoublePresses(this.shadowRoot!);
    return root;
  }

  protected override render() {
    const state = this.#state;
    return html`<div class="card">
      <header>
        <span class="mascot">${pig('pleased')}</span>
        <p><b>Pig bots</b> Write a strategy, and get its chance of winning.</p>
        <nav aria-label="Help">
          <a href="#manual" @click=${this.#openManual}>Manual</a>
          <a href="index.html" ?hidden=${location.protocol === 'file:'}>The Pig site</a>
        </nav>
      </header>
      ${this.#work.isDamaged ? html`<p part="notice">${damageNotice('Some stored work')}</p>` : ''}
      ${unsavedLine(this.#work.isUnsaved, this.#work.isCodeSaved ? UNSAVED_LEAGUE : UNSAVED)}
      ${tabs('Parts of the page', TABS, state.tab, (tab) => (state.tab = tab))}
      <div id="panel" role="tabpanel" aria-labelledby=${state.tab}>${cache(this.#panel())}</div>
      <details
        id="manual"
        @toggle=${({ target }: Event) => (state.showsManual = (target as HTMLDetailsElement).open)}
      >
        <summary>The manual, with an assignment</summary>
        ${state.showsManual ? unsafeHTML(manual) : ''}
      </details>
      ${this.#questions.render({ yes: 'Yes', no: 'No' })}
    </div>`;
  }

  #panel() {
    const onRule = (name: string, text: string) => {
      this.#work.setRule(name, text);
      this.#write.stop();
      this.#league.stop();
    };
    const { tab } = this.#state;
    if (tab === 'learn') return this.#learn.render();
    return (tab === 'bot' ? this.#write : this.#league).render(onRule);
  }

  readonly #openManual = async (click: Event) => {
    click.preventDefault();
    const details = this.renderRoot.querySelector<HTMLDetailsElement>('#manual')!;
    details.open = this.#state.showsManual = true;
    await this.updateComplete;
    details.querySelector('summary')!.focus();
    details.scrollIntoView();
  };
}
