import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { loneSeat } from '../../../../core/settings/players.js';
import { chanceOf, worthOf, type SolvedGame } from '../../../../core/game/coach/chances.js';
import { NOTICEABLE, costOf, latestChoice } from '../../../../core/game/coach/review.js';
import type { Move } from '../../../../core/game/session/moves.js';
import { lookBack } from './review.js';
import { solving } from '../../view/status.js';
import type { CoachScene } from './scene.js';

export { analysis } from '../../../../core/game/coach/analysis.js';
export { styles } from './styles.js';
export { english } from './words.js';

export function coachPanel(scene: CoachScene) {
  const { controller, words } = scene;
  const { settings, play, coach } = controller;
  if (!coach.isSpeaking) return '';
  const isOver = play.game.winner !== null;
  const lone = loneSeat(settings.seats);
  const viewpoint = isOver ? 0 : play.game.current;
  const solved = coach.solvedFor(lone >= 0 ? lone : viewpoint);

  const advise = (known: SolvedGame) => {
    const verdict = settings.coach === 'quiz' ? quiz(scene, known, isOver) : '';
    return isOver
      ? [verdict, html`<slot name="review">${lookBack(scene, coach.review!)}</slot>`]
      : verdict || odds(scene, known);
  };
  const inputs = [play.game, solved?.solution, words, settings.coach];
  return html`<div
    part="coach"
    role="group"
    aria-label=${isOver ? words.menu.coaches.review : words.menu.coach}
    tabindex=${isOver ? 0 : nothing}
  >
    ${solved ? guard(inputs, () => advise(solved)) : solving(scene)}
  </div>`;
}

const row = (label: string, value: string, isBetter = false) =>
  html`<p class=${isBetter ? 'better' : ''}>
    <span .textContent=${label}></span> <b .textContent=${isBetter ? `${value} ✓` : value}></b>
  </p>`;

function odds({ controller, words, names }: CoachScene, solved: SolvedGame) {
  const { game } = controller.play;
  const isToMove = game.current === solved.seat;
  const isChoosing = isToMove && game.rolls > 0;
  const { roll, hold } = worthOf(solved, game);
  return html`<div class="odds">
    ${row(words.chance(names[solved.seat]), words.percent(chanceOf(solved, game)))}
    ${row(words.roll, isToMove ? words.percent(roll) : '–', isChoosing && roll - hold >= NOTICEABLE)}
    ${row(words.hold, isChoosing ? words.percent(hold) : '–', isChoosing && hold - roll >= NOTICEABLE)}
  </div>`;
}

function verdictOn({ words }: CoachScene, solved: SolvedGame, move: Move): string {
  const cost = costOf(solved, move) ?? 0;
  const total = move.before.turnTotal;
  const { roll, hold } = worthOf(solved, move.before);
  if (Math.abs(roll - hold) < NOTICEABLE) return words.aboutTheSame(total);
  return cost < NOTICEABLE
    ? words.wasBest(!!move.dice, total)
    : words.wasWorse(!!move.dice, total, cost);
}

/** The verdict on the move just made, for the status to announce. */
export function latestVerdict(scene: CoachScene): string {
  const { settings, play, coach } = scene.controller;
  const move = play.last;
  if (settings.coach !== 'quiz' || !move || move !== latestChoice(settings.seats, move)) return '';
  const solved = coach.matchup && coach.solvedFor(move.seat);
  return solved ? verdictOn(scene, solved, move) : '';
}

function quiz(scene: CoachScene, solved: SolvedGame, isOver: boolean) {
  const { controller, words } = scene;
  const move = latestChoice(controller.settings.seats, controller.play.last);
  if (!move) return isOver ? '' : html`<p class="ask" .textContent=${words.quiz}></p>`;
  const { roll, hold } = worthOf(solved, move.before);
  return html`<div class="odds">
    <p><b .textContent=${verdictOn(scene, solved, move)}></b></p>
    ${row(words.roll, words.percent(roll), roll - hold >= NOTICEABLE)}
    ${row(words.hold, words.percent(hold), hold - roll >= NOTICEABLE)}
  </div>`;
}
