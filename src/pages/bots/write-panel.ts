import type { EditorView } from '@codemirror/view';
import { html, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { QuestionController } from '../../ui/element/question-controller.js';
import { viewState } from '../../ui/element/view-state.js';
import { Job } from '../../core/state/job.js';
import { button } from '../../ui/controls/buttons.js';
import { download } from '../../ui/controls/export.js';
import { createEditor } from './editor.js';
import { jobButtons, jobStatus } from './job-view.js';
import { EXAMPLES, EXTENSIONS, languageOf, type Language } from './language.js';
import { readRuleFields, rulesForm } from './rules-form.js';
import { hasPython } from './sandbox/python-source.js';
import type { LastScore } from './saved-draft.js';
import type { SavedWork } from './saved-work.js';
import { lastScoreTable, scoreDetails, scoreTable } from './score-view.js';
import { meanOf, scoreBot, type Score } from './scoring.js';

const NAMES: Record<Language, string> = { javascript: 'JavaScript', python: 'Python' };

/** The first tab: a student's editor, score and advice. */
export class WritePanel {
  readonly #host: ReactiveElement;
  readonly #work: SavedWork;
  readonly #questions: QuestionController;
  readonly #job: Job<Score>;
  readonly #state: {
    printed: string[];
    scoredCode?: string;
    last?: LastScore;
    needsName?: boolean;
  };
  #madeEditor?: EditorView;
  /** The stored code that the editor last agreed with. */
  #editedCode: string;

  constructor(host: ReactiveElement, work: SavedWork, questions: QuestionController) {
    this.#host = host;
    this.#work = work;
    this.#questions = questions;
    this.#job = new Job(() => host.requestUpdate());
    this.#state = viewState(host, { printed: [] });
    this.#editedCode = work.code;
  }

  showStoredCode(): void {
    this.#editedCode = this.#work.code;
    this.#setText(this.#editedCode);
  }

  stop(): void {
    this.#job.cancel();
  }

  render(onRule: (name: string, text: string) => void) {
    const { result } = this.#job;
    const { printed, scoredCode, last } = this.#state;
    const read = readRuleFields(this.#work.rules);
    return html`<div class="columns">
        <section>
          ${this.#editor.dom} ${jobButtons('Score', this.#job, () => this.#score())}
        </section>
        <section>
          ${jobStatus(this.#job, result ? scoreTable(result) : html`<p>Press Score to run your bot.</p>`)}
          ${result && scoredCode !== this.#work.code ? html`<p>The code has changed since this score.</p>` : ''}
          ${result && last?.duels.length === result.duels.length ? lastScoreTable(last, result) : ''}
          ${
            printed.length
              ? html`<h2>What it printed first</h2>
                  <pre
                    tabindex="0"
                    role="group"
                    aria-label="What it printed"
                    .textContent=${printed.join('\n')}
                  ></pre>`
              : ''
          }
          ${rulesForm(this.#work.rules, read, onRule)} ${this.#tools()}
        </section>
      </div>
      ${guard([result], () => (result ? scoreDetails(result, read) : ''))}`;
  }

  /** Made at first use, as its styles must join the host's after Lit has set those. */
  get #editor(): EditorView {
    const onEdit = (code: string) => this.#onEdit(code);
    return (this.#madeEditor ??= createEditor(this.#host.shadowRoot!, this.#editedCode, onEdit));
  }

  #tools() {
    const { needsName } = this.#state;
    const { name } = this.#work.draft;
    const other = languageOf(this.#work.code) === 'python' ? 'javascript' : 'python';
    return html`<div class="row ends">
        <label class="field">
          <span>Your name</span>
          <input
            autocomplete="name"
            aria-invalid=${!!needsName}
            .value=${live(name)}
            @input=${({ target }: Event) => this.#work.changeDraft({ name: (target as HTMLInputElement).value })}
          />
        </label>
        ${button({ label: 'Save a file to hand in', act: () => this.#save() })}
      </div>
      ${needsName && !name.trim() ? html`<p class="problem" role="alert">Type your name first. The file is named after you.</p>` : ''}
      <div class="row">
        ${
          hasPython() || other === 'javascript'
            ? button({
                label: `Start again in ${NAMES[other]}`,
                look: 'quiet example',
                act: () => this.#startAgain(other),
              })
            : html`<p>
                For Python, open <a href="bots-python.html">bots-python.html</a>, which is on the
                site.
              </p>`
        }
      </div>`;
  }

  #score(): void {
    const { rules, problem } = readRuleFields(this.#work.rules);
    if (problem) return this.#job.cancel(problem);
    const { code, draft } = this.#work;
    const state = this.#state;
    const fields = JSON.stringify(this.#work.rules);
    // Scores under other rules cannot be compared.
    const last = draft.score?.rules === fields ? draft.score : undefined;
    Object.assign(state, { scoredCode: code, printed: [], last });
    const onPrint = (text: string) => (state.printed = [...state.printed, text]);
    const bot = { code, language: languageOf(code) };
    this.#job.run(async ({ signal }) => {
      const score = await scoreBot(bot, rules, { signal, onPrint });
      this.#keep(score, fields);
      return score;
    });
  }

  #keep(score: Score, rules: string): void {
    const duels = score.duels.map((duel) => ({ rival: duel.rival, mean: meanOf(duel) }));
    this.#work.changeDraft({ score: { rules, isSimulated: 'by' in score, duels } });
  }

  /** The league names a bot after its file, so the name keeps its capitals and spaces. */
  #save(): void {
    const { code } = this.#work;
    const name = this.#work.draft.name
      .replace(/[^\p{L}\p{M}\p{N}'-]+/gu, ' ')
      .trim()
      .slice(0, 80);
    this.#state.needsName = !name;
    if (name) download(`${name}.${EXTENSIONS[languageOf(code)]}`, 'application/octet-stream', code);
  }

  #startAgain(language: Language): void {
    const onYes = () => this.#setText(EXAMPLES[language]);
    if (Object.values(EXAMPLES).includes(this.#work.code)) return onYes();
    this.#questions.ask({
      text: () => `Replace your code with the ${NAMES[language]} example?`,
      onYes,
      asker: '.example',
    });
  }

  #setText(code: string): void {
    const { doc } = this.#editor.state;
    if (code !== doc.toString())
      this.#editor.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }

  /** A keystroke in a tab that is behind only shows the newer code. */
  #onEdit(code: string): void {
    if (this.#work.code !== this.#editedCode) return queueMicrotask(() => this.showStoredCode());
    if (code !== this.#editedCode) this.#work.code = this.#editedCode = code;
  }
}
