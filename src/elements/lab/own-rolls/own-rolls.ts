import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { viewState } from '../../../ui/element/view-state.js';
import { diceIn, type FullRules } from '../../../core/engine/rules.js';
import { gridView } from '../../../ui/paste/grid-view.js';
import { checkField, selectField } from '../../../ui/controls/fields.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { countMarked, hasRuns, type Message } from './count-rolls.js';
import type { CountedRolls } from './counted-rolls.js';
import { MAX_CHARACTERS, MAX_ROLLS, readRollGrid, type RollGrid, type Runs } from './read-rolls.js';

/** The box that takes the class's own rolls. */
export class OwnRolls {
  readonly counted: CountedRolls;
  readonly #state: {
    text: string;
    /** It waits here for the teacher's look. */
    table?: RollGrid;
    /** The latest paste that was counted, which Undo puts back in the box. */
    latest?: { id: string; text: string };
    /** What the latest press came to. */
    outcome?: { text: Message; isProblem: boolean };
  };

  constructor(host: ReactiveControllerHost, counted: CountedRolls) {
    this.counted = counted;
    this.#state = viewState(host, { text: '' });
  }

  get outcome() {
    return this.#state.outcome;
  }

  get hasTable(): boolean {
    return !!this.#state.table;
  }

  forgetOutcome(): void {
    this.#state.outcome = undefined;
  }

  /** `onCount` is called when there are more rolls. */
  render(words: Words, rules: FullRules, isCoin: boolean, onCount: () => void) {
    const { own } = words;
    const table = this.#state.table;
    const mark = (changes: Partial<RollGrid>) => {
      this.#state.table = { ...table!, ...changes };
    };
    const type = ({ target }: Event) => {
      this.#state.text = (target as HTMLTextAreaElement).value;
      this.#state.table = undefined;
    };
    const { text, latest } = this.#state;
    const undo = () => {
      this.counted.remove([latest!.id]);
      Object.assign(this.#state, {
        text: text || latest!.text,
        latest: undefined,
        outcome: undefined,
      });
    };
    const label = [own.label, diceIn(rules) > 1 && own.pairs, isCoin && own.coin]
      .filter(Boolean)
      .join(' ');
    return html`<details class="own-rolls">
      <summary .textContent=${own.open}></summary>
      <label>
        <span .textContent=${label}></span>
        <textarea
          rows="3"
          dir="ltr"
          spellcheck="false"
          aria-invalid=${!!this.outcome?.isProblem}
          .value=${live(this.#state.text)}
          @input=${type}
        ></textarea>
      </label>
      ${
        table
          ? [
              gridView(table, own, mark),
              checkField('tally', own.isTally, table.isTally, (isTally) => mark({ isTally })),
              hasRuns(table, rules)
                ? selectField('runs', own.oneRun, Object.entries(own.runs), table.runs, (runs) =>
                    mark({ runs: runs as Runs }),
                  )
                : '',
            ]
          : ''
      }
      <p class="so-far" role="status">
        ${guard([text, table, rules, words], () => html`<b .textContent=${this.#total(words, rules)}></b>`)}
      </p>
      <div class="row">
        ${button(table ? own.useMarked : own.use, () => this.#count(rules) && onCount(), 'primary')}
        ${latest && latest.id in this.counted.all ? button(own.undo, undo) : ''}
      </div>
    </details>`;
  }

  /** How many rolls a press would count, where that is already plain. */
  #total(words: Words, rules: FullRules): string {
    const { text, table } = this.#state;
    if (!text || text.length > MAX_CHARACTERS) return '';
    const grid = table ?? readRollGrid(text, rules);
    const batch = (table || grid.isPlain) && countMarked(grid, rules);
    if (typeof batch === 'function') return table ? batch(words) : '';
    return batch ? words.own.total(batch.dice.length / diceIn(rules)) : '';
  }

  /** Says whether any rolls were added. */
  #count(rules: FullRules): boolean {
    if (this.#state.text.length > MAX_CHARACTERS) {
      this.#state.outcome = { text: ({ own }) => own.tooMany(MAX_ROLLS), isProblem: true };
      return false;
    }
    const table = this.#state.table ?? readRollGrid(this.#state.text, rules);
    if (!table.isPlain && !this.#state.table) {
      this.#state.table = table;
      this.#state.outcome = { text: ({ own }) => own.look, isProblem: false };
      return false;
    }
    const batch = countMarked(table, rules);
    if (typeof batch === 'function') {
      if (table.cells.length > 1) this.#state.table = table;
      this.#state.outcome = { text: batch, isProblem: true };
      return false;
    }

    const hadSome = this.counted.idsFor(rules).length > 0;
    const text: Message = ({ own }) =>
      [
        own.read(batch.dice.length / diceIn(rules)),
        hadSome && own.added,
        batch.isTally && own.noOrder,
      ]
        .filter(Boolean)
        .join(' ');
    this.#state.outcome = { text, isProblem: false };
    this.#state.latest = { id: this.counted.add(batch), text: this.#state.text };
    // The box is emptied for the next pair, so that no roll is counted twice.
    this.#state.text = '';
    this.#state.table = undefined;
    return true;
  }
}
