import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { face } from '../faces.js';
import { isWon } from '../games/my-games.js';
import { ratedGames } from '../progress.js';
import { ratingOf, titleFor } from '../rating.js';
import { RIVALS, type Rival } from '../rivals.js';
import { SideGame } from '../side-game.js';
import { PlayPanel } from './play-panel.js';

const ICONS = {
  myGames: svg`<path d="M9 6h12M9 12h12M9 18h12M4 6h.010M4 12h.010M4 18h.010" />`,
  puzzles: svg`<rect x="3.500" y="5" width="17" height="16" rx="3" /><path d="M8 3v4M16 3v4M8.500 14l2.500 2.500 4.500-5" />`,
  rating: svg`<path d="M12 3l2.800 5.800 6.200.9-4.500 4.400 1 6.300-5.500-3-5.500 3 1-6.300L3 9.700l6.200-.9z" />`,
};

/** The rival, and the buttons that open the ladder, the games, the puzzles and the rating. */
export class PlayBar extends PlayPanel {
  protected override render() {
    const { words, side, progress, streak } = this.scene;
    if (side) return this.#sideGame(side);
    const rating = ratingOf(ratedGames(progress));
    return html`${this.#rival()} ${this.#tool('myGames', '')}
    ${this.#tool('puzzles', streak ? words.streak(streak) : '', streak ? words.n(streak) : '')}
    ${this.#tool('rating', rating === undefined ? '' : words.titles[titleFor(rating)])}`;
  }

  #sideGame({ plan: { rival, sender }, mood }: SideGame) {
    const { words, result } = this.scene;
    const title = sender
      ? words.challenge.from(sender.name || words.challenge.friend)
      : words.steps.playingOn;
    return html`<p class="rival">
        ${rival && !result ? keyed(mood.now, face(rival, mood.now)) : ''}
        <span
          ><b .textContent=${title}></b>
          <small
            class="soft"
            .textContent=${sender ? words.challenge.sameRolls : words.games.unrated}
          ></small
        ></span>
      </p>
      ${result ? '' : html`<button class="leave-side" .textContent=${words.toMyGame} @click=${() => this.emit('go-to-table', undefined)}></button>`}`;
  }

  #rival() {
    const { words, table, result } = this.scene;
    const { rival } = table;
    const mood = table.mood.now;
    return html`<button
      class="rival"
      aria-haspopup="dialog"
      aria-label=${rival ? `${words.ladder}: ${RIVALS[rival].name}` : words.ladder}
      @click=${() => this.emit('open-sheet', 'rivals')}
    >
      ${rival && !result ? keyed(mood, face(rival, mood)) : ''}
      <span>
        <b translate="no" .textContent=${rival ? RIVALS[rival].name : words.ladder}></b>
        ${rival ? html`<span class="quip" data-says=${this.#quipOf(rival)}></span>` : ''}
      </span>
    </button>`;
  }

  #quipOf(rival: Rival): string {
    const { words, table, result } = this.scene;
    const { hello, gloat, sulk } = words.rivals[rival];
    if (result?.rival === rival) return isWon(result) ? sulk : gloat;
    if (table.mood.now === 'gloating') return gloat;
    if (table.mood.now === 'sulking') return sulk;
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
