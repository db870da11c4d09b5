// Pieces that several panels draw.
import { html } from 'lit';
import type { PlayedGame } from '../../../src/stored/site.js';
import type { Choice } from '../coach/turns.js';
import { ownSeat } from '../games/my-games.js';
import { type Rated, ratingOf, choicesSeen, TITLES, titleFor, CHOICES_NEEDED } from '../rating.js';
import { RIVALS } from '../rivals.js';
import type { Words } from '../words.js';

/** What each seat of a game is called. */
export const namesIn = ({ players, rival }: PlayedGame, words: Words) =>
  players.map((name, seat) => {
    if (name === 'computer') return rival ? RIVALS[rival].name : words.computer;
    return name === 'You' ? words.you : name || words.player(seat + 1);
  });

/** The scores, with the player's own first. */
export const scoreIn = (game: PlayedGame, words: Words) =>
  (game.rival && ownSeat(game) ? [...game.scores].reverse() : game.scores).map(words.n).join(' – ');

/** How far off the first title is. */
export const towardsTitle = (words: Words, seen: number) =>
  html`<progress aria-hidden="true" max=${CHOICES_NEEDED} value=${seen}></progress>
    <span .textContent=${words.seen(seen, CHOICES_NEEDED)}></span>`;

/** The rating as a place among the titles, with what the next one needs. */
export function placeAmongTitles(words: Words, games: Rated[]) {
  const rating = ratingOf(games);
  if (rating === undefined)
    return html`<b .textContent=${words.noTitle}></b> ${towardsTitle(words, choicesSeen(games))}`;
  const place = TITLES.findIndex(([title]) => title === titleFor(rating));
  const [next, most] = TITLES[place - 1] ?? [];
  return html`<b
      .textContent=${`${words.titles[titleFor(rating)]} · ${words.givenAway(words.tenths(rating))}`}
    ></b>
    <span
      class="stars"
      aria-hidden="true"
      .textContent=${'★'.repeat(TITLES.length - place) + '☆'.repeat(place)}
    ></span>
    <span
      .textContent=${next ? words.nextTitle(words.titles[next], words.tenths(most!)) : words.topTitle}
    ></span>`;
}

export const whatWasChosen = (words: Words, { score, opponentScore, turnTotal, move }: Choice) =>
  (move === 'hold' ? words.held : words.rolled)(score, opponentScore, turnTotal);

export const whatWasBest = (words: Words, holdAt?: number) =>
  holdAt ? words.holdAt(holdAt) : words.goOn;
