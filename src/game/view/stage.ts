import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lastTurn, type Move } from '../moves.js';
import { picture } from './pictures.js';
import type { Scene } from './scene.js';

/** What the last move of a turn did to the score. */
function result({ words, names }: Scene, { seat, before, after, outcome, points }: Move): string {
  if (outcome === 'hold') return words.banked(names[seat], points, after.scores[seat]);
  if (outcome === 'win') return words.won(names[seat], after.scores[seat]);
  return (outcome === 'wipe' ? words.wiped : words.lost)(before.turnTotal - points);
}

/** A move in two lines: what happened, and where that leaves the game. */
function tell(scene: Scene, move: Move): [string, string] {
  const { controller, words, names } = scene;
  const { seat, after, dice, outcome } = move;
  const who = names[seat];
  const next = words.turn(names[after.current]);
  if (!dice) return [result(scene, move), next];
  const rolled =
    controller.settings.variant === 'carpool' ? words.saw(who, dice[0]) : words.rolled(who, dice);
  if (!outcome) return [rolled, words.turnTotal(after.turnTotal)];
  if (outcome === 'win') return [rolled, result(scene, move)];
  return [`${rolled} ${result(scene, move)}`, next];
}

/**
 * The dice, and the status, which is the one live region. `unheard` are earlier moves that no
 * render has announced. Keyed nodes are new for each move, so a repeat tumbles and is spoken.
 */
export function stage(scene: Scene, unheard: Move[]) {
  const { controller, words, names } = scene;
  const { game, moves, entered, phase, revision } = controller;
  const move = moves.at(-1);
  const current = names[game.current];
  let [headline, detail] = move
    ? tell(scene, move)
    : [words.goal(game.rules.target), words.turn(current)];
  if (phase === 'dice' || (controller.manual && !move)) {
    const forDice = phase === 'dice' ? words.rollFor(current) : words.enterRoll;
    detail += ` ${controller.settings.variant === 'carpool' ? words.enterCar : forDice}`;
  }
  if (entered.length) [headline, detail] = [words.face(entered[0]), words.secondDie];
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
  const { controller, words, names } = scene;
  const turn = lastTurn(controller.moves);
  const rolls = turn.flatMap(({ dice }) => dice?.map(words.n).join('+') ?? []).join(', ');
  const end = turn.at(-1);
  const text = end ? `${words.lastTurn(names[end.seat], rolls)} ${result(scene, end)}` : '';
  return html`<p class="recap" .textContent=${text}></p>`;
}
