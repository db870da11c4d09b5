import { checkFunction } from './checks.js';
import { TIE } from './exact/side.js';
import { SHELF, TurnBook } from './exact/turn-book.js';
import { turnVisits } from './exact/visits.js';
import { rollChancesOf, usualThreshold } from './odds.js';
import { fullRules, type Rules } from './rules.js';
import { solve } from './solve.js';
import { holdAt, type Strategy } from './strategies.js';
import { turnWalker } from './turn.js';
import { between, inSlices, type Steps, type Work } from './work.js';

export interface Mistake {
  score: number;
  opponentScore: number;
  turnTotal: number;
  move: 'roll' | 'hold';
  /** How many times this position comes up in an average game. */
  visits: number;
  /** The chance of winning that it gives up each time. */
  cost: number;
}

export interface Mistakes {
  /** The best reply's chance less the strategy's, when it starts. */
  total: number;
  /** Sorted by visits times cost, largest first. Those products add up to `total`. */
  positions: Mistake[];
}

/** Where a strategy falls short of the best reply to `opponent`, who by default holds at the break-even total. */
export async function mistakes(
  strategy: Strategy,
  rules?: Rules,
  options?: Work & { opponent?: Strategy },
): Promise<Mistakes> {
  const { total, positions } = await mistakesWithBestReply(strategy, rules, options);
  return { total, positions };
}

/** Works like `mistakes`, and also returns the best reply so that the caller need not solve again. */
export async function mistakesWithBestReply(
  strategy: Strategy,
  rules?: Rules,
  options: Work & { opponent?: Strategy } = {},
): Promise<Mistakes & { bestReply: Strategy }> {
  const checked = fullRules(rules);
  const { target } = checked;
  const { signal, onProgress = () => {}, opponent = holdAt(usualThreshold(checked)) } = options;
  checkFunction('onProgress', onProgress);
  const odds = rollChancesOf(checked);
  const walk = turnWalker(strategy, odds, target);
  const best = await solve(checked, {
    signal,
    opponent,
    onProgress: (done) => onProgress(done / 4),
  });
  const positions: Mistake[] = [];

  function noteTurn(score: number, opponentScore: number, turns: number): void {
    // A strategy that counts its rolls comes to one total several times.
    const byTotal = new Map<number, Mistake>();
    const noting = (move: Mistake['move']) => (turnTotal: number, chance: number) => {
      if (!turnTotal) return;
      const worth = best.moves(score, opponentScore, turnTotal);
      const cost = Math.max(worth.roll, worth.hold) - worth[move];
      if (cost <= TIE) return;
      const visits = turns * chance + (byTotal.get(turnTotal)?.visits ?? 0);
      byTotal.set(turnTotal, { score, opponentScore, turnTotal, move, visits, cost });
    };
    walk({ score, opponentScore, turnTotal: 0, rolls: 0, target }, noting('hold'), noting('roll'));
    positions.push(...byTotal.values());
  }

  function* steps(): Steps<number> {
    const [own, other] = [strategy, opponent].map((one) => new TurnBook(one, odds, target));
    yield* between(0.25, 0.45, own.write(SHELF / 2));
    yield* between(0.45, 0.55, other.write(SHELF / 2));
    const { visits, winChance } = yield* between(0.55, 0.7, turnVisits([own, other], odds, target));
    for (const [cell, turns] of visits.entries()) {
      if (turns) noteTurn(Math.floor(cell / target), cell % target, turns);
      yield 0.7 + (0.3 * cell) / visits.length;
    }
    return winChance;
  }

  const winChance = await inSlices(steps(), { signal, onProgress });
  return {
    total: positions.length ? Math.max(0, best.winChance(0, 0, 0) - winChance) : 0,
    positions: positions.sort((a, b) => b.visits * b.cost - a.visits * a.cost),
    bestReply: best.strategy,
  };
}
