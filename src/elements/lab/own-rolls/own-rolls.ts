import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { diceIn, type FullRules } from '../../../core/engine/rules.js';
import { gridView } from '../../../ui/paste/grid-view.js';
import { checkField, selectField } from '../../../ui/controls/fields.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { countMarked, hasRuns, type Message } from './count-rolls.js';
import type { CountedRolls } from './counted-rolls.js';
import { MAX_ROLLS, readRollGrid, isFarTooLong, type RollGrid, type Runs } from './read-rolls.js';

/** The box that takes the class's own rolls. */
export class OwnRolls {
  readonly counted: CountedRolls;
  readonly #host: ReactiveControllerHost;
  #text = '';
  /** A pasted table that the teacher must check before it is counted. */
  #table?: RollGrid;
  /** The latest paste that was counted, which Undo puts back in the box. */
  #latest?: { id: string; text: string };
  /** The message about the last press of the button that counts the rolls. */
  #outcome?: { text: Message; isProblem: boolean };

  constructor(host: ReactiveControllerHost, counted: CountedRolls) {
    this.counted = counted;
    this.#host = host;
  }

  get outcome() {
    return this.#outcome;
  }

  forgetOutcome(): void {
    this.#outcome = undefined;
    this.#host.requestUpdate();
  }

  /** `onCount` is called when there are more rolls. */
  render(words: Words, rules: FullRules, isCoin: boolean, onCount: () => void) {
    const { own } = words;
    const table = this.#table;
    const mark = (changes: Partial<RollGrid>) => {
      this.#table = { ...table!, ...changes };
      this.#host.requestUpdate();
    };
    const type = ({ target }: Event) => {
      this.#text = (target as HTMLTextAreaElement).value;
      this.#table = undefined;
      this.#host.requestUpdate();
    };
    const [text, latest] = [this.#text, this.#latest];
    const undo = () => {
      this.counted.remove([latest!.id]);
      this.#text = text || latest!.text;
      this.#latest = this.#outcome = undefined;
      this.#host.requestUpdate();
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
          @beforeinput=${(event: InputEvent) => this.#refuseTooLong(event)}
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
        ${button(table ? own.useMarked : own.use, () => this.#count(rules) && onCount(), 'run')}
        ${latest && latest.id in this.counted.all ? button(own.undo, undo) : ''}
      </div>
    </details>`;
  }

  /** A browser takes seconds to lay out a million lines, so they are refused before they reach the box. */
  #refuseTooLong(event: InputEvent): void {
    if (!isFarTooLong(event.data ?? '')) return;
    event.preventDefault();
    this.#outcome = { text: ({ own }) => own.tooMany(MAX_ROLLS), isProblem: true };
    this.#host.requestUpdate();
  }

  /** How many rolls a press would count, where that is already plain. */
  #total(words: Words, rules: FullRules): string {
    const [text, table] = [this.#text, this.#table];
    if (!text || isFarTooLong(text)) return '';
    const grid = table ?? readRollGrid(text, rules);
    const batch = (table || grid.isPlain) && countMarked(grid, rules);
    if (typeof batch === 'function') return table ? batch(words) : '';
    return batch ? words.own.total(batch.dice.length / diceIn(rules)) : '';
  }

  /** Says whether any rolls were added. */
  #count(rules: FullRules): boolean {
    this.#host.requestUpdate();
    if (isFarTooLong(this.#text)) {
      this.#outcome = { text: ({ own }) => own.tooMany(MAX_ROLLS), isProblem: true };
      return false;
    }
    const table = this.#table ?? readRollGrid(this.#text, rules);
    if (!table.isPlain && !this.#table) {
      this.#table = table;
      this.#outcome = { text: ({ own }) => own.look, isProblem: false };
      return false;
    }
    const batch = countMarked(table, rules);
    if (typeof batch === 'function') {
      if (table.cells.length > 1) this.#table = table;
      this.#outcome = { text: batch, isProblem: true };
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
    this.#outcome = { text, isProblem: false };
    this.#latest = { id: this.counted.add(batch), text: this.#text };
    // The box is emptied for the next pair, so that no roll is counted twice.
    this.#text = '';
    this.#table = undefined;
    return true;
  }
}
