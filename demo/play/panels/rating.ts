import { html, svg } from 'lit';
import { ratedGames } from '../progress.js';
import { GAMES_RATED, TITLES, ratingOf, titleFor, type Rated } from '../rating.js';
import { placeAmongTitles } from './parts.js';
import { PlayPanel } from './play-panel.js';

const GAMES_CHARTED = 50;

/** How far down the chart a rating is, as a percentage. Each title has a band of equal height. */
function depthOf(rating: number): number {
  const band = TITLES.findIndex(([, most]) => rating <= most);
  const from = TITLES[band - 1]?.[1] ?? 0;
  const to = Math.min(TITLES[band][1], 3 * from || Infinity);
  const within = Math.min(0.85, Math.max(0.15, (rating - from) / (to - from)));
  return (100 * (band + within)) / TITLES.length;
}

/** The player's title and its course, or how far off the first title is. */
export class PlayRating extends PlayPanel {
  protected override render() {
    const { words, progress } = this.scene;
    const games = ratedGames(progress);
    const rating = ratingOf(games);
    const meaning = html`<p .textContent=${words.meaning}></p>`;
    return html`<p class="standing">${placeAmongTitles(words, games)}</p>
      ${rating === undefined ? '' : html`<p class="soft" .textContent=${words.from(Math.min(GAMES_RATED, games.length))}></p>`}
      ${meaning} ${this.#titles(rating)} ${rating === undefined ? '' : this.#course(games)}`;
  }

  #titles(rating?: number) {
    const { words } = this.scene;
    return html`<dl class="titles">
      ${TITLES.map(
        ([title, most], at) =>
          html`<div class=${rating !== undefined && titleFor(rating) === title ? 'now' : ''}>
            <dt .textContent=${words.titles[title]}></dt>
            <dd
              .textContent=${most < Infinity ? words.upTo(words.tenths(most)) : words.over(words.tenths(TITLES[at - 1][1]))}
            ></dd>
          </div>`,
      )}
    </dl>`;
  }

  /** The rating after each game since the first title. */
  #course(games: Rated[]) {
    const { words } = this.scene;
    const course = games
      .flatMap((_, at) => ratingOf(games.slice(0, at + 1)) ?? [])
      .slice(-GAMES_CHARTED);
    const now = course.at(-1)!;
    const points = course.map(
      (one, at) =>
        `${2 + (96 * at) / Math.max(GAMES_RATED - 1, course.length - 1)} ${depthOf(one)}`,
    );
    return html`<div
      class="course"
      dir="ltr"
      role="img"
      aria-label=${words.course(words.tenths(course[0]), words.tenths(now))}
    >
      ${TITLES.map(([title]) => html`<span class=${title === titleFor(now) ? 'now' : ''} .textContent=${words.titles[title]}></span>`)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d="M${points.join(' ')}" />
        ${points.map((point) => svg`<path class="dot" d="M${point}h0" />`)}
      </svg>
    </div>`;
  }
}
