import { html } from 'lit';
import type { PlayedGame } from '../../../src/stored/site.js';
import { ownSeat } from '../games/my-games.js';
import type { Words } from '../words.js';
import { chanceChart } from './chart.js';
import { scoreIn, whatWasBest, whatWasChosen } from './parts.js';
import type { Line } from '../coach/review.js';

/** Two costs that differ by less than this are shown alike. */
const AS_GOOD = 0.1;

/** A challenge's two games side by side: who chose better, and where they parted. */
export function comparison(
  words: Words,
  game: PlayedGame,
  lines: Line[],
  showsSender: boolean,
  show: (showsSender: boolean, index?: number) => void,
) {
  const { challenge: say } = words;
  const seat = ownSeat(game);
  const friend = game.sender!.name || say.friend;
  const [own, sent] = lines;
  const [ownCost, sentCost] = lines.map(({ review }) => review?.points[seat] ?? 0);
  const better = ownCost < sentCost ? say.youChoseBetter : say.choseBetter(friend);
  // Both had the same dice, so the games are alike until one held where the other rolled.
  const parting = own.steps.findIndex(
    ({ dice }, at) => dice.length !== sent.steps[at]?.dice.length,
  );
  const verdicts = lines.map(({ review }) => review?.verdicts[parting]);
  const wrong = verdicts.find((one) => one?.points);
  const parted = () =>
    [
      say.parted(own.steps[parting].turn),
      verdicts[0] && whatWasChosen(words, verdicts[0].choice),
      words.steps.chose(friend, own.steps[parting].dice.length ? words.hold : words.roll),
      wrong && whatWasBest(words, wrong.holdAt),
    ]
      .filter(Boolean)
      .join(' ');
  const column = ({ steps, review }: Line, at: number) => {
    const { scores, winner } = steps.at(-1)!.after;
    return html`<div>
      <button aria-pressed=${showsSender === !!at} @click=${() => show(!!at)}>
        <bdi translate="no" .textContent=${at ? friend : words.you}></bdi>
        <b
          .textContent=${`${winner === seat ? words.games.won : words.games.lost} ${scoreIn({ ...game, scores: [...scores] }, words)}`}
        ></b>
        <span
          class="soft"
          .textContent=${review ? words.turnCost(words.tenths(review.points[seat])) : ''}
        ></span>
      </button>
      ${review ? chanceChart(words, review.chances) : ''}
    </div>`;
  };
  return html`<h2
      tabindex="-1"
      .textContent=${!own.review ? say.compare : Math.abs(ownCost - sentCost) < AS_GOOD ? say.asWell : better}
    ></h2>
    <div class="both">${lines.map(column)}</div>
    ${
      parting < 0
        ? html`<p .textContent=${say.neverParted}></p>`
        : html`<button
            class="parting"
            .textContent=${parted()}
            @click=${() => show(showsSender, parting)}
          ></button>`
    }`;
}
