import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lastTurn, type Move } from '../moves.js';
import { picture } from './pictures.js';
import type { Scene } from './scene.js';

/** What the last move of a turn did to the score. */
function result({ say, cast }: Scene, { seat, before, after, outcome, points }: Move): string {
  if (outcome === 'hold') return say.banked(cast[seat], points, after.scores[seat]);
  if (outcome === 'win') return say.won(cast[seat], after.scores[seat]);
  return (outcome === 'wipe' ? say.wiped : say.lost)(before.turnTotal - points);
}

/** A move in two lines: what happened, and where that leaves the game. */
function tell(scene: Scene, move: Move): [string, string] {
  const { controller, say, cast } = scene;
  const { seat, after, dice, outcome } = move;
  const who = cast[seat];
  const next = say.turn(cast[after.current]);
  if (!dice) return [result(scene, move), next];
  const rolled =
    controller.settings.variant === 'carpool' ? say.saw(who, dice[0]) : say.rolled(who, dice);
  if (!outcome) return [rolled, say.turnTotal(after.turnTotal)];
  if (outcome === 'win') return [rolled, result(scene, move)];
  return [`${rolled} ${result(scene, move)}`, next];
}

/**
 * The dice, and the status, which is the one live region. `unheard` are earlier moves that no
 * render has announced. Keyed nodes are new for each move, so a repeat tumbles and is spoken.
 */
export function stage(scene: Scene, unheard: Move[]) {
  const { controller, say, cast } = scene;
  const { game, moves, entered, phase, revision } = controller;
  const move = moves.at(-1);
  const current = cast[game.current];
  let [headline, detail] = move
    ? tell(scene, move)
    : [say.goal(game.rules.target), say.turn(current)];
  if (phase === 'dice' || (controller.manual && !move)) {
    const forDice = phase === 'dice' ? say.rollFor(current) : say.enterRoll;
    detail += ` ${controller.settings.variant === 'carpool' ? say.enterCar : forDice}`;
  }
  if (entered.length) [headline, detail] = [say.face(entered[0]), say.secondDie];
  const dice = entered.length ? entered : (move?.dice ?? [undefined]);
  const key = `${revision} ${entered}`;
  const earlier = unheard.flatMap((move) => tell(scene, move)).join(' ');

  return html`<div class="stage ${entered.length ? '' : move?.outcome}">
    <div class="dice">
      ${keyed(
        key,
        dice.map(
          (face) =>
            html`<span part="die" class=${move ? 'thrown' : ''}>${picture(scene, face)}</span>`,
        ),
      )}
    </div>
    <p part="status" aria-live="polite">
      ${keyed(
        key,
        html`<span
          ><span class="unseen" .textContent=${earlier}></span> <b .textContent=${headline}></b>
          <span .textContent=${detail}></span
        ></span>`,
      )}
    </p>
  </div>`;
}

/** Stays up for the whole of the next turn, so that a bust can be read, and read again. */
export function recap(scene: Scene) {
  const { controller, say, cast } = scene;
  const turn = lastTurn(controller.moves);
  const rolls = turn.flatMap(({ dice }) => dice?.map(say.n).join('+') ?? []).join(', ');
  const end = turn.at(-1);
  const text = end ? `${say.lastTurn(cast[end.seat], rolls)} ${result(scene, end)}` : '';
  return html`<p class="recap" .textContent=${text}></p>`;
}
