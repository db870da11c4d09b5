import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { face } from '../faces.js';
import { ratedGames } from '../progress.js';
import { ratingOf, titleFor } from '../rating.js';
import { RIVALS, type Rival } from '../rivals.js';
import { nextButton } from './parts.js';
import { PlayPanel } from './play-panel.js';

const ICONS = {
  puzzles: svg`<rect x="3.500" y="5" width="17" height="16" rx="3" /><path d="M8 3v4M16 3v4M8.500 14l2.500 2.500 4.500-5" />`,
  rating: svg`<path d="M12 3l2.800 5.800 6.200.9-4.500 4.400 1 6.300-5.500-3-5.500 3 1-6.300L3 9.700l6.200-.9z" />`,
};

/** The rival, and the buttons that open the ladder, the puzzles and the rating. */
export class PlayBar extends PlayPanel {
  protected override render() {
    const { words, table, progress, streak } = this.scene;
    const rating = ratingOf(ratedGames(progress));
    // With the coach off there is no result to hold the offer of the next rival.
    const offer =
      table.game.coach === 'off' && nextButton(this.scene, (next) => this.emit('begin-game', next));
    return html`${offer || this.#rival()}
    ${this.#tool('puzzles', streak ? words.streak(streak) : '', streak ? words.n(streak) : '')}
    ${this.#tool('rating', rating === undefined ? '' : words.titles[titleFor(rating)])}`;
  }

  #rival() {
    const { words, table } = this.scene;
    const { rival, mood } = table;
    return html`<button
      class="rival"
      aria-haspopup="dialog"
      aria-label=${rival ? `${words.ladder}: ${RIVALS[rival].name}` : words.ladder}
      @click=${() => this.emit('open-sheet', 'rivals')}
    >
      ${keyed(mood, face(rival ?? 'steady', rival ? mood : 'calm'))}
      <span>
        <b translate="no" .textContent=${rival ? RIVALS[rival].name : words.ladder}></b>
        <span class="quip" data-says=${rival ? this.#quipOf(rival) : ''}></span>
      </span>
    </button>`;
  }

  #quipOf(rival: Rival): string {
    const { words, table } = this.scene;
    const { hello, gloat, sulk } = words.rivals[rival];
    if (table.mood === 'gloating') return gloat;
    if (table.mood === 'sulking') return sulk;
    return table.isInPlay ? '' : hello;
  }

  #tool(sheet: keyof typeof ICONS, note: string, badge = '') {
    return html`<button
      class="tool"
      aria-haspopup="dialog"
      aria-description=${note}
      @click=${() => this.emit('open-sheet', sheet)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[sheet]}</svg>
      <span .textContent=${this.scene.words[sheet]}></span>
      ${badge ? html`<i aria-hidden="true" .textContent=${badge}></i>` : ''}
    </button>`;
  }
}
