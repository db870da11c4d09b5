import { max } from 'd3-array';
import { html } from 'lit';
import { axis, dot } from '../../../ui/charts/dots.js';
import { linear, rounded } from '../../../ui/charts/scale.js';
import type { Stops } from '../term/term.js';
import type { Words } from '../words.js';

const MOST_DATES = 5;

/** Where the class usually sat in each game, beside the best place to sit. */
export function termChart(words: Words, stops: Stops[], dates: string[]) {
  const highest = max(stops, ({ usual, best }) =>
    Math.max(1.5 * best, 1.15 * (usual?.total ?? 0)),
  )!;
  const span = rounded([0, Math.max(5, highest)]);
  const up = linear(span);
  const across = (game: number) => (100 * (game + 0.5)) / stops.length;
  const point = (game: number, total: number) => `${across(game)} ${100 - up(total)}`;
  const known = stops.flatMap(({ usual }, game) => (usual ? { ...usual, game } : []));
  const pupils = stops.flatMap(({ each }, game) =>
    [...new Set(each)]
      .filter((total) => total <= span[1])
      .map((total) => `M${point(game, total)}h0`),
  );
  const best = stops.map(
    (one, game) => `${point(game - 0.5, one.best)} ${point(game + 0.5, one.best)}`,
  );
  const stride = Math.ceil(stops.length / MOST_DATES);
  const key = (look: string, name: string) =>
    html`<span><i class=${look}></i><span .textContent=${name}></span></span>`;
  return html`<figure part="chart" class="stops">
    <figcaption .textContent=${words.term.chart}></figcaption>
    <p class="story" .textContent=${storyOf(words, stops)}></p>
    <div class="chart" dir="ltr" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="each" d=${pupils.join('')} />
        <path class="best" d="M${best.join(' ')}" />
        <path
          class="usual"
          d=${known.length ? `M${known.map(({ game, total }) => point(game, total)).join(' ')}` : ''}
        />
      </svg>
      ${axis(span, 'bottom', words.n)}
      ${dates.map((date, game) => (game % stride ? '' : html`<span class="left" .style=${`left:${across(game)}%`} .textContent=${date}></span>`))}
      ${known.map(({ game, total, isAtLeast }) => dot({ value: total, title: dates[game], look: isAtLeast ? 'at-least' : '' }, across(game), `${up(total)}%`))}
    </div>
    <p class="key" aria-hidden="true">
      ${key('usual', words.term.theClass)} ${key('best', words.term.best)}
      ${key('each', words.term.pupils)}
      ${known.some(({ isAtLeast }) => isAtLeast) ? html`<span .textContent=${words.atLeastMark}></span>` : ''}
    </p>
  </figure>`;
}

function storyOf(words: Words, stops: Stops[]): string {
  const known = stops.filter(({ usual }) => usual);
  if (!known.length) return '';
  const [first, latest] = [known[0], known.at(-1)!].map(
    ({ usual }) => (usual!.isAtLeast ? '≥' : '') + words.n(usual!.total),
  );
  const course = known.length > 1 ? words.term.moved(first, latest) : words.term.sat(first);
  return `${course} ${words.term.bestIs(known.at(-1)!.best)}`;
}
