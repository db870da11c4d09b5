import { sum } from 'd3-array';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Figure } from '../charts/figure.js';
import { turnChart } from '../charts/turn.js';
import { diceRow, invitation, secondsFor } from './dice-row.js';
import { MOST_PILES, piles, type Pile } from './piles.js';
import type { PictureScene } from './scene.js';

export interface PlayedTurn {
  rolls: number[][];
  points: number;
}

/** Throws dice as `throwDice` does, and adds each roll to `rolls`. */
export const keeping = (rolls: number[][], throwDice: () => number[]) => () => {
  const dice = throwDice();
  rolls.push(dice);
  return dice;
};

/** The latest turn die by die, and then what it banked. `turns` counts them, so that each plays once. */
export const turnRow = (scene: PictureScene, turns: number, latest?: PlayedTurn) =>
  keyed(
    turns,
    latest
      ? diceRow(scene, {
          rolls: latest.rolls,
          result: scene.words.number(latest.points),
          thrown: 'all',
        })
      : invitation(scene),
  );

/** Piles whose latest chip falls once its turn has been played out. */
export const turnPiles = (
  { words }: PictureScene,
  all: Pile[],
  turns: number,
  latest?: PlayedTurn,
) =>
  html`<div class="after-turn" .style=${`--wait:${secondsFor(latest?.rolls.length ?? 0) + 0.1}s`}>
    ${piles(words, all, turns)}
  </div>`;

const pileFor = ({ words }: PictureScene, points: number) => ({
  name: words.number(points),
  tone: points ? 'blue' : 'orange',
});

/** The turns that were played, piled up by what each banked. `least` is a pile to show before any has. */
export function playedTurns(
  scene: PictureScene & { revealed: boolean },
  counts: Map<number, number>,
  { latest, exact, least }: { latest?: PlayedTurn; exact?: Map<number, number>; least?: number },
): Figure {
  const chart = turnChart(scene, exact, counts);
  const turns = sum(counts.values());
  const banked = [...new Set([0, least ?? 0, ...counts.keys(), ...(exact?.keys() ?? [])])];
  const row = turnRow(scene, turns, latest);
  if (banked.length > MOST_PILES) return { ...chart, picture: [row, chart.picture] };
  const all = banked
    .sort((a, b) => a - b)
    .map((points) => ({
      ...pileFor(scene, points),
      count: counts.get(points) ?? 0,
      expected: exact && turns >= 10 ? turns * (exact.get(points) ?? 0) : undefined,
      isLatest: points === latest?.points,
    }));
  return { ...chart, picture: [row, turnPiles(scene, all, turns, latest), axisLabel(scene)] };
}

/** How a hundred turns would pile up, if each result came exactly as often as it should. */
export function exactTurns(scene: PictureScene, exact: Map<number, number>, name: string): Figure {
  const { words } = scene;
  const chart = turnChart({ words, revealed: true }, exact, undefined, name);
  if (exact.size > MOST_PILES) return chart;
  const all = [...exact]
    .sort(([a], [b]) => a - b)
    .map(([points, chance]) => ({
      ...pileFor(scene, points),
      count: 100 * chance,
      text: words.percent(chance),
    }));
  return { ...chart, picture: [piles(words, all), axisLabel(scene)] };
}

const axisLabel = ({ words }: PictureScene) =>
  html`<p class="under" .textContent=${words.turn.points}></p>`;
