import { html } from 'lit';
import { lastTurnEnd, turnUpTo } from '../../../core/game/session/moves.js';
import { isTooLong } from '../../../core/game/session/play.js';
import type { Announcements } from './announcements.js';
import { latestEvent, linesOf, promptOf, resultOf } from './commentary.js';
import { type GameScene } from './scene.js';

export const solving = ({ controller, words }: GameScene) =>
  html`<label
    ><span .textContent=${words.solving}></span>
    <progress value=${controller.solver.progress}></progress
  ></label>`;

/** The latest move in writing. speech.ts has what a screen reader says of it. */
export function caption(scene: GameScene, { events, wasRestarted }: Announcements) {
  const event = events.at(-1) ?? latestEvent(scene);
  const [headline, standing] = linesOf(scene, event);
  const prompt = promptOf(scene);
  const earlier = events.slice(0, -1).flatMap((one) => linesOf(scene, one));
  const outcome = event.kind === 'move' ? (event.move.outcome ?? 'rolled') : '';
  // What the pictures already show is left for a screen reader alone.
  const isShown = { headline: outcome !== 'win', standing: outcome !== 'rolled' };

  return html`<div class="caption ${outcome}">
    <p part="status">
      <span class="unseen" .textContent=${earlier.join(' ')}></span>
      <b
        class=${isShown.headline ? '' : 'unseen'}
        .textContent=${wasRestarted ? scene.words.restarted : headline}
      ></b>
      <span class=${isShown.standing ? 'standing' : 'unseen'} .textContent=${standing}></span>
      <span .textContent=${prompt}></span>
      <span class="unseen" .textContent=${scene.remark()}></span>
    </p>
    ${footnote(scene, outcome === 'rolled' && !prompt, events)}
  </div>`;
}

function footnote(scene: GameScene, hasRoom: boolean, events: Announcements['events']) {
  const { controller, words, names } = scene;
  const { play, phase } = controller;
  if (phase.kind === 'solving' && scene.lacksFeature)
    return html`<p class="recap" .textContent=${words.waits(names[play.game.current])}></p>`;
  if (phase.kind === 'solving') return html`<p class="recap">${solving(scene)}</p>`;
  if (isTooLong(play)) return html`<p class="recap" .textContent=${words.tooLong}></p>`;

  // The last turn stays up through the next, so that a bust can be read, and read again.
  const end = lastTurnEnd(play.last);
  const wasSkipped = events.length > 1 && end === play.last && phase.kind !== 'over';
  if (!end || !(hasRoom || wasSkipped)) return '';
  const rolls = turnUpTo(end).flatMap(({ dice }) => dice?.map(words.n).join('+') ?? []);
  const told = rolls.length ? [words.lastTurn(names[end.seat], rolls.join(', '))] : [];
  if (!wasSkipped) told.push(resultOf(scene, end));
  return html`<p class="recap" .textContent=${told.join(' ')}></p>`;
}
