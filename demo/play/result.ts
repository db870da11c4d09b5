import { html } from 'lit';
import type { Review } from '../../src/pig-dice.js';
import type { Words } from './words.js';
import { face } from './faces.js';
import { GAMES_RATED, ratingOf, titleFor, weightedCost } from './rating.js';
import { RIVALS, nextAfter, type Rival } from './rivals.js';
import type { PlayScene } from './scene.js';
import { courseChart } from './sheets.js';
import type { Table } from './table.js';

type Result = NonNullable<Table['result']>;

export function nextButton({ words, challenge }: PlayScene, beaten: Rival) {
  const next = nextAfter(beaten);
  return (
    next &&
    html`<button class="next" @click=${() => challenge(next)}>
      ${face(next)}<span .textContent=${words.next(RIVALS[next].name)}></span>
    </button>`
  );
}

function verdictOf({ words, odds }: PlayScene, { review, rival, won, rated }: Result): string {
  const cost = rated && odds ? weightedCost(rated, odds) : -review.choices[review.seat];
  const playedWell = ['master', 'expert'].includes(titleFor(cost));
  if (!won) return playedWell ? words.lostWell : words.lost;
  if (!nextAfter(rival)) return words.wonLadder;
  return playedWell ? words.wonWell : words.won;
}

function lessonOf(words: Words, { turns: [turn] }: Review): string {
  if (!turn) return words.noSlip;
  const { score, opponentScore, turnTotal, move, cost, holdAt } = turn;
  const slip = (move === 'hold' ? words.held : words.rolled)(score, opponentScore, turnTotal);
  return [
    slip,
    holdAt ? words.holdAt(holdAt) : words.goOn,
    words.thatCost(words.percent(cost)),
  ].join(' ');
}

function standing({ words, progress: { games }, odds, open }: PlayScene, { rated }: Result) {
  if (!rated) return html`<p class="soft" .textContent=${words.notRated}></p>`;
  if (!odds || !games.length) return '';
  return html`<button class="standing" aria-haspopup="dialog" @click=${() => open('rating')}>
    <b .textContent=${`★ ${words.titles[titleFor(ratingOf(games, odds))]}`}></b>
    <span .textContent=${words.from(Math.min(GAMES_RATED, games.length))}></span>
  </button>`;
}

/** What the dice did, what the choices cost, and the one turn to learn from. */
export function result(scene: PlayScene, shown: Result) {
  const { words, progress, odds } = scene;
  const { review, rival, won, rated } = shown;
  const figure = (label: string, change: number) =>
    html`<div>
      <dt .textContent=${label}></dt>
      <dd dir="ltr" .textContent=${words.signed(change)}></dd>
    </div>`;
  return html`<div slot="review" class="result">
    <p class="verdict" .textContent=${verdictOf(scene, shown)}></p>
    <div>
      <dl>
        ${figure(words.dice, review.luck)} ${figure(words.choices, review.choices[review.seat])}
      </dl>
      <p class="soft" .textContent=${words.change}></p>
    </div>
    <p .textContent=${lessonOf(words, review)}></p>
    ${rated && odds ? courseChart(words, progress.games, odds) : ''}
    <div class="after">${standing(scene, shown)} ${(won && nextButton(scene, rival)) || ''}</div>
  </div>`;
}
