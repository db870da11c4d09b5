import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../../ui/controls/buttons.js';
import { copyFrom, download } from '../../../ui/controls/export.js';
import { filePicker } from '../../../ui/controls/file-picker.js';
import { needsYou, type OpenQuestion } from '../../../ui/controls/needs-you.js';
import { LONGEST_QR_LINK, qrCode } from '../../../ui/controls/qr-code.js';
import { assignmentText, linkTo } from '../goals/assignment.js';
import { goalFields } from '../goals/goals-view.js';
import { judged } from '../goals/goals.js';
import { jobButtons, jobStatus } from '../job-view.js';
import { readRuleFields } from '../rules-form.js';
import { rivalNames } from '../scoring.js';
import { WorkPanel } from '../work-panel.js';
import { addFiles, addWork, type Message } from './add-files.js';
import { classView } from './class-view.js';
import { downloadMarks } from './download-marks.js';
import { openQuestions } from './questions.js';
import type { GradeScene } from './scene.js';
import { sheetView } from './sheet/sheet-view.js';
import { fileId } from './work/files.js';
import { pastedIn } from './work/pasted.js';
import { words } from '../page-words.js';

/** The Grade tab: a teacher's four steps from the goals to the marks. */
export class GradePanel extends WorkPanel {
  static override properties = {
    messages: { state: true },
    opened: { state: true },
    link: { state: true },
    hasBadGoal: { state: true },
    badGrade: { state: true },
  };

  /** What became of the latest files. */
  declare private messages?: Message[];
  declare private opened?: string;
  /** The link that was last copied. */
  declare private link?: string;
  /** Whether a goal's field holds something that cannot be used. */
  declare private hasBadGoal?: boolean;
  /** The label of a grade's field that holds something which cannot be used. */
  declare private badGrade?: string | null;

  /** The work and the rules as they were when the teacher last pressed Grade the class. */
  #askedFor?: string;

  async addFiles(files: File[]): Promise<void> {
    if (files.length === 1 && files[0].name.endsWith('.json')) return this.openAssignment(files[0]);
    this.messages = await addFiles(this.work.book, files);
  }

  protected override render() {
    const { work, opened } = this;
    const { book, marks, outOf } = work;
    const scene: GradeScene = {
      book,
      marks,
      outOf,
      words,
      opened,
      open: (id, control) => void this.#open(id, control),
    };
    const questions = openQuestions(scene);
    const step = (number: number, body: unknown) =>
      html`<section class="step step-${number}">
        <h2 data-number=${number} .textContent=${words.grade.steps[number - 1]}></h2>
        ${body}
      </section>`;
    return html`<div class="columns">${step(1, this.#goals())} ${step(2, this.#intake(scene))}</div>
      ${step(3, this.#grading(scene, questions))} ${step(4, this.#download(scene, questions))}`;
  }

  /** A goal's field may have gone with its goal, so this is read from the fields after each render. */
  protected override updated(): void {
    this.hasBadGoal = !!this.querySelector('.goal :invalid');
    this.badGrade = this.querySelector('.grade:invalid')?.getAttribute('aria-label');
  }

  async #open(id?: string, control = '.who'): Promise<void> {
    this.opened = id;
    await this.updateComplete;
    this.querySelector('.who[aria-expanded=true]')
      ?.parentElement!.querySelector<HTMLElement>(control)!
      .focus();
  }

  #goals() {
    const { work } = this;
    const link = linkTo(work.assignment);
    // The goals that were shared must stay as they are, whatever a later release begins with.
    const share = (act: () => void) => () => {
      work.setGoals(work.goals);
      act();
    };
    const copyLink = async () => {
      this.link = link;
      await this.updateComplete;
      copyFrom(this.querySelector('[name=link]')!);
    };
    return html`<details class="goal-form" @input=${() => this.requestUpdate()}>
        <summary .textContent=${words.goals.count(work.goals.length)}></summary>
        ${goalFields(words, work.goals, this.#rivals, (goals) => work.setGoals(goals))}
      </details>
      ${this.renderRules()}
      <p class="soft" .textContent=${words.goals.share}></p>
      <div class="row">
        ${button({ label: words.goals.copyLink, act: share(() => void copyLink()) })}
        ${button({ label: words.goals.saveFile, act: share(() => download('pig-assignment.json', 'application/json', assignmentText(work.assignment))) })}
      </div>
      ${this.link === link ? html`<label class="field"><span .textContent=${words.goals.copied}></span><input name="link" readonly .value=${link} /></label>${link.length > LONGEST_QR_LINK || link.startsWith('file:') ? '' : qrCode(link, words.goals.scan)}` : ''}`;
  }

  #intake(scene: GradeScene) {
    const { work, messages = [] } = this;
    const { book } = work;
    const removeAll = () =>
      this.emit('ask', {
        text: () => words.grade.askRemoveAll,
        onYes: () => {
          this.job.cancel();
          this.messages = [];
          work.removeClass();
        },
        asker: '[type=file]',
      });
    return html`<p .textContent=${words.grade.drop}></p>
      <div class="row">
        ${filePicker(words.grade.choose, (files) => void this.addFiles(files))}
        ${button({ label: words.grade.removeAll, look: 'quiet', enabled: book.submissions.length > 0 || !!book.sheetFile, act: removeAll })}
      </div>
      <div aria-live="polite">
        ${messages.map(({ text, isProblem }) => html`<p class=${isProblem ? 'problem' : ''} .textContent=${text(words)}></p>`)}
      </div>
      ${sheetView(scene)}
      <details .open=${!!work.draft.pasted}>
        <summary .textContent=${words.grade.orPaste}></summary>
        <label class="field">
          <span .textContent=${words.grade.pasteHere}></span>
          <textarea
            class="code"
            rows="4"
            dir="ltr"
            spellcheck="false"
            .value=${live(work.draft.pasted)}
            @input=${({ target }: Event) => work.changeDraft({ pasted: (target as HTMLTextAreaElement).value })}
          ></textarea>
        </label>
        ${button({ label: words.grade.add, act: () => this.#addPasted() })}
      </details>`;
  }

  #grading(scene: GradeScene, questions: OpenQuestion[]) {
    const { words, marks } = scene;
    const isNext = marks.some(({ isWaitingForRun }) => isWaitingForRun);
    const count = (is: (mark: (typeof marks)[number]) => unknown) => marks.filter(is).length;
    const counts = words.grade.counts(
      marks.length,
      count(({ grade }) => grade !== undefined),
      count(({ student }) => !student.file),
    );
    return html`${jobButtons(words, words.grade.run, this.job, () => this.#run(), isNext)}
      ${jobStatus(words, this.job, html`<p .textContent=${marks.length ? counts : words.grade.empty}></p>`)}
      <div @click=${this.#onAnswer} @change=${this.#onAnswer}>
        ${needsYou(words.ask.title, questions)}
      </div>
      ${marks.length || scene.book.roster.leftOut.length ? html`<div @change=${() => this.requestUpdate()}>${classView(scene)}</div>` : ''}`;
  }

  /** An answered question goes, so the focus moves on to the next. */
  readonly #onAnswer = async ({ target }: Event) => {
    await this.updateComplete;
    if (!(target as Element).isConnected)
      this.querySelector<HTMLElement>('.needs-you button')?.focus();
  };

  protected override willUpdate(): void {
    const { job, work } = this;
    const waiting = work.marks.filter(({ isWaitingForRun }) => isWaitingForRun);
    // Choosing another of a student's files needs no second press, but new work is never run unasked.
    if (!job.isRunning && !job.failure && waiting.length && this.#askedFor === this.#allWork)
      this.#run();
  }

  get #allWork(): string {
    const { book, rules } = this.work;
    return JSON.stringify([rules, book.submissions.map(({ files }) => files.map(fileId))]);
  }

  #download(scene: GradeScene, questions: OpenQuestion[]) {
    const { words, marks } = scene;
    const obstacle = this.#obstacle(scene);
    const note =
      obstacle ?? (questions.length ? words.grade.open(questions.length) : words.grade.settled);
    const enabled = !obstacle && marks.length > 0;
    return html`<div class="row">
        ${button({ label: words.grade.download, look: enabled ? 'big primary' : 'big', enabled, description: note, act: () => downloadMarks(scene) })}
      </div>
      <p
        class=${this.#badGoals ? 'problem' : ''}
        .textContent=${marks.length || this.#badGoals ? note : ''}
      ></p>`;
  }

  #obstacle({ words, marks, book: { sheet } }: GradeScene): string | undefined {
    if (this.#badGoals) return this.#badGoals;
    if (this.badGrade) return `${this.badGrade}: ${words.grade.badGrade(this.work.outOf)}`;
    if (sheet && !sheet.column) return words.sheet.chooseColumn;
    return marks.some(({ isWaitingForRun }) => isWaitingForRun) ? words.grade.runFirst : undefined;
  }

  get #rivals(): string[] {
    return rivalNames(readRuleFields(this.work.rules).rules);
  }

  get #badGoals(): string | undefined {
    if (this.hasBadGoal) return words.goals.bad;
    return judged(this.work.goals, this.#rivals).some(({ points }) => points)
      ? undefined
      : words.goals.none;
  }

  #addPasted(): boolean {
    const found = pastedIn(this.work.draft.pasted);
    const message =
      typeof found === 'string'
        ? { text: () => words.added[found], isProblem: true }
        : addWork(this.work.book, found);
    this.messages = [message];
    if (!message.isProblem) this.work.changeDraft({ pasted: '' });
    return !message.isProblem;
  }

  #run(): void {
    const { work } = this;
    if (work.draft.pasted.trim() && !this.#addPasted()) return;
    const problem = readRuleFields(work.rules).problem || this.#badGoals;
    if (problem || !work.bots.length) return this.job.cancel(problem ?? words.grade.addFirst);
    this.#askedFor = this.#allWork;
    this.job.run((progress) => work.score(false, progress));
    this.requestUpdate();
  }
}
