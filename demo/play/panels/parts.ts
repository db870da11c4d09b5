// Pieces that several panels draw.
import { html } from 'lit';
import type { Choice } from '../coach/turns.js';
import { face } from '../faces.js';
import { CHOICES_NEEDED } from '../rating.js';
import { RIVALS, nextAfter, type Rival } from '../rivals.js';
import type { PlayScene } from '../scene.js';
import type { Words } from '../words.js';

/** The offer of the next rung, if the player has just won one and there is another. */
export function nextButton({ words, table }: PlayScene, begin: (rival: Rival) => void) {
  const next = table.hasWon && table.isRung && nextAfter(table.rival!);
  if (!next) return undefined;
  return html`<button class="next" @click=${() => begin(next)}>
    ${face(next)}<span .textContent=${words.next(RIVALS[next].name)}></span>
  </button>`;
}

/** How far off the first title is. */
export const towardsTitle = (words: Words, seen: number) =>
  html`<progress aria-hidden="true" max=${CHOICES_NEEDED} value=${seen}></progress>
    <span .textContent=${words.seen(seen, CHOICES_NEEDED)}></span>`;

export const whatWasChosen = (words: Words, { score, opponentScore, turnTotal, move }: Choice) =>
  (move === 'hold' ? words.held : words.rolled)(score, opponentScore, turnTotal);

export const whatWasBest = (words: Words, holdAt?: number) =>
  holdAt ? words.holdAt(holdAt) : words.goOn;
