import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { face } from './faces.js';
import { ratingOf, titleFor } from './rating.js';
import { nextButton } from './result.js';
import { RIVALS, type Rival } from './rivals.js';
import type { PlayScene, Sheet } from './scene.js';

const ICONS = {
  puzzles: svg`<rect x="3.500" y="5" width="17" height="16" rx="3" /><path d="M8 3v4M16 3v4M8.500 14l2.500 2.500 4.500-5" />`,
  rating: svg`<path d="M12 3l2.800 5.800 6.200.9-4.500 4.400 1 6.300-5.500-3-5.500 3 1-6.300L3 9.700l6.200-.9z" />`,
};

function quipOf({ words, table }: PlayScene, rival: Rival): string {
  const { hello, gloat, sulk } = words.rivals[rival];
  if (table.mood === 'gloating') return gloat;
  if (table.mood === 'sulking') return sulk;
  return table.isInPlay ? '' : hello;
}

/** The rival, and the ways to the ladder, the puzzles and the rating. */
export function bar(scene: PlayScene) {
  const { words, table, progress, odds, streak, open } = scene;
  const { rival, mood } = table;
  const tool = (sheet: Exclude<Sheet, 'rivals'>, note = '', badge = '') =>
    html`<button
      class="tool"
      aria-haspopup="dialog"
      aria-description=${note}
      @click=${() => open(sheet)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">${ICONS[sheet]}</svg>
      <span .textContent=${words[sheet]}></span>
      ${badge ? html`<i aria-hidden="true" .textContent=${badge}></i>` : ''}
    </button>`;
  const title =
    odds && progress.games.length ? words.titles[titleFor(ratingOf(progress.games, odds))] : '';
  // With the coach off there is no review to hold the offer.
  const offer = rival && table.hasWon && table.game.coach === 'off' && nextButton(scene, rival);
  return html`${
    offer ||
    html`<button
      class="rival"
      aria-haspopup="dialog"
      aria-label=${rival ? `${words.ladder}: ${RIVALS[rival].name}` : words.ladder}
      @click=${() => open('rivals')}
    >
      ${keyed(mood, face(rival ?? 'steady', rival ? mood : 'calm'))}
      <span>
        <b translate="no" .textContent=${rival ? RIVALS[rival].name : words.ladder}></b>
        <span class="quip" data-says=${rival ? quipOf(scene, rival) : ''}></span>
      </span>
    </button>`
  }
  ${tool('puzzles', streak ? words.streak(streak) : '', streak ? words.n(streak) : '')}
  ${tool('rating', title)}`;
}
