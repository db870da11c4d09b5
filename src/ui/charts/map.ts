import { bisectRight, ticks } from 'd3-array';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { range } from '../../core/state/repeat.js';
import { column, type Figure } from './figure.js';
import { frame } from './frame.js';
import type { ChartWords } from './words.js';

export type Cell = [score: number, opponentScore: number];

interface ScoreMap {
  size: number;
  /** The total at which the strategy first holds, at `score * size + opponentScore`. 0 stands for never. */
  firstHolds?: Uint16Array;
  /** Another map, whose colours it takes so that the two can be compared. */
  like?: Uint16Array;
  title?: string;
  chosen?: Cell;
  /** Called when the reader picks a cell. Without it the map is only a picture. */
  choose?(cell: Cell): void;
}

/**
 * Steps of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0). Colour-blind readers see
 * their order too.
 */
const COLOURS =
  '#440154 #482878 #3e4989 #31688e #26828e #1f9e89 #35b779 #6ece58 #b5de2b #fde725'.split(' ');
const NEVER = '#e4dfe1';

const KEYS: Record<string, Cell | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** The phrases that a map's axes and key need. */
export interface MapWords {
  number(value: number): string;
  policy: Pick<ChartWords['policy'], 'score' | 'opponentScore' | 'band' | 'never'>;
}

/** The middle of a score's cell, as a percentage of the map's side. */
export const placeOn = (size: number, score: number) => (100 * (score + 0.5)) / size;

/** Axes for a picture with a cell for each pair of scores. */
export function scoreFrame({ number, policy }: MapWords, size: number, picture: unknown) {
  const marked = ticks(0, size - 1, 5).filter(Number.isInteger);
  return frame(
    { label: policy.score, ticks: marked.map((n) => ({ at: placeOn(size, n), text: number(n) })) },
    {
      label: policy.opponentScore,
      ticks: marked.map((n) => ({ at: 100 - placeOn(size, n), text: number(n) })),
    },
    picture,
  );
}

/** Where perfect play first holds, with the player's score across and the opponent's upwards. */
export function scoreMap(
  words: ChartWords,
  { size, firstHolds, like = firstHolds, title = words.policy.mapTitle, chosen, choose }: ScoreMap,
): Figure {
  const { policy: phrases } = words;
  const place = (score: number) => placeOn(size, score);
  const within = (score: number) => Math.max(0, Math.min(size - 1, Math.floor(score)));

  const onPointer = ({ currentTarget, clientX, clientY, type, buttons }: MouseEvent) => {
    if (type !== 'click' && !buttons) return;
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    choose?.([
      within((size * (clientX - left)) / width),
      within((size * (bottom - clientY)) / height),
    ]);
  };
  const onKey = (event: KeyboardEvent) => {
    const step = KEYS[event.key];
    if (!step || !choose || !chosen || event.altKey || event.metaKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? 10 : 1;
    choose([within(chosen[0] + stride * step[0]), within(chosen[1] + stride * step[1])]);
  };

  const picture = html`<div
    class="map"
    role=${choose ? 'application' : 'img'}
    tabindex=${choose ? 0 : nothing}
    aria-label=${choose ? phrases.mapHelp : title}
    @click=${onPointer}
    @mousemove=${onPointer}
    @keydown=${onKey}
  >
    ${mapCanvas(size, firstHolds, like)}
    ${chosen ? html`<i .style=${`left:${place(chosen[0])}%;bottom:${place(chosen[1])}%`}></i>` : ''}
  </div>`;

  return {
    title,
    picture: [guard([like, words], () => mapKey(words, like)), scoreFrame(words, size, picture)],
    data: () => ({
      rows: firstHolds ? size : 0,
      columns: [
        column(phrases.score, range(0, size - 1)),
        ...range(0, size - 1).map((opponentScore) => ({
          name: phrases.against(opponentScore),
          at: (score: number) => firstHolds?.[score * size + opponentScore] || phrases.never,
        })),
      ],
    }),
  };
}

export const mapCanvas = (size: number, firstHolds?: Uint16Array, like = firstHolds) =>
  guard([firstHolds], () => {
    const draw = (canvas?: Element) => {
      if (canvas && firstHolds) paint(canvas as HTMLCanvasElement, firstHolds, like!, size);
    };
    return html`<canvas width=${size} height=${size} ${ref(draw)}></canvas>`;
  });

/** Round steps over the bulk of the values. The few far above it share the last colour. */
function colourScale(firstHolds: Uint16Array) {
  const stride = Math.ceil(firstHolds.length / 10_007);
  const sample: number[] = [];
  for (let cell = 0; cell < firstHolds.length; cell += stride) {
    if (firstHolds[cell]) sample.push(firstHolds[cell]);
  }
  sample.sort((a, b) => a - b);
  const [low, high] = [0.01, 0.99].map((share) => sample[Math.floor(share * sample.length)] ?? 0);
  const stepsFor = (count: number) =>
    ticks(low, high, count).filter((step) => Number.isInteger(step) && step > sample[0]);
  const steps = [9, 7, 5].map(stepsFor).find(({ length }) => length < COLOURS.length) ?? [];
  const colours = range(0, steps.length).map(
    (step) => COLOURS[Math.round((step * (COLOURS.length - 1)) / (steps.length || 1))],
  );
  return {
    colourOf: (total: number) => colours[bisectRight(steps, total)],
    starts: sample.length ? [sample[0], ...steps] : [],
  };
}

export function mapKey(words: MapWords, firstHolds: Uint16Array = new Uint16Array()) {
  const { colourOf, starts } = colourScale(firstHolds);
  const swatch = (colour: string, text: string) =>
    html`<span><i .style=${`background:${colour}`}></i><span .textContent=${text}></span></span>`;
  return html`<p class="legend swatches">
    ${starts.map((start, step) =>
      swatch(colourOf(start), words.policy.band(step ? start : undefined, starts[step + 1])),
    )}
    ${swatch(NEVER, words.policy.never)}
  </p>`;
}

function paint(
  canvas: HTMLCanvasElement,
  firstHolds: Uint16Array,
  like: Uint16Array,
  size: number,
): void {
  const { colourOf } = colourScale(like);
  const colours = range(0, size).map((total) => (total ? colourOf(total) : NEVER));
  const context = canvas.getContext('2d')!;
  for (let score = 0; score < size; score++) {
    // One rectangle for each run of a colour, as a large map has a million cells.
    for (let from = 0, to = 1; from < size; to++) {
      const colour = colours[firstHolds[score * size + from]];
      if (to < size && colours[firstHolds[score * size + to]] === colour) continue;
      context.fillStyle = colour;
      context.fillRect(score, size - to, 1, to - from);
      from = to;
    }
  }
}
