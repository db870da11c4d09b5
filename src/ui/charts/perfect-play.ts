import { rollChancesOf } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import { solve } from '../../core/engine/solve.js';
import type { Strategy } from '../../core/engine/strategies.js';
import type { Work } from '../../core/engine/work.js';
import { range, repeat } from '../../core/state/repeat.js';
import type { Cell } from './map.js';

/** Turn totals in a row that all get the same move. */
interface Stretch {
  holds: boolean;
  first: number;
  last: number;
}

export type PerfectPlay = Awaited<ReturnType<typeof perfectPlay>>;

/** The lowest turn total at which a strategy holds, at `score * target + opponentScore`. 0 stands for never. */
export async function firstHoldsOf(
  strategy: Strategy,
  rules: FullRules,
  work: Required<Work>,
): Promise<Uint16Array> {
  const { target } = rules;
  const reachable = reachableTotals(rules);
  const firstHolds = new Uint16Array(target * target);
  await repeat(firstHolds.length, (index) => {
    const [score, opponentScore] = [Math.floor(index / target), index % target];
    const first = reachable.find(
      (turnTotal) =>
        score + turnTotal >= target ||
        strategy({ score, opponentScore, turnTotal, rolls: 1, target }) === 'hold',
    );
    if (first && score + first < target) firstHolds[index] = first;
  })(work);
  return firstHolds;
}

/** Solves the game, and maps where the solution first holds. */
export async function perfectPlay(rules: FullRules, { signal, onProgress }: Required<Work>) {
  const { target } = rules;
  const solution = await solve(rules, { signal, onProgress: (done) => onProgress(done / 2) });
  const reachable = reachableTotals(rules);
  const holds = ([score, opponentScore]: Cell, turnTotal: number) =>
    solution.strategy({ score, opponentScore, turnTotal, rolls: 1, target }) === 'hold';
  const cellAt = (index: number): Cell => [Math.floor(index / target) % target, index % target];

  const firstHolds = await firstHoldsOf(solution.strategy, rules, {
    signal,
    onProgress: (done) => onProgress((1 + done) / 2),
  });

  /** The turn totals at which there is a choice to make. */
  const totalsAt = ([score]: Cell) => reachable.filter((total) => score + total < target);

  function stretchesAt(cell: Cell): Stretch[] {
    const stretches: Stretch[] = [];
    for (const total of totalsAt(cell)) {
      const open = stretches.at(-1);
      if (open?.holds === holds(cell, total)) open.last = total;
      else stretches.push({ holds: holds(cell, total), first: total, last: total });
    }
    return stretches;
  }

  return { solution, firstHolds, holds, cellAt, totalsAt, stretchesAt };
}

export const rollsAgain = (stretches: Stretch[]) => stretches.slice(1).some(({ holds }) => !holds);

export function reachableTotals(rules: FullRules): number[] {
  const { gains } = rollChancesOf(rules);
  const reached = new Set([0]);
  for (const total of range(1, rules.target)) {
    if (gains.some((gain) => reached.has(total - gain))) reached.add(total);
  }
  reached.delete(0);
  return [...reached];
}
