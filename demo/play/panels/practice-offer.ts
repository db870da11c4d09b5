import { html } from 'lit';
import { PlayPanel } from './play-panel.js';

/** The way into practice. It draws nothing until the player has made a mistake. */
export class PracticeOffer extends PlayPanel {
  protected override render() {
    const { words, mistakes } = this.scene;
    if (!mistakes.kept) return '';
    // The button stays when nothing is due, so that the focus has somewhere to return to.
    return html`<p class="offer">
      <button
        aria-haspopup="dialog"
        .textContent=${words.practice.title}
        @click=${() => this.emit('open-sheet', 'practice')}
      ></button>
      <span
        class="soft due"
        .textContent=${mistakes.due ? words.practice.due(mistakes.due) : words.practice.tomorrow(mistakes.kept)}
      ></span>
    </p>`;
  }
}
