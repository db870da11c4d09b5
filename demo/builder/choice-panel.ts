import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tag } from './elements.js';
import { FIELDS, STARTING_POINTS } from './fields.js';
import { FormPanel } from './form-panel.js';

const PICTURES = import.meta.glob<string>('../pictures/*.svg', { eager: true, import: 'default' });

const CARDS: Record<Tag, [picture: string, text: string]> = {
  'pig-dice': ['game', 'Against the computer, or with friends'],
  'pig-class': ['class', 'One die for a whole room'],
  'pig-lab': ['lab', 'A lesson in probability'],
  'pig-figure': ['figure', 'One chart for a post'],
  'pig-puzzle': ['puzzle', 'One question: roll or hold?'],
};

/** Step 1 of the builder: which element to add. */
export class ChoicePanel extends FormPanel {
  protected override render() {
    return html`<section>
      <h2 id="step-1">1. Pick what to add</h2>
      <div id="tag" class="cards" role="radiogroup" aria-labelledby="step-1">
        ${Object.keys(CARDS).map((tag) => this.#card(tag as Tag))}
      </div>
      <p class="starts">
        Or start from:
        ${Object.entries(STARTING_POINTS).map(
          ([name, values]) =>
            html`<button type="button" @click=${() => this.emit('start-from', values)}>
              ${name}
            </button>`,
        )}
      </p>
    </section>`;
  }

  #card(tag: Tag) {
    const [picture, text] = CARDS[tag];
    const isChosen = this.draft.value('tag') === tag;
    return html`<label class=${isChosen ? 'chosen' : ''}>
      <img src=${PICTURES[`../pictures/${picture}.svg`]} alt="" width="120" height="90" />
      <input
        type="radio"
        name="tag"
        aria-labelledby="${tag}-name"
        aria-describedby="${tag}-text"
        .checked=${live(isChosen)}
        @change=${() => this.emit('field-change', { name: 'tag', text: tag })}
      />
      <b id="${tag}-name">${FIELDS.tag.options![tag]}</b>
      <small id="${tag}-text">${text}</small>
    </label>`;
  }
}
