import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lastTurnEnd, turnUpTo } from '../session/moves.js';
import { isTooLong } from '../session/play.js';
import type { Announcements } from './announcements.js';
import { freshVerdict, solving } from './coach.js';
import { latestEvent, linesOf, resultOf } from './commentary.js';
import { rollWords, type Scene } from './scene.js';

/** The status, which is the one live region. Keyed nodes are new for each move, so a repeat is spoken. */
export function caption(scene: Scene, { events, revision }: Announcements) {
  const event = events.at(-1) ?? latestEvent(scene);
  const [headline, standing] = linesOf(scene, event);
  const prompt = promptOf(scene);
  const earlier = events.slice(0, -1).flatMap((one) => linesOf(scene, one));
  const outcome = event.kind === 'move' ? (event.move.outcome ?? 'rolled') : '';
  // What the pictures already show is left for a screen reader alone.
  const isShown = { headline: outcome !== 'win', standing: outcome !== 'rolled' };

  return html`<div class="caption ${outcome}">
    <p part="status" aria-live="polite">
      ${keyed(
        revision,
        html`<span class="unseen" .textContent=${earlier.join(' ')}></span>
          <b class=${isShown.headline ? '' : 'unseen'} .textContent=${headline}></b>
          <span class=${isShown.standing ? 'standing' : 'unseen'} .textContent=${standing}></span>
          <span .textContent=${prompt}></span>
          <span class="unseen" .textContent=${freshVerdict(scene)}></span>`,
      )}
    </p>
    ${footnote(scene, outcome === 'rolled' && !prompt, events)}
  </div>`;
}

/** What a person with real dice is to do next, where that is not plain. */
function promptOf(scene: Scene): string {
  const { controller, words, names } = scene;
  const { phase, play } = controller;
  const isFirstEntry = controller.isManual && phase.kind === 'choosing' && !play.last;
  if (phase.kind !== 'waiting-for-dice' && !isFirstEntry) return '';
  const forDice = isFirstEntry ? words.enterRoll : words.rollFor(names[play.game.current]);
  return rollWords(scene).ask ?? forDice;
}

function footnote(scene: Scene, hasRoom: boolean, events: Announcements['events']) {
  const { controller, words, names } = scene;
  const { play, phase } = controller;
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
