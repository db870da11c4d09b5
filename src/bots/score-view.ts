import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Strategy } from '../engine/strategies.js';
import '../game/index.js';
import { dataTable } from '../ui/data-table.js';
import type { RuleFields } from './rules-form.js';
import { percent, worstOf, type Score } from './scoring.js';

export interface Scored extends Score {
  bot: Strategy;
}

/** Blue and orange stay apart in every common colour blindness. */
const COLOURS = { hold: '#2f7fd1', roll: '#e0700a' };
/** A mistake of this cost or more has the full colour. */
const GRAVE = 0.1;

export const scoreTable = ({ duels }: Scored) =>
  dataTable({
    columns: ['Your chance against', 'Starting', 'Second', 'Mean'],
    rows: duels.map(({ rival, first, second }) => [
      rival,
      ...[first, second, (first + second) / 2].map(percent),
    ]),
  });

export function scoreDetails(scored: Scored, { variant, rules, preset }: RuleFields) {
  const { duels, mistakes, bot } = scored;
  const { target } = rules;
  const worst = worstOf(mistakes, 8).map(
    ({ position: { score, opponentScore, turnTotal }, move, cost }) => [
      `${score} to ${opponentScore}`,
      String(turnTotal),
      move === 'roll' ? 'Rolls' : 'Holds',
      percent(cost),
    ],
  );
  const hasOwnDice = !preset.fixed.length;
  return keyed(
    scored,
    html`<div class="columns">
      <section>
        <h2>Where it differs from the best reply to ${duels[0].rival.toLowerCase()}</h2>
        <p class="legend">
          <span><i .style=${`background:${COLOURS.hold}`}></i> Holds too soon</span>
          <span><i .style=${`background:${COLOURS.roll}`}></i> Rolls too long</span>
          <span>Stronger colour costs more.</span>
        </p>
        <div class="map">
          <span>Opponent's score, 0 to ${target - 1}</span>
          <canvas
            role="img"
            aria-label="Map of mistakes by score. The table lists the worst."
            width=${target}
            height=${target}
            ${ref((canvas) => canvas && paint(canvas as HTMLCanvasElement, mistakes))}
          ></canvas>
          <span>Bot's score, 0 to ${target - 1}</span>
        </div>
      </section>
      <section>
        <h2>The mistakes that cost most</h2>
        ${
          worst.length
            ? dataTable({
                label: 'Mistakes',
                columns: ['Scores', 'Turn total', 'Your bot', 'Chance lost'],
                rows: worst,
              })
            : html`<p>There are none.</p>`
        }
      </section>
      <section>
        <h2>Play against it</h2>
        <pig-dice
          players="You, Your bot:computer"
          storage-key=""
          computer-delay="600"
          .variant=${variant}
          .target=${target}
          .bust=${hasOwnDice ? rules.bust : null}
          .faces=${hasOwnDice ? rules.faces : null}
          .computerStrategy=${bot}
        ></pig-dice>
      </section>
    </div>`,
  );
}

function paint(canvas: HTMLCanvasElement, mistakes: Score['mistakes']): void {
  const context = canvas.getContext('2d')!;
  for (const { position, move, cost } of mistakes.filter((one) => !!one)) {
    context.globalAlpha = Math.min(1, 0.1 + Math.sqrt(cost / GRAVE));
    context.fillStyle = COLOURS[move];
    context.fillRect(position.score, position.target - 1 - position.opponentScore, 1, 1);
  }
}
