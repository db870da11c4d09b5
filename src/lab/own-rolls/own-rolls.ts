import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { viewState } from '../../element/view-state.js';
import { diceIn, type FullRules } from '../../engine/rules.js';
import { gridView } from '../../paste/grid-view.js';
import { checkField } from '../../ui/fields.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { countMarked, type Message } from './count-rolls.js';
import type { CountedRolls } from './counted-rolls.js';
import { MAX_CHARACTERS, MAX_ROLLS, readRollGrid, type RollGrid } from './read-rolls.js';

/** The box that takes the class's own rolls. */
export class OwnRolls {
  readonly counted: CountedRolls;
  readonly #state: {
    text: string;
    /** It waits here for the teacher's look. */
    table?: RollGrid;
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
            ]
          : ''
      }
      <div class="row">
        ${button(table ? own.useMarked : own.use, () => this.#count(rules) && onCount(), 'primary')}
      </div>
    </details>`;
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
    this.counted.add(batch);
    // The box is emptied for the next pair, so that no roll is counted twice.
    this.#state.text = '';
    this.#state.table = undefined;
    return true;
  }
}
