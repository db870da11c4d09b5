import type { EditorView } from '@codemirror/view';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { LastScore } from '../../stored/bots.js';
import { button } from '../../ui/controls/buttons.js';
import { download } from '../../ui/controls/export.js';
import { filePicker } from '../../ui/controls/file-picker.js';
import { createEditor, showFault } from './editor.js';
import { goalList } from './goals/goals-view.js';
import { judged } from './goals/goals.js';
import { jobButtons, jobStatus } from './job-view.js';
import { hasPython, EXAMPLES, EXTENSIONS, languageOf, type Language } from './language.js';
import { readRuleFields } from './rules-form.js';
import { BotError } from './sandbox/complaints.js';
import { lastScoreTable, scoreDetails, scoreTable } from './score-view.js';
import { meanOf, rivalNames, scoreBot, type Score } from './scoring.js';
import { WorkPanel } from './work-panel.js';
import { words } from './page-words.js';

const NAMES: Record<Language, string> = { javascript: 'JavaScript', python: 'Python' };

/** The first tab: a student's editor, score and advice. */
export class WritePanel extends WorkPanel<Score> {
  static override properties = {
    printed: { state: true },
    scoredCode: { state: true },
    lastScore: { state: true },
    needsName: { state: true },
  };

  /** The lines that the bot printed during its latest run. */
  declare private printed: string[];
  /** The code as it was when Score was pressed. */
  declare private scoredCode?: string;
  /** The score before the one on show, for comparison. */
  declare private lastScore?: LastScore;
  /** Whether the student tried to save a file without typing a name. */
  declare private needsName?: boolean;

  #editor?: EditorView;
  #scoredRules?: string;
  /** The stored code that the editor last showed or saved. */
  #syncedCode = '';

  constructor() {
    super();
    this.printed = [];
  }

  protected override willUpdate(): void {
    this.#syncedCode = this.work.code;
    // The editor adds its styles to the page's shadow root, so it cannot be made any sooner.
    this.#editor ??= createEditor(this.getRootNode() as ShadowRoot, this.#syncedCode, (code) =>
      this.#onEdit(code),
    );
    this.#setText(this.#syncedCode);
  }

  protected override render() {
    const { rules, goals } = this.work;
    // Another tab may have changed the rules since.
    const result = this.#scoredRules === JSON.stringify(rules) ? this.job.result : undefined;
    const rivals =
      result?.duels.map(({ rival }) => rival) ?? rivalNames(readRuleFields(rules).rules);
    const { printed, scoredCode, lastScore } = this;
    // A tick is about the code that was scored, so it goes with the first edit.
    const current = scoredCode === this.work.code ? result : undefined;
    return html`<div class="columns">
        <section>
          ${this.#editor!.dom}
          ${jobButtons(words, words.write.score, this.job, () => this.#score())}
          ${goalList(words, judged(goals, rivals, current?.duels.map(meanOf)), !!current)}
        </section>
        <section>
          ${jobStatus(words, this.job, result ? scoreTable(result) : html`<p .textContent=${words.write.pressScore}></p>`)}
          ${result && scoredCode !== this.work.code ? html`<p .textContent=${words.write.changed}></p>` : ''}
          ${result && lastScore?.duels.length === result.duels.length ? lastScoreTable(lastScore, result) : ''}
          ${
            printed.length
              ? html`<h2 .textContent=${words.write.printedFirst}></h2>
                  <pre
                    tabindex="0"
                    role="group"
                    dir="ltr"
                    aria-label=${words.write.printed}
                    .textContent=${printed.join('\n')}
                  ></pre>`
              : ''
          }
          ${this.renderRules()} ${this.#tools()}
        </section>
      </div>
      ${guard([result, words], () => (result ? scoreDetails(result, readRuleFields(this.work.rules)) : ''))}`;
  }

  #tools() {
    const { needsName } = this;
    const { name } = this.work.draft;
    const other = languageOf(this.work.code) === 'python' ? 'javascript' : 'python';
    return html`<div class="row ends">
        <label class="field">
          <span .textContent=${words.write.yourName}></span>
          <input
            autocomplete="name"
            aria-invalid=${!!needsName}
            .value=${live(name)}
            @input=${({ target }: Event) => this.work.changeDraft({ name: (target as HTMLInputElement).value })}
          />
        </label>
        ${button({ label: words.write.save, act: () => this.#saveFile() })}
      </div>
      ${needsName && !name.trim() ? html`<p class="problem" role="alert" .textContent=${words.write.nameFirst}></p>` : ''}
      <div class="row">
        ${filePicker(words.write.openAssignment, ([file]) => void this.openAssignment(file))}
        ${
          hasPython() || other === 'javascript'
            ? button({
                label: words.write.startAgain(NAMES[other]),
                look: 'quiet example',
                act: () => this.#startAgain(other),
              })
            : html`<p><a href="bots-python.html" .textContent=${words.write.forPython}></a></p>`
        }
      </div>`;
  }

  #score(): void {
    const { rules, problem } = readRuleFields(this.work.rules);
    if (problem) return this.job.cancel(problem);
    const { code, draft } = this.work;
    const fields = JSON.stringify(this.work.rules);
    // Scores under other rules cannot be compared.
    this.lastScore = draft.score?.rules === fields ? draft.score : undefined;
    this.scoredCode = code;
    this.#scoredRules = fields;
    showFault(this.#editor!);
    this.printed = [];
    const onPrint = (text: string) => (this.printed = [...this.printed, text]);
    const bot = { code, language: languageOf(code) };
    this.job.run(async ({ signal }) => {
      const score = await scoreBot(bot, rules, { signal, onPrint }).catch((error) => {
        if (error instanceof BotError && code === this.work.code)
          showFault(this.#editor!, error.line);
        throw error;
      });
      this.#keepScore(score, fields);
      return score;
    });
  }

  #keepScore(score: Score, rules: string): void {
    const duels = score.duels.map((duel) => ({ rival: duel.rival, mean: meanOf(duel) }));
    this.work.changeDraft({ score: { rules, isSimulated: 'by' in score, duels } });
  }

  /** Grading names a bot after its file, so the name keeps its capitals and spaces. */
  #saveFile(): void {
    const { code } = this.work;
    const name = this.work.draft.name
      .replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, ' ')
      .trim()
      .slice(0, 80);
    this.needsName = !name;
    if (name) download(`${name}.${EXTENSIONS[languageOf(code)]}`, 'application/octet-stream', code);
  }

  #startAgain(language: Language): void {
    const onYes = () => this.#setText(EXAMPLES[language]);
    if (Object.values(EXAMPLES).includes(this.work.code)) return onYes();
    this.emit('ask', {
      text: () => words.write.askReplace(NAMES[language]),
      onYes,
      asker: '.example',
    });
  }

  #setText(code: string): void {
    const editor = this.#editor!;
    const { doc } = editor.state;
    if (code !== doc.toString())
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }

  #onEdit(code: string): void {
    // If another browser tab has stored newer code, drop this edit and show that code.
    if (this.work.code !== this.#syncedCode) return this.requestUpdate();
    if (code !== this.#syncedCode) this.work.code = this.#syncedCode = code;
  }
}
