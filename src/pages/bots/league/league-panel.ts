import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { leagueLimit } from '../../../core/engine/league.js';
import { button } from '../../../ui/controls/buttons.js';
import { copyFrom, download } from '../../../ui/controls/export.js';
import { filePicker } from '../../../ui/controls/file-picker.js';
import { readFile } from '../../../ui/files/read-file.js';
import { assignmentText, linkTo } from '../goals/assignment.js';
import { goalFields } from '../goals/goals-view.js';
import { jobButtons, jobStatus } from '../job-view.js';
import { isSheetName, sheetIn } from '../marks/lms-sheet.js';
import { marksView } from '../marks/marks-view.js';
import { readRuleFields } from '../rules-form.js';
import { rivalNames } from '../scoring.js';
import { WorkPanel } from '../work-panel.js';
import { entrantsIn, replacedBy, without } from './entrants.js';
import { leagueSummary, leagueTables } from './results-view.js';
import { LeagueRunner } from './runner.js';
import type {} from './scores.js';
import { studentsView } from './students-view.js';
import { readSubmissions } from './submissions.js';
import type { Entrant, Scores } from '../../../stored/bots.js';

const MOST_SHEET_BYTES = 2_000_000;

interface Change {
  added: Entrant[];
  removed: Entrant[];
}

/** The League tab: a teacher's students, and their marks. */
export class LeaguePanel extends WorkPanel {
  static override properties = {
    note: { state: true },
    lastChange: { state: true },
    opened: { state: true },
    progressText: { state: true },
    link: { state: true },
  };

  /** Says whose work the latest files replaced. */
  declare private note?: string;
  /** The latest change to the list of students, which Undo takes back. */
  declare private lastChange?: Change;
  /** The place of the row that is open. */
  declare private opened?: number;
  /** Says how far a running league has got. */
  declare private progressText?: string;
  /** The link that was last copied. */
  declare private link?: string;

  readonly #runner = new LeagueRunner();

  async addFiles(files: File[]): Promise<void> {
    const assignment = files.find(({ name }) => name.endsWith('.json'));
    if (assignment && files.length === 1) return this.openAssignment(assignment);
    try {
      const problems: string[] = [];
      for (const file of files.filter(({ name }) => isSheetName(name)))
        problems.push(await this.#addSheet(file));
      const work = files.filter(({ name }) => !isSheetName(name));
      if (work.length && !this.#add(await readSubmissions(work, this.#limit))) return;
      this.job.cancel(problems.filter(Boolean).join(' ') || undefined);
    } catch (error) {
      this.job.cancel((error as Error).message);
    }
  }

  protected override render() {
    const { work, note = '', progressText = '' } = this;
    const { students, marks, ranking } = work;
    const { isRunning } = this.job;
    const isDone = marks.length > 0 && marks.every(({ feedback }) => feedback) && !!ranking;
    const idle =
      ranking && !note
        ? leagueSummary(ranking)
        : html`<p
            .textContent=${`${students.length} added. No code runs until you press Run league. ${note}`}
          ></p>`;
    const roster = {
      marks,
      strays: work.entrants.filter(({ name }) => !name),
      opened: this.opened,
      open: (place?: number) => (this.opened = place),
      replace: (old: Entrant[], fresh: Entrant[]) => this.#change(fresh, old),
      askToRemove: (row: Entrant, label: string) =>
        this.#askToRemove([row], `Remove ${label} from the league?`),
    };
    return html`<div class="columns">
        ${this.#form()}
        <section>
          ${jobButtons('Run league', this.job, () => this.#run(), !isDone)}
          ${jobStatus(this.job, idle)}
          ${isRunning ? html`<p .textContent=${progressText}></p>` : ''}
          ${marksView(marks, work.sheet, (sheet) => (work.sheet = sheet))} ${this.renderRules()}
          ${this.#goals()}
        </section>
      </div>
      ${studentsView(roster)}
      ${guard([ranking, isRunning], () => (ranking && !isRunning ? leagueTables(ranking) : ''))}`;
  }

  get #limit(): number {
    return leagueLimit(readRuleFields(this.work.rules).rules);
  }

  #form() {
    const { lastChange } = this;
    const { entrants } = this.work;
    return html`<section>
      <p>
        Drop the class's .py and .js files here, or the zip from your LMS. A student's new file
        takes the place of their earlier one.
      </p>
      <div class="row">
        ${filePicker('Choose files or a zip', (files) => void this.addFiles(files))}
      </div>
      <label class="field">
        <span>Or paste code, with a line such as <code>// bot: Ada</code> above each</span>
        <textarea
          rows="4"
          spellcheck="false"
          .value=${live(this.work.draft.pasted)}
          @input=${({ target }: Event) => this.work.changeDraft({ pasted: (target as HTMLTextAreaElement).value })}
        ></textarea>
      </label>
      <div class="row">
        ${button({ label: 'Add', act: () => this.#addPasted() })}
        ${lastChange ? button({ label: 'Undo', act: () => this.#undo(lastChange) }) : ''}
        ${button({ label: 'Remove all', look: 'quiet', enabled: entrants.length > 0, act: () => this.#askToRemove(entrants, 'Remove every bot from the league?') })}
      </div>
    </section>`;
  }

  #goals() {
    const { work } = this;
    const link = linkTo(work.assignment);
    const copyLink = async () => {
      this.link = link;
      await this.updateComplete;
      copyFrom(this.querySelector('[name=link]')!);
    };
    return html`<details class="goal-form">
      <summary .textContent=${`Goals: ${work.goals.length}`}></summary>
      ${goalFields(work.goals, rivalNames(readRuleFields(work.rules).rules), (goals) => (work.goals = goals))}
      <p class="soft">
        Share the rules and goals, so that students see what they will be marked on.
      </p>
      <div class="row">
        ${button({ label: 'Copy a link', act: () => void copyLink() })}
        ${button({ label: 'Save as a file', act: () => download('pig-assignment.json', 'application/json', assignmentText(work.assignment)) })}
      </div>
      ${this.link === link ? html`<label class="field"><span>The link, which is now copied</span><input name="link" readonly .value=${link} /></label>` : ''}
    </details>`;
  }

  /** Gives what is wrong with the sheet, or nothing. */
  async #addSheet(file: File): Promise<string> {
    const { name } = file;
    const content = await readFile(file, MOST_SHEET_BYTES);
    if (typeof content === 'string') return `${name} could not be read: it is ${content}.`;
    const text = content.texts.find(sheetIn) ?? '';
    const sheet = sheetIn(text);
    if (!sheet)
      return `${name} is not a grading worksheet or a gradebook export. Add the CSV just as Moodle, Canvas or Blackboard gave it.`;
    if (!sheet.columns.length)
      return `${name} has no column that takes a number of points. Make the assignment in ${sheet.lms} first.`;
    this.work.sheet = { name, text };
    return '';
  }

  #askToRemove(gone: Entrant[], question: string): void {
    const onYes = () => {
      this.opened = undefined;
      // The sheet has names in it, so it goes with Remove all.
      if (gone.length > 1) this.work.sheet = undefined;
      this.#change([], gone);
    };
    this.emit('ask', { text: () => question, onYes, asker: 'textarea' });
  }

  /** New rows take the place of the first that is removed, so that a row stays put when it is edited. */
  #change(added: Entrant[], removed: Entrant[]): void {
    this.work.changeEntrants((stored) => {
      const kept = without(stored, removed);
      const place = stored.findIndex((one, at) => one !== kept[at]);
      kept.splice(place < 0 ? kept.length : place, 0, ...added);
      return kept;
    });
    this.lastChange = { added, removed };
    this.note = '';
    this.job.cancel();
  }

  #undo({ added, removed }: Change): void {
    this.#change(removed, added);
    this.lastChange = undefined;
  }

  /** Adds the bots and returns true, unless the league would then have too many. */
  #add(added: Entrant[]): boolean {
    const { entrants } = this.work;
    const replaced = replacedBy(entrants, added);
    if (
      [...without(entrants, replaced), ...added].filter(({ name }) => name).length > this.#limit
    ) {
      this.job.cancel(`A league takes up to ${this.#limit} students, so none of these was added.`);
      return false;
    }
    this.#change(added, replaced);
    if (replaced.length)
      this.note = `Replaced: ${replaced.map(({ name, path }) => name || path).join(', ')}.`;
    return true;
  }

  #addPasted(): boolean {
    const found = entrantsIn(this.work.draft.pasted);
    if (typeof found === 'string') this.job.cancel(found);
    const wasAdded = typeof found !== 'string' && this.#add(found);
    if (wasAdded) this.work.changeDraft({ pasted: '' });
    return wasAdded;
  }

  #run(): void {
    const { work } = this;
    if (work.draft.pasted.trim() && !this.#addPasted()) return;
    const { rules, problem } = readRuleFields(work.rules);
    if (problem || !work.students.length) return this.job.cancel(problem || 'Add some bots first.');
    this.note = this.progressText = '';
    this.job.cancel();
    const league = {
      entrants: work.students,
      rules,
      known: work.scores,
      keep: (found: Scores) => work.keepScores(found),
      onStep: (text: string) => (this.progressText = text),
    };
    this.job.run((progress) => this.#runner.run(league, progress));
  }
}
