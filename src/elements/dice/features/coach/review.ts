import { html, svg } from 'lit';
import { loneSeat } from '../../../../core/settings/players.js';
import {
  NOTICEABLE,
  type CostlyTurn,
  type FullReview,
} from '../../../../core/game/coach/review.js';
import type { CoachScene } from './scene.js';

const rounded = (chance: number) => Math.round(1000 * chance) / 1000;

export function lookBack(scene: CoachScene, review: FullReview) {
  const { controller, words, names } = scene;
  const { seat, chances, turns } = review;
  // The figures are rounded first, so that those on show add up.
  const choices = review.choices.map(rounded);
  const luck = chances.at(-1)! - rounded(chances[0]) - choices[0] - choices[1];
  const lowest = chances.reduce((low, chance) => Math.min(low, chance));
  const highest = chances.reduce((high, chance) => Math.max(high, chance));
  const course = [
    words.moveByMove(words.percent(chances[0]), words.percent(chances.at(-1)!)),
    words.extremes(words.percent(lowest), words.percent(highest)),
  ];
  const causes =
    loneSeat(controller.settings.seats) >= 0
      ? [words.luck(words.signed(luck), words.signed(choices[seat]))]
      : [
          words.fromDice(words.signed(luck)),
          ...choices.map((change, at) => words.fromChoicesOf(names[at], words.signed(change))),
        ];
  const lines = turns.length ? turns.map((turn) => lineOf(scene, turn)) : [words.noSlips];
  return html`<b .textContent=${words.chance(names[seat])}></b>
    ${chart(chances, turns)}
    <ul>
      ${lines.map((text) => html`<li .textContent=${text}></li>`)}
    </ul>
    <p .textContent=${[...course, ...causes].join(' ')}></p>`;
}

function lineOf(
  { words, names }: CoachScene,
  { move, moveCost, cost, holdAt }: CostlyTurn,
): string {
  const { seat, before, dice } = move;
  const { scores, turnTotal } = before;
  const sentences = [
    words.slip(names[seat], scores[seat], scores[1 - seat], turnTotal, !!dice, moveCost),
    cost - moveCost >= NOTICEABLE && words.wholeTurn(cost),
    holdAt && words.holdThere(holdAt),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The chance of winning through the game. A screen reader gets the sentences beside it instead. */
function chart(chances: number[], turns: CostlyTurn[]) {
  const point = (index: number) =>
    `${(100 * index) / (chances.length - 1)} ${100 - 100 * chances[index]}`;
  const line = chances.map((_, index) => point(index)).join(' ');
  return html`<figure aria-hidden="true" dir="ltr">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="area" d="M0 50 ${line}V50" />
      <path class="even" d="M0 50h100" />
      <path d="M${line}" />
      ${turns.map(({ index }) => svg`<path class="slip" d="M${point(index)}h0" />`)}
    </svg>
  </figure>`;
}
