import type { EditorView } from '@codemirror/view';
import { LitElement, html } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { guard } from 'lit/directives/guard.js';
import { dropDoublePresses } from '../element/double-press.js';
import { FocusController } from '../element/focus-controller.js';
import { QuestionController } from '../element/question-controller.js';
import { viewState } from '../element/view-state.js';
import { whileConnected } from '../element/while-connected.js';
import { leagueLimit } from '../engine/league.js';
import { toldApart } from '../settings/names.js';
import { damageNotice } from '../settings/notices.js';
import { Job } from '../state/job.js';
import { browserStore } from '../state/web-store.js';
import { button } from '../ui/buttons.js';
import { pig } from '../ui/pig.js';
import { tabs } from '../ui/tabs.js';
import { unsavedLine } from '../ui/unsaved.js';
import { createEditor } from './editor.js';
import { entryForm, leagueSummary, leagueTables } from './league-view.js';
import { readRuleFields, rulesForm, type RuleFields } from './rules-form.js';
import { runBot } from './sandbox/run-bot.js';
import { SavedWork } from './saved-work.js';
import { scoreDetails, scoreTable, type Scored } from './score-view.js';
import { scoreBot } from './scoring.js';
import { playLeague, without, type Entrant, type LeagueResult } from './standings.js';
import { styles } from './styles.js';

type Tab = 'bot' | 'league';

const UNSAVED = 'Nothing is being saved on this device.';
const UNSAVED_LEAGUE = 'The league and its rules are not being saved on this device.';

const TABS = new Map([
  ['bot', 'Write one'],
  ['league', 'League'],
] as const);

/** The whole of bots.html: a student's editor and score, and a teacher's league. */
export class BotPage extends LitElement {
  static override styles = styles;

  readonly #work = new SavedWork(browserStore);
  readonly #score = new Job<Scored>(() => this.requestUpdate());
  readonly #league = new Job<LeagueResult>(() => this.requestUpdate());
  readonly #state = viewState<{ tab: Tab; scoredCode?: string }>(this, { tab: 'bot' });
  readonly #questions: QuestionController;
  #editor?: EditorView;
  /** The stored code that the editor last agreed with. */
  #editedCode = this.#work.code;

  constructor() {
    super();
    this.#questions = new QuestionController(
      this,
      new FocusController(this, () => 'button.primary'),
    );
    whileConnected(this, () => this.#work.subscribe(() => this.#showStoredWork()));
  }

  protected override firstUpdated(): void {
    dropDoublePresses(this.shadowRoot!);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#editor ??= createEditor(this.shadowRoot!, this.#work.code, (code) => this.#onEdit(code));
  }

  protected override render() {
    const rules = readRuleFields(this.#work.rules);
    const choose = (tab: Tab) => (this.#state.tab = tab);
    return html`<div class="card">
      <header>
        <span class="mascot">${pig('pleased')}</span>
        <p><b>Pig bots</b> Write a strategy, and get its exact chance of winning.</p>
      </header>
      ${this.#work.isDamaged ? html`<p part="notice">${damageNotice('Some stored work')}</p>` : ''}
      ${unsavedLine(this.#work.isUnsaved, this.#work.isCodeSaved ? UNSAVED_LEAGUE : UNSAVED)}
      ${tabs('Parts of the page', TABS, this.#state.tab, choose)}
      <div id="panel" role="tabpanel" aria-labelledby=${this.#state.tab}>
        ${cache(this.#state.tab === 'bot' ? this.#botPanel(rules) : this.#leaguePanel(rules))}
      </div>
      ${this.#questions.render({ yes: 'Yes', no: 'No' })}
    </div>`;
  }

  #botPanel(read: RuleFields) {
    const { result } = this.#score;
    const isStale = result && this.#state.scoredCode !== this.#work.code;
    const score = () => {
      const { code } = this.#work;
      this.#state.scoredCode = code;
      this.requestUpdate();
      this.#score.run(async ({ signal }) => {
        const bot = await runBot(code, read.rules, signal);
        return { bot, ...(await scoreBot(bot, read.rules, { signal })) };
      });
    };
    return html`<div class="columns">
        <section>${this.#editor?.dom} ${this.#controls('Score', this.#score, read, score)}</section>
        <section>
          ${this.#status(this.#score, 'Press Score to run your bot.', scoreTable)}
          ${isStale ? html`<p>The code has changed since this score.</p>` : ''} ${this.#rules(read)}
        </section>
      </div>
      ${guard([result], () => (result ? scoreDetails(result, read) : ''))}`;
  }

  #leaguePanel(read: RuleFields) {
    const { entrants } = this.#work;
    const { result } = this.#league;
    const names = toldApart(
      entrants.map(({ name }) => name),
      String,
    );
    const limit = leagueLimit(read.rules);
    const change = (changed: (stored: Entrant[]) => Entrant[]) => {
      this.#work.changeEntrants(changed);
      this.#league.cancel();
    };
    const add = (more: Entrant[] | string) => {
      if (typeof more === 'string') this.#league.cancel(more);
      else if (this.#work.entrants.length + more.length > limit)
        this.#league.cancel(`A league takes up to ${limit} bots, so none of these was added.`);
      else change((stored) => [...stored, ...more]);
      return !this.#league.failure;
    };
    const remove = (gone: Entrant[], question: string) =>
      this.#questions.ask({
        text: () => question,
        onYes: () => change((stored) => without(stored, gone)),
        asker: 'textarea',
      });
    const run = () => {
      if (entrants.length < 2) return this.#league.cancel('Add at least two bots first.');
      const named = entrants.map(({ code }, at) => ({ name: names[at], code }));
      this.requestUpdate();
      this.#league.run(({ signal, onProgress }) =>
        playLeague(named, read.rules, signal, onProgress),
      );
    };
    return html`<div class="columns">
        ${entryForm({ entrants, names, add, remove })}
        <section>
          ${this.#controls('Run league', this.#league, read, run)}
          ${this.#status(
            this.#league,
            `${entrants.length} added. No code runs until you press Run league.`,
            leagueSummary,
          )}
          ${this.#rules(read)}
        </section>
      </div>
      ${guard([result], () => (result ? leagueTables(result) : ''))}`;
  }

  #controls<Result>(label: string, job: Job<Result>, { problem }: RuleFields, run: () => void) {
    const { progress, isRunning } = job;
    return html`<div class="row">
      ${button({ label, look: 'big primary', act: () => (problem ? job.cancel(problem) : run()) })}
      ${button({ label: 'Stop', enabled: isRunning, act: () => job.cancel('Stopped.') })}
      ${progress ? html`<progress aria-label="Working" value=${progress}></progress>` : ''}
    </div>`;
  }

  #status<Result>(
    { result, failure, progress }: Job<Result>,
    idle: string,
    show: (result: Result) => unknown,
  ) {
    const text = failure ?? (progress === undefined ? idle : 'Working…');
    return html`<div role="status" class=${failure ? 'problem' : ''}>
      ${result ? show(result) : html`<p .textContent=${text}></p>`}
    </div>`;
  }

  #rules(read: RuleFields) {
    return rulesForm(this.#work.rules, read, (name, text) => {
      this.#work.setRule(name, text);
      this.#score.cancel();
      this.#league.cancel();
    });
  }

  /** A keystroke in a tab that is behind only shows the newer code. */
  #onEdit(code: string): void {
    if (this.#work.code !== this.#editedCode) return queueMicrotask(() => this.#showStoredWork());
    if (code !== this.#editedCode) this.#work.code = this.#editedCode = code;
  }

  #showStoredWork(): void {
    const { code } = this.#work;
    const { doc } = this.#editor!.state;
    this.#editedCode = code;
    if (code !== doc.toString())
      this.#editor!.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
    this.requestUpdate();
  }
}
