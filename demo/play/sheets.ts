import { html, nothing, svg } from 'lit';
import type { Words } from './words.js';
import { face } from './faces.js';
import type { RatedGame } from './progress.js';
import { GAMES_RATED, TITLES, ratingOf, titleFor } from './rating.js';
import type { AllOdds } from './rivals.js';
import { LADDER, RIVALS } from './rivals.js';
import type { PlayScene } from './scene.js';

const GAMES_CHARTED = 50;

export function ladder({ words, table, progress, odds, asked, choose, challenge }: PlayScene) {
  return html`<p class="soft" .textContent=${words.oddsAre}></p>
    <ol class="ladder">
      ${LADDER.map((rival) => {
        const wins = progress.wins[rival];
        return html`<li>
          <button aria-current=${rival === table.rival || nothing} @click=${() => choose(rival)}>
            ${face(rival, wins ? 'sulking' : 'calm')}
            <span>
              <b translate="no" .textContent=${RIVALS[rival].name}></b>
              <em .textContent=${wins ? `✓ ${words.beaten(wins)}` : ''}></em>
              <span .textContent=${words.rivals[rival].habit}></span>
            </span>
            <strong .textContent=${odds ? words.percent(odds[rival].best) : '…'}></strong>
          </button>
          ${
            rival === asked
              ? html`<div class="ask" role="alertdialog" aria-label=${words.giveUp}>
                  <b .textContent=${words.giveUp}></b>
                  <button .textContent=${words.no} @click=${() => choose()}></button>
                  <button
                    class="primary"
                    .textContent=${words.yes}
                    @click=${() => challenge(rival)}
                  ></button>
                </div>`
              : ''
          }
        </li>`;
      })}
    </ol>`;
}

/** Each title has a band of equal height, with the best on top. */
function depthOf(rating: number): number {
  const band = TITLES.findIndex(([, most]) => rating <= most);
  const from = TITLES[band - 1]?.[1] ?? 0;
  const to = Math.min(TITLES[band][1], 3 * from || Infinity);
  return (
    (100 * (band + Math.min(0.95, Math.max(0.05, (rating - from) / (to - from))))) / TITLES.length
  );
}

/** The rating after each of the latest games. */
export function courseChart(words: Words, games: RatedGame[], odds: AllOdds) {
  const course = games.map((_, at) => ratingOf(games.slice(0, at + 1), odds)).slice(-GAMES_CHARTED);
  const now = course.at(-1)!;
  const points = course.map(
    (one, at) => `${2 + (96 * at) / Math.max(GAMES_RATED - 1, course.length - 1)} ${depthOf(one)}`,
  );
  return html`<div
    class="course"
    dir="ltr"
    role="img"
    aria-label=${words.course(course.length, words.percent(course[0]), words.percent(now))}
  >
    ${TITLES.map(([title]) => html`<span class=${title === titleFor(now) ? 'now' : ''} .textContent=${words.titles[title]}></span>`)}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d="M${points.join(' ')}" />
      ${points.map((point) => svg`<path class="dot" d="M${point}h0" />`)}
    </svg>
  </div>`;
}

export function rating({ words, progress: { games }, odds }: PlayScene) {
  const how = html`<p class="soft" .textContent=${words.howRated}></p>`;
  if (!odds || !games.length)
    return html`<p .textContent=${odds ? words.noGames : '…'}></p>
      ${how}`;
  const now = ratingOf(games, odds);
  return html`<p class="title" .textContent=${`★ ${words.titles[titleFor(now)]}`}></p>
    <p
      .textContent=${`${words.givenAway(words.percent(now))} ${words.from(Math.min(GAMES_RATED, games.length))}`}
    ></p>
    ${courseChart(words, games, odds)} ${how}`;
}
