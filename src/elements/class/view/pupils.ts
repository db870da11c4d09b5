import { html } from 'lit';
import type { Size } from '../../../ui/element/size-controller.js';
import { isBetweenRounds } from '../game.js';
import type { ClassScene } from './scene.js';

/** The height of a tile whose name takes two lines, in the tile's own `em`. */
const TILE_HEIGHT = 3;
const SMALLEST = { font: 14, height: 48 };

/** The longer line's length when a name is broken at its best space. A wide character counts twice. */
function longestLine(name: string): number {
  const parts = name.replace(/\p{sc=Han}/gu, 'xx').split(' ');
  const lengthOf = (some: string[]) => some.join(' ').length;
  return Math.min(
    ...parts.map((_, at) => Math.max(lengthOf(parts.slice(0, at)), lengthOf(parts.slice(at)))),
  );
}

/** The number of columns that lets the names be largest, and their size in pixels. */
function gridFor(names: string[], size?: Size) {
  const count = names.length;
  const tileWidth = 4 + 0.6 * Math.min(22, Math.max(...names.map(longestLine)));
  let best = { columns: 2, font: 0 };
  for (let columns = 1; size && columns <= 12; columns++) {
    const height = size.height / Math.ceil(count / columns);
    const font = Math.min(size.width / columns / tileWidth, height / TILE_HEIGHT, 1.5 * size.em);
    if (font > best.font && height >= SMALLEST.height) best = { columns, font };
  }
  if (best.font >= SMALLEST.font || !size) return best;
  // They cannot all be read at once, so they scroll.
  return {
    columns: Math.max(1, Math.floor(size.width / (Math.min(tileWidth, 11) * SMALLEST.font))),
    font: SMALLEST.font,
  };
}

/** A button for each pupil, which is pressed while they sit. */
export function pupils({ controller, words, names }: ClassScene, size?: Size) {
  const { game, setup, maySit, mayStand } = controller;
  const { columns, font } = gridFor(names, size);
  const lastRound = isBetweenRounds(game) ? game.finished.at(-1) : undefined;
  const tile = (name: string, seat: number) => {
    const hasSat = game.satAt[seat] !== null;
    const isAway = game.away[seat];
    const points =
      game.satAt[seat] ?? (isAway || lastRound?.missed[seat] ? undefined : lastRound?.points[seat]);
    const change = points === undefined ? '' : (points < 0 ? '−' : '+') + words.n(Math.abs(points));
    // The game is read at the tap, because several taps may come between two renders.
    const toggle = () =>
      controller.game.satAt[seat] === null ? controller.sit([seat]) : controller.stand(seat);
    return html`<button
      part=${['player', hasSat && 'seated', isAway && 'absent'].filter(Boolean).join(' ')}
      class=${setup.seats[seat].strategy ? 'computer' : ''}
      aria-pressed=${hasSat}
      aria-disabled=${!maySit.includes(seat) && !mayStand.includes(seat)}
      @click=${toggle}
    >
      <bdi translate="no" .textContent=${name}></bdi>
      <span dir="ltr"
        ><b part="score" .textContent=${words.n(game.scores[seat])}></b>
        <small .textContent=${hasSat ? `✓${change}` : isAway ? words.absent : change}></small
      ></span>
    </button>`;
  };
  return html`<div class="room">
    <div
      class="pupils"
      role="group"
      tabindex="-1"
      aria-label=${words.seated}
      .style=${`--columns:${columns};font-size:${font ? `${font}px` : '1em'}`}
      @keydown=${(event: KeyboardEvent) => moveFocus(event, columns)}
    >
      ${names.map(tile)}
    </div>
  </div>`;
}

/** The arrow keys move between pupils. */
function moveFocus(event: KeyboardEvent, columns: number): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const group = event.currentTarget as HTMLElement;
  const tiles = [...group.querySelectorAll('button')];
  const at = tiles.indexOf(event.target as HTMLButtonElement);
  const forward = getComputedStyle(group).direction === 'rtl' ? -1 : 1;
  const stride = {
    ArrowRight: forward,
    ArrowLeft: -forward,
    ArrowDown: columns,
    ArrowUp: -columns,
  }[event.key];
  if (!stride) return;
  event.preventDefault();
  tiles[at < 0 ? 0 : at + stride]?.focus();
}
