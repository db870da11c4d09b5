import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { diceIn, type FullRules } from '../../engine/rules.js';
import { gridView } from '../../paste/grid-view.js';
import { checkField } from '../../ui/fields.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { countMarked, type Batch, type Message } from './count-rolls.js';
import { MAX_CHARACTERS, MAX_ROLLS, readRollGrid, type RollGrid } from './read-rolls.js';

/** The class's own rolls, and the box that takes them. They outlast a change of rules. */
export class OwnRolls {
  /** What the latest press came to. */
  outcome?: { text: Message; isProblem: boolean };
  #batches: Batch[] = [];
  #text = '';
  /** It waits here for the teacher's look. */
  #table?: RollGrid;

  /** Those that the dice in force could have rolled. */
  batchesFor({ faces }: FullRules): Batch[] {
    return this.#batches.filter(({ dice }) => dice.every((face) => faces.includes(face)));
  }

  clear(): void {
    this.#batches = [];
    this.outcome = undefined;
  }

  /** `onCount` is called when there are more rolls, and `redraw` for any other change. */
  render(words: Words, rules: FullRules, isCoin: boolean, onCount: () => void, redraw: () => void) {
    const { own } = words;
    const table = this.#table;
    const mark = (changes: Partial<RollGrid>) => {
      this.#table = { ...table!, ...changes };
      redraw();
    };
    const type = ({ target }: Event) => {
      this.#text = (target as HTMLTextAreaElement).value;
      this.#table = undefined;
      if (table) redraw();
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
          .value=${live(this.#text)}
          @input=${type}
        ></textarea>
      </label>
      ${
        table
          ? [
              gridView(table, own, mark),
              checkField('tally', own.isTally, table.isTally, (isTally) => mark({ isTally })),
            ]
          : ''
      }
      <div class="row">
        ${button(
          table ? own.useMarked : own.use,
          () => (this.#count(rules) ? onCount() : redraw()),
          'primary',
        )}
      </div>
    </details>`;
  }

  /** Says whether any rolls were added. */
  #count(rules: FullRules): boolean {
    if (this.#text.length > MAX_CHARACTERS) {
      this.outcome = { text: ({ own }) => own.tooMany(MAX_ROLLS), isProblem: true };
      return false;
    }
    const table = this.#table ?? readRollGrid(this.#text, rules);
    if (!table.isPlain && !this.#table) {
      this.#table = table;
      this.outcome = { text: ({ own }) => own.look, isProblem: false };
      return false;
    }
    const batch = countMarked(table, rules);
    if (typeof batch === 'function') {
      if (table.cells.length > 1) this.#table = table;
      this.outcome = { text: batch, isProblem: true };
      return false;
    }

    const hadSome = this.batchesFor(rules).length > 0;
    const text: Message = ({ own }) =>
      [
        own.read(batch.dice.length / diceIn(rules)),
        hadSome && own.added,
        batch.isTally && own.noOrder,
      ]
        .filter(Boolean)
        .join(' ');
    this.outcome = { text, isProblem: false };
    this.#batches.push(batch);
    // The box is emptied for the next pair, so that no roll is counted twice.
    this.#text = '';
    this.#table = undefined;
    return true;
  }
}
