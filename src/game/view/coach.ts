import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { chanceOf, worthOf, type Knowledge } from '../coach/chances.js';
import { review } from '../coach/review.js';
import { movesUpTo } from '../session/moves.js';
import { loneSeat } from '../../settings/players.js';
import type { Scene } from './scene.js';

export const solving = ({ controller, words }: Scene) =>
  html`<label
    ><span .textContent=${words.solving}></span>
    <progress value=${controller.solver.progress}></progress
  ></label>`;

export function coachPanel(scene: Scene) {
  const { controller, words } = scene;
  const {
    settings,
    play: { game },
  } = controller;
  const over = game.winner !== null;
  if (!controller.coach.isSpeaking) return '';

  const lone = loneSeat(settings.seats);
  const seat = lone >= 0 ? lone : over ? 0 : game.current;
  const coach = controller.coach.knowledgeFor(seat);
  // A review goes over every move, so it is not drawn again for nothing.
  const advice = (coach: Knowledge) =>
    guard([game, coach.solution, words], () => (over ? lookBack : live)(scene, coach));
  return html`<div part="coach">${coach ? advice(coach) : solving(scene)}</div>`;
}

function live({ controller, words, names }: Scene, coach: Knowledge) {
  const { game } = controller.play;
  const choosing = game.current === coach.seat && game.rolls > 0;
  const { roll, hold } = worthOf(coach, game);
  const row = (label: string, chance: number, known: boolean, better = false) =>
    html`<p class=${known && better ? 'better' : ''}>
      <span .textContent=${label}></span>
      <b .textContent=${known ? words.percent(chance) + (better ? ' ✓' : '') : '–'}></b>
    </p>`;
  return html`<div class="odds">
    ${row(words.chance(names[coach.seat]), chanceOf(coach, game), true)}
    ${row(words.roll, roll, game.current === coach.seat, choosing && roll > hold)}
    ${row(words.hold, hold, choosing, roll <= hold)}
  </div>`;
}

function lookBack({ controller, words, names }: Scene, coach: Knowledge) {
  const moves = movesUpTo(controller.play.last);
  const { chances, slips, luck, choices } = review(coach, moves);
  const course = words.moveByMove(words.percent(chances[0]), words.percent(chances[moves.length]));
  const point = (index: number) => `${(100 * index) / moves.length} ${100 - 100 * chances[index]}`;
  const line = chances.map((_, index) => point(index)).join(' ');
  const lines = slips.map(({ move: { seat, before, dice }, cost }) => {
    const { scores, turnTotal } = before;
    return words.slip(names[seat], scores[seat], scores[1 - seat], turnTotal, !!dice, cost);
  });
  const causes =
    loneSeat(controller.settings.seats) >= 0
      ? words.luck(words.signed(luck), words.signed(choices[coach.seat]))
      : [
          words.fromDice(words.signed(luck)),
          ...choices.map((change, seat) => words.fromChoicesOf(names[seat], words.signed(change))),
        ].join(' ');
  return html`<b .textContent=${words.chance(names[coach.seat])}></b>
    <figure aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" d="M0 50 ${line}V50" />
        <path class="even" d="M0 50h100" />
        <path d="M${line}" />
        ${slips.map(({ index }) => svg`<path class="slip" d="M${point(index)}h0" />`)}
      </svg>
    </figure>
    <p .textContent=${course}></p>
    <p .textContent=${causes}></p>
    <ul>
      ${(lines.length ? lines : [words.noSlips]).map((text) => html`<li .textContent=${text}></li>`)}
    </ul>`;
}
