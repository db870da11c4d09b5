import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lastTurnEnd, turnUpTo } from '../session/moves.js';
import { isTooLong } from '../session/play.js';
import type { Announcements } from './announcements.js';
import { latestEvent, linesOf, resultOf } from './commentary.js';
import { picture } from './pictures.js';
import type { Scene } from './scene.js';

/**
 * The dice, and the status, which is the one live region. Keyed nodes are new for each move, so a
 * repeat tumbles and is spoken.
 */
export function stage(scene: Scene, { events, revision: key }: Announcements) {
  const { controller, words, names } = scene;
  const { play, phase } = controller;
  const move = play.last;
  const [headline, standing] = linesOf(scene, events.at(-1) ?? latestEvent(scene));
  let detail = standing;
  if (
    phase.kind === 'waiting-for-dice' ||
    (controller.isManual && phase.kind === 'choosing' && !move)
  ) {
    const forDice =
      phase.kind === 'choosing' ? words.enterRoll : words.rollFor(names[play.game.current]);
    detail += ` ${controller.settings.variant === 'carpool' ? words.enterCar : forDice}`;
  }
  const entering = play.firstDie !== undefined;
  const dice = entering ? [play.firstDie] : (move?.dice ?? [undefined]);
  const earlier = events
    .slice(0, -1)
    .flatMap((event) => linesOf(scene, event))
    .join(' ');

  return html`<div class="stage ${entering ? '' : move?.outcome}">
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
  const end = lastTurnEnd(controller.play.last);
  const turn = end ? turnUpTo(end) : [];
  const rolls = turn.flatMap(({ dice }) => dice?.map(words.n).join('+') ?? []).join(', ');
  if (isTooLong(controller.play)) return html`<p class="recap" .textContent=${words.tooLong}></p>`;
  const text = end ? `${words.lastTurn(names[end.seat], rolls)} ${resultOf(scene, end)}` : '';
  return html`<p class="recap" .textContent=${text}></p>`;
}
