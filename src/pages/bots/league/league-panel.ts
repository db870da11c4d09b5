import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { leagueLimit } from '../../../core/engine/league.js';
import { button, icon } from '../../../ui/controls/buttons.js';
import { filePicker } from '../../../ui/controls/file-picker.js';
import { jobButtons, jobStatus } from '../job-view.js';
import { readRuleFields } from '../rules-form.js';
import { WorkPanel } from '../work-panel.js';
import { entrantsIn, labelsOf, replacedBy, without, type Entrant } from './entrants.js';
import { leagueSummary, leagueTables } from './results-view.js';
import { playLeague } from './standings.js';
import { readSubmissions } from './submissions.js';

interface Change {
  added: Entrant[];
  removed: Entrant[];
}

/** The League tab: a teacher's list of bots, and their marks. */
export class LeaguePanel extends WorkPanel {
  static override properties = {
    note: { state: true },
    lastChange: { state: true },
    openedName: { state: true },
    progressText: { state: true },
  };

  /** Says which bots the latest files replaced, and which students sent no code. */
  declare private note?: string;
  /** The latest change to the list of bots, which Undo takes back. */
  declare private lastChange?: Change;
  /** The name of the bot whose code is on show. */
  declare private openedName?: string;
  /** Says how far a running league has got. */
  declare private progressText?: string;

  async addFiles(files: File[]): Promise<void> {
    try {
      const { entrants, empty } = await readSubmissions(files, this.#limit);
      if (this.#add(entrants) && empty.length)
        this.note += ` No .py or .js file was found for: ${empty.join(', ')}.`;
    } catch (error) {
      this.job.cancel((error as Error).message);
    }
  }

  protected override render() {
    const { entrants, ranking } = this.work;
    const { note = '', progressText = '' } = this;
    const { isRunning } = this.job;
    const idle =
      ranking && !note
        ? leagueSummary(ranking)
        : html`<p
            .textContent=${`${entrants.length} added. No code runs until you press Run league. ${note}`}
          ></p>`;
    return html`<div class="columns">
        ${this.#form(entrants)}
        <section>
          ${jobButtons('Run league', this.job, () => this.#run())} ${jobStatus(this.job, idle)}
          ${isRunning ? html`<p .textContent=${progressText}></p>` : ''} ${this.renderRules()}
        </section>
      </div>
      ${guard([ranking, isRunning], () => (ranking && !isRunning ? leagueTables(ranking) : ''))}`;
  }

  get #limit(): number {
    return leagueLimit(readRuleFields(this.work.rules).rules);
  }

  #form(entrants: Entrant[]) {
    const { lastChange } = this;
    const names = labelsOf(entrants);
    const remove = (gone: Entrant[], question: string) =>
      this.emit('ask', {
        text: () => question,
        onYes: () => this.#change([], gone),
        asker: 'textarea',
      });
    const chip = (name: string, at: number) =>
      html`<span class="entrant">
        <button
          aria-expanded=${name === this.openedName}
          @click=${() => (this.openedName = name === this.openedName ? undefined : name)}
        >
          <bdi .textContent=${name}></bdi>
        </button>
        <button
          aria-label=${`Remove ${name}`}
          @click=${() => remove([entrants[at]], `Remove ${name} from the league?`)}
        >
          ${icon('close')}
        </button>
      </span>`;
    const opened = entrants[names.indexOf(this.openedName!)];
    return html`<section>
      <p>
        Drop the class's .py and .js files here, or the zip from your LMS. A file takes the place of
        an earlier one of its name.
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
        ${button({ label: 'Remove all', look: 'quiet', enabled: entrants.length > 0, act: () => remove(entrants, 'Remove every bot from the league?') })}
      </div>
      <div class="row">${names.map(chip)}</div>
      ${opened ? html`<pre tabindex="0" role="group" aria-label=${`The code of ${this.openedName}`} .textContent=${opened.code}></pre>` : ''}
    </section>`;
  }

  #change(added: Entrant[], removed: Entrant[]): void {
    this.work.changeEntrants((stored) => [...without(stored, removed), ...added]);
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
    if (entrants.length - replaced.length + added.length > this.#limit) {
      this.job.cancel(`A league takes up to ${this.#limit} bots, so none of these was added.`);
      return false;
    }
    this.#change(added, replaced);
    if (replaced.length) this.note = `Replaced: ${replaced.map(({ name }) => name).join(', ')}.`;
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
    if (this.work.draft.pasted.trim() && !this.#addPasted()) return;
    const { entrants, setup } = this.work;
    const { rules, problem } = readRuleFields(this.work.rules);
    if (problem || !entrants.length) return this.job.cancel(problem || 'Add some bots first.');
    const names = labelsOf(entrants);
    const onBot = (at: number) => {
      this.progressText =
        at < names.length
          ? `Running ${at + 1} of ${names.length}: ${names[at]}`
          : 'Working out every pairing.';
    };
    this.note = '';
    this.job.cancel();
    this.job.run(async (work) => {
      const named = entrants.map((one, at) => ({ ...one, name: names[at] }));
      this.work.keepRanking(setup, await playLeague(named, rules, work, onBot));
    });
  }
}
