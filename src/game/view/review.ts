import { html, svg } from 'lit';
import { loneSeat } from '../../settings/players.js';
import type { SolvedGame } from '../coach/chances.js';
import { review, type Slip } from '../coach/review.js';
import { movesUpTo } from '../session/moves.js';
import type { Scene } from './scene.js';

export function lookBack(scene: Scene, solved: SolvedGame) {
  const { controller, words, names } = scene;
  const { chances, slips, luck, choices } = review(solved, movesUpTo(controller.play.last));
  const lowest = chances.reduce((low, chance) => Math.min(low, chance));
  const highest = chances.reduce((high, chance) => Math.max(high, chance));
  const course = [
    words.moveByMove(words.percent(chances[0]), words.percent(chances.at(-1)!)),
    words.extremes(words.percent(lowest), words.percent(highest)),
  ];
  const causes =
    loneSeat(controller.settings.seats) >= 0
      ? [words.luck(words.signed(luck), words.signed(choices[solved.seat]))]
      : [
          words.fromDice(words.signed(luck)),
          ...choices.map((change, seat) => words.fromChoicesOf(names[seat], words.signed(change))),
        ];
  const lines = slips.length ? slips.map((slip) => lineOf(scene, slip)) : [words.noSlips];
  return html`<b .textContent=${words.chance(names[solved.seat])}></b>
    ${chart(chances, slips)}
    <ul>
      ${lines.map((text) => html`<li .textContent=${text}></li>`)}
    </ul>
    <p .textContent=${[...course, ...causes].join(' ')}></p>`;
}

function lineOf({ words, names }: Scene, { move, cost, holdAt }: Slip): string {
  const { seat, before, dice } = move;
  const { scores, turnTotal } = before;
  const slip = words.slip(names[seat], scores[seat], scores[1 - seat], turnTotal, !!dice, cost);
  return holdAt ? `${slip} ${words.holdThere(holdAt)}` : slip;
}

/** The sentences beside it are its text equivalent. */
function chart(chances: number[], slips: Slip[]) {
  const point = (index: number) =>
    `${(100 * index) / (chances.length - 1)} ${100 - 100 * chances[index]}`;
  const line = chances.map((_, index) => point(index)).join(' ');
  return html`<figure aria-hidden="true" dir="ltr">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="area" d="M0 50 ${line}V50" />
      <path class="even" d="M0 50h100" />
      <path d="M${line}" />
      ${slips.map(({ index }) => svg`<path class="slip" d="M${point(index)}h0" />`)}
    </svg>
  </figure>`;
}
