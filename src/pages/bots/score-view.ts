import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Simulated, LastScore } from '../../stored/bots.js';
import { scoreFrame } from '../../ui/charts/map.js';
import type { Mistake } from '../../core/engine/mistakes.js';
import { dataTable } from '../../ui/controls/data-table.js';
import { lostBy } from './advice.js';
import { words } from './chart-words.js';
import { playAgainst } from './play-against.js';
import type { RuleFields } from './rules-form.js';
import { meanOf, percent, type Duel, type Exact, type Score } from './scoring.js';

/** Blue and orange stay apart in every common colour blindness. */
const COLOURS = { hold: '#2f7fd1', roll: '#e0700a' };
const MOST_ADVICE = 5;
const MOST_LISTED = 8;

/** Rounds a chance to hundredths of a percentage point. Sums use these whole numbers, so the figures shown add up. */
const hundredths = (chance: number) => Math.round(10_000 * chance);
const points = (count: number) => `${(count / 100).toFixed(2)} points`;

export const intervalOf = ({ interval }: Duel) => interval!.map(percent).join(' to ');

export const whySimulated = ({ by, games }: Simulated) =>
  `It ${by === 'chance' ? 'uses chance' : 'does not always answer a position in the same way'}, so its score is simulated, over ${words.number(games)} games against each rival.`;

export function scoreTable(score: Score) {
  const isSimulated = 'by' in score;
  const table = dataTable({
    columns: isSimulated
      ? ['Simulated chance against', '95% interval', 'Mean']
      : ['Your chance against', 'Starting', 'Second', 'Mean'],
    rows: score.duels.map((duel) => [
      duel.rival,
      ...(isSimulated ? [intervalOf(duel)] : [percent(duel.first), percent(duel.second)]),
      percent(meanOf(duel)),
    ]),
  });
  if (isSimulated)
    return html`${table}
      <p .textContent=${whySimulated(score)}></p>`;
  const isEndless = score.duels.some(({ first }) => Number.isNaN(first));
  return html`${table}${isEndless ? html`<p>Where there is a dash, the games almost never end.</p>` : ''}`;
}

export function lastScoreTable(last: LastScore, now: Score) {
  const means = last.duels.map(({ mean }) => mean ?? NaN);
  const change = (at: number) => {
    const count = hundredths(meanOf(now.duels[at])) - hundredths(means[at]);
    if (!count) return count === 0 ? 'None' : '–';
    return `${count > 0 ? '▲ +' : '▼ −'}${points(Math.abs(count))}`;
  };
  return dataTable({
    columns: ['Last score against', last.isSimulated ? 'Mean, simulated' : 'Mean', 'Change'],
    rows: last.duels.map(({ rival }, at) => [rival, percent(means[at]), change(at)]),
  });
}

function adviceList({ total, advice }: NonNullable<Exact['review']>, rival: string) {
  const shown = advice.slice(0, MOST_ADVICE).filter(({ lost }) => hundredths(lost) > 0);
  const rest = shown.reduce((left, { lost }) => left - hundredths(lost), hundredths(total));
  return html`<section>
    <h2>What to change</h2>
    <p
      .textContent=${
        hundredths(total)
          ? `When it starts against ${rival}, your bot is ${points(hundredths(total))} of winning chance short of the best.`
          : `Nothing. Against ${rival}, your bot is as good as any can be.`
      }
    ></p>
    <ol>
      ${shown.map(({ text, lost }) => html`<li .textContent=${`${text}, which costs ${points(hundredths(lost))}.`}></li>`)}
    </ol>
    ${shown.length && rest > 0 ? html`<p .textContent=${`All the rest costs ${points(rest)}.`}></p>` : ''}
  </section>`;
}

function mistakeTable(positions: Mistake[]) {
  if (!positions.length) return '';
  const rest = positions.slice(MOST_LISTED);
  return html`<section>
    <h2>The single mistakes that cost most</h2>
    ${dataTable({
      label: 'Mistakes',
      columns: [
        'Your score',
        'Their score',
        'Turn total',
        'Your bot',
        'Times a game',
        'Chance lost a game',
      ],
      rows: positions
        .slice(0, MOST_LISTED)
        .map((one) => [
          ...[one.score, one.opponentScore, one.turnTotal].map(String),
          one.move === 'roll' ? 'Rolls' : 'Holds',
          one.visits.toPrecision(2),
          words.finePercent(lostBy(one)),
        ]),
    })}
    <p
      .textContent=${`The other ${words.number(rest.length)} lose ${words.finePercent(rest.reduce((sum, one) => sum + lostBy(one), 0))} in all.`}
    ></p>
  </section>`;
}

const mistakeMap = (positions: Mistake[], target: number) =>
  html`<section>
    <h2>Where it loses that</h2>
    <p class="legend swatches">
      <span><i .style=${`background:${COLOURS.hold}`}></i> Holds too soon</span>
      <span><i .style=${`background:${COLOURS.roll}`}></i> Rolls too long</span>
      <span>Stronger colour costs more.</span>
    </p>
    ${scoreFrame(
      words,
      target,
      html`<canvas
        role="img"
        aria-label="Map of mistakes by score. The advice sums it up."
        width=${target}
        height=${target}
        ${ref((canvas) => canvas && paint(canvas as HTMLCanvasElement, positions, target))}
      ></canvas>`,
    )}
  </section>`;

export function scoreDetails(score: Score, { variant, rules }: RuleFields) {
  if ('by' in score)
    return html`<p>
      Advice, and a game against it, need a bot that always gives one position the same answer.
    </p>`;
  const { review, duels, bot } = score;
  return keyed(
    score,
    html`<div class="columns halves">
      ${review ? [adviceList(review, duels[0].rival.toLowerCase()), mistakeMap(review.positions, rules.target), mistakeTable(review.positions)] : ''}
      ${playAgainst('Your bot', bot, variant, rules)}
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
