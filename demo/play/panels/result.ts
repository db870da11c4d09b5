import { html } from 'lit';
import { ratedGames } from '../progress.js';
import { choicesSeen, ratingOf, titleFor } from '../rating.js';
import { nextAfter } from '../rivals.js';
import type { Result } from '../table.js';
import { nextButton, towardsTitle } from './parts.js';
import { PlayPanel } from './play-panel.js';

/** A finished game in brief, inside the card. What matters most comes first, as a short screen scrolls. */
export class PlayResult extends PlayPanel {
  protected override render() {
    const { words, table } = this.scene;
    const { result } = table;
    if (!result) return '';
    const { review } = result;
    const showReview = () => {
      const section = document.getElementById('review')!;
      section.scrollIntoView();
      section.querySelector('h2')!.focus({ preventScroll: true });
    };
    return html`<div class="result">
      <p class="verdict" .textContent=${this.#verdict(result)}></p>
      <div class="after">
        <button class="to-review" .textContent=${words.review} @click=${showReview}></button>
        ${nextButton(this.scene, (next) => this.emit('begin-game', next))}
      </div>
      <p .textContent=${review ? words.thisGame(words.tenths(review.points)) : ''}></p>
      ${result.isRated ? this.#standing() : html`<p class="soft" .textContent=${words.notRated}></p>`}
    </div>`;
  }

  #verdict({ review, rival, won }: Result): string {
    const { words, table } = this.scene;
    if (!review) return '…';
    const playedWell = ['master', 'expert'].includes(titleFor(review.points));
    if (!won) return playedWell ? words.lostWell : words.lost;
    if (table.isRung && !nextAfter(rival)) return words.wonLadder;
    return playedWell ? words.wonWell : words.won;
  }

  #standing() {
    const { words, progress } = this.scene;
    const games = ratedGames(progress);
    const rating = ratingOf(games);
    return html`<button
      class="standing"
      aria-haspopup="dialog"
      @click=${() => this.emit('open-sheet', 'rating')}
    >
      ${
        rating === undefined
          ? html`<b .textContent=${words.noTitle}></b> ${towardsTitle(words, choicesSeen(games))}`
          : html`<b .textContent=${`★ ${words.titles[titleFor(rating)]}`}></b>
              <span .textContent=${words.givenAway(words.tenths(rating))}></span>`
      }
    </button>`;
  }
}
