import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { classListView } from '../../src/ui/paste/class-list-view.js';
import { hasChoices, type ClassList } from '../../src/ui/paste/class-list.js';
import { PLAIN_FIELDS, applies } from './fields.js';
import { FormPanel } from './form-panel.js';

const FIRST = ['level', 'activity', 'answers', 'players', 'show', 'daily'];
const MAIN = [
  'date',
  'scores',
  'turn-total',
  'figure-rolls',
  'hold-at',
  'figure-strategy',
  'rival',
  'caption',
  'controls',
  'target',
  'rounds',
  'safe-rolls',
  'lang',
  'strategy',
  'computer-threshold',
  'rolls',
  'accent',
];
const RULES = [
  'variant',
  'coach',
  'roll-mode',
  'starter',
  'computer-delay',
  'faces',
  'bust',
  'seed',
  'question-seed',
  'start-scores',
  'start-turn-total',
  'resume',
  'sound',
  'menu',
  ...Object.keys(PLAIN_FIELDS),
];
const COLOURS = ['background', 'text', 'color-scheme'];

const LIST_WORDS = {
  table: 'The pasted list',
  row: (number: number) => `Row ${number}`,
  column: (number: number) => `Column ${number}`,
  more: 'The rest of the list is not shown.',
  surnameFirst: 'Surnames come first: turn the names round',
  byCell: 'Each cell is a different person',
};

/** Step 2 of the builder: the element's settings, with all but the main ones folded away. */
export class SettingsPanel extends FormPanel {
  protected override render() {
    const { list, value } = this.draft;
    const resetColours = () => this.emit('fields-reset', ['accent', ...COLOURS]);
    return html`<div class="settings">
      ${this.renderFields(FIRST)} ${list && applies('players', value) ? this.#pastedList(list) : ''}
      ${this.renderFields(MAIN)} ${this.#folded('More rules', RULES)}
      ${this.#folded(
        'More colours',
        COLOURS,
        html`<button type="button" @click=${resetColours}>Reset colours</button>`,
      )}
    </div>`;
  }

  /** Folds some fields away. The fold opens by itself when one of them has an error or a warning. */
  #folded(title: string, names: string[], more: unknown = '') {
    const hasRemark = this.draft.remarks.some(({ field }) => names.includes(field));
    const isOpen = hasRemark || !!this.querySelector(`details[open][data-title='${title}']`);
    return html`<details data-title=${title} .open=${live(isOpen)}>
      <summary>${title}</summary>
      ${this.renderFields(names)}${more}
    </details>`;
  }

  #pastedList(list: ClassList) {
    const { names } = this.draft;
    return html`<div class="review">
      <p>
        <b .textContent=${`${names.length} read:`}></b>
        <span translate="no" .textContent=${names.slice(0, 101).join(' · ')}></span>
      </p>
      ${hasChoices(list) ? classListView(list, LIST_WORDS, (changed) => this.emit('list-change', changed)) : ''}
    </div>`;
  }
}
