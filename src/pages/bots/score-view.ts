import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Mistake } from '../../core/engine/mistakes.js';
import { numberFormat } from '../../core/language/format.js';
import type { Simulated, LastScore } from '../../stored/bots.js';
import { scoreFrame } from '../../ui/charts/map.js';
import { dataTable } from '../../ui/controls/data-table.js';
import { lostBy } from './advice.js';
import { rivalTitle, words } from './page-words.js';
import { playAgainst } from './play-against.js';
import type { RuleFields } from './rules-form.js';
import { meanOf, percent, type Duel, type Exact, type Score } from './scoring.js';

/** Blue and orange stay apart in every common colour blindness. */
const COLOURS = { hold: '#2f7fd1', roll: '#e0700a' };
const MOST_ADVICE = 5;
const MOST_LISTED = 8;

/** Rounds a chance to hundredths of a percentage point. Sums use these whole numbers, so the figures shown add up. */
const hundredths = (chance: number) => Math.round(10_000 * chance);
const points = (count: number) => words.score.points(words.decimal(count / 100));

export const intervalOf = ({ interval }: Duel) =>
  words.score.interval(percent(interval![0]), percent(interval![1]));

export const whySimulated = ({ by, games }: Simulated) =>
  (by === 'chance' ? words.score.usesChance : words.score.varies)(words.number(games));

export function scoreTable(score: Score) {
  const isSimulated = 'by' in score;
  const table = dataTable({
    columns: isSimulated
      ? [words.score.simulatedAgainst, words.score.interval95, words.score.mean]
      : [words.score.against, words.score.starting, words.score.second, words.score.mean],
    rows: score.duels.map((duel) => [
      rivalTitle(duel.rival),
      ...(isSimulated ? [intervalOf(duel)] : [percent(duel.first), percent(duel.second)]),
      percent(meanOf(duel)),
    ]),
  });
  if (isSimulated)
    return html`${table}
      <p .textContent=${whySimulated(score)}></p>`;
  const isEndless = score.duels.some(({ first }) => Number.isNaN(first));
  return html`${table}${isEndless ? html`<p .textContent=${words.score.dash}></p>` : ''}`;
}

export function lastScoreTable(last: LastScore, now: Score) {
  const means = last.duels.map(({ mean }) => mean ?? NaN);
  const change = (at: number) => {
    const count = hundredths(meanOf(now.duels[at])) - hundredths(means[at]);
    if (!count) return count === 0 ? words.score.none : '–';
    return `${count > 0 ? '▲ +' : '▼ −'}${points(Math.abs(count))}`;
  };
  return dataTable({
    columns: [
      words.score.lastAgainst,
      last.isSimulated ? words.score.meanSimulated : words.score.mean,
      words.score.change,
    ],
    rows: last.duels.map(({ rival }, at) => [rivalTitle(rival), percent(means[at]), change(at)]),
  });
}

function adviceList({ total, advice }: NonNullable<Exact['review']>, rival: string) {
  const shown = advice.slice(0, MOST_ADVICE).filter(({ lost }) => hundredths(lost) > 0);
  const rest = shown.reduce((left, { lost }) => left - hundredths(lost), hundredths(total));
  return html`<section>
    <h2 .textContent=${words.score.toChange}></h2>
    <p
      .textContent=${
        hundredths(total)
          ? words.score.shortOfBest(rival, points(hundredths(total)))
          : words.score.asGood(rival)
      }
    ></p>
    <ol>
      ${shown.map(({ text, lost }) => html`<li .textContent=${words.score.costs(text, points(hundredths(lost)))}></li>`)}
    </ol>
    ${shown.length && rest > 0 ? html`<p .textContent=${words.score.restCosts(points(rest))}></p>` : ''}
  </section>`;
}

function mistakeTable(positions: Mistake[]) {
  if (!positions.length) return '';
  const rest = positions.slice(MOST_LISTED);
  return html`<section>
    <h2 .textContent=${words.score.costliest}></h2>
    ${dataTable({
      label: words.score.mistakes,
      columns: words.score.columns,
      rows: positions
        .slice(0, MOST_LISTED)
        .map((one) => [
          ...[one.score, one.opponentScore, one.turnTotal].map(String),
          one.move === 'roll' ? words.score.rolls : words.score.holds,
          numberFormat(words.tag, { minimumSignificantDigits: 2, maximumSignificantDigits: 2 })(
            one.visits,
          ),
          words.finePercent(lostBy(one)),
        ]),
    })}
    <p
      .textContent=${words.score.others(words.number(rest.length), words.finePercent(rest.reduce((sum, one) => sum + lostBy(one), 0)))}
    ></p>
  </section>`;
}

const mistakeMap = (positions: Mistake[], target: number) =>
  html`<section>
    <h2 .textContent=${words.score.where}></h2>
    <p class="legend swatches">
      <span><i .style=${`background:${COLOURS.hold}`}></i> ${words.score.holdsTooSoon}</span>
      <span><i .style=${`background:${COLOURS.roll}`}></i> ${words.score.rollsTooLong}</span>
      <span>${words.score.stronger}</span>
    </p>
    ${scoreFrame(
      words,
      target,
      html`<canvas
        role="img"
        aria-label=${words.score.map}
        width=${target}
        height=${target}
        ${ref((canvas) => canvas && paint(canvas as HTMLCanvasElement, positions, target))}
      ></canvas>`,
    )}
  </section>`;

export function scoreDetails(score: Score, { variant, rules }: RuleFields) {
  if ('by' in score) return html`<p .textContent=${words.score.needsSteady}></p>`;
  const { review, duels, bot } = score;
  return keyed(
    score,
    html`<div class="columns halves">
      ${review ? [adviceList(review, words.rival(duels[0].rival)), mistakeMap(review.positions, rules.target), mistakeTable(review.positions)] : ''}
      ${playAgainst(words.score.yourBot, bot, variant, rules)}
    </div>`,
  );
}

/** Paints one pixel for each pair of scores, in the colour of the wrong move that costs more there. */
function paint(canvas: HTMLCanvasElement, positions: Mistake[], target: number): void {
  const lost = { roll: new Float64Array(target * target), hold: new Float64Array(target * target) };
  for (const one of positions)
    lost[one.move][one.score * target + one.opponentScore] += lostBy(one);
  const sums = lost.roll.map((chance, turn) => chance + lost.hold[turn]);
  const most = sums.reduce((a, b) => Math.max(a, b));
  const context = canvas.getContext('2d')!;
  for (const [turn, sum] of sums.entries()) {
    if (!sum) continue;
    // Every game passes through 0–0, so on a linear scale that pixel would outshine all the others.
    context.globalAlpha = Math.min(1, 1.5 * Math.cbrt(sum / most));
    context.fillStyle = COLOURS[lost.roll[turn] > lost.hold[turn] ? 'roll' : 'hold'];
    context.fillRect(Math.floor(turn / target), target - 1 - (turn % target), 1, 1);
  }
}
