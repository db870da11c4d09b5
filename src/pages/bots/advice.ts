import type { Mistake } from '../../core/engine/mistakes.js';
import type { Strategy } from '../../core/engine/strategies.js';

/** One kind of mistake in one part of the game. Every mistake is in exactly one. */
export interface Advice {
  /** Such as "With both scores under 30 you hold 6 too soon". */
  text: string;
  /** The chance of winning that it gives up over a whole game. */
  lost: number;
}

export const lostBy = ({ visits, cost }: Mistake) => visits * cost;

/** The parts of the game, as a bot could test for them. */
function partOf(score: number, opponentScore: number, target: number): string {
  const [early, gap, late] = [0.3, 0.15, 0.7].map((share) => Math.ceil(share * target));
  if (opponentScore >= late) return `When your opponent has ${late} or more`;
  if (score >= late) return `When you have ${late} or more, and your opponent has not,`;
  if (score < early && opponentScore < early) return `With both scores under ${early}`;
  if (score - opponentScore >= gap) return `In mid-game, ${gap} or more ahead,`;
  if (opponentScore - score >= gap) return `In mid-game, ${gap} or more behind,`;
  return 'In mid-game, with the scores close,';
}

/** A turn's mistakes of one kind: the earliest that it holds, or the latest that it rolls. */
interface Habit {
  edge: Mistake;
  lost: number;
}

function habitsIn(mistakes: Mistake[], target: number): Habit[] {
  const habits = new Map<number, Habit>();
  for (const mistake of mistakes) {
    const { score, opponentScore, turnTotal, move } = mistake;
    const key = 2 * (score * target + opponentScore) + Number(move === 'hold');
    const habit = habits.get(key) ?? { edge: mistake, lost: 0 };
    if (move === 'hold' ? turnTotal < habit.edge.turnTotal : turnTotal > habit.edge.turnTotal)
      habit.edge = mistake;
    habit.lost += lostBy(mistake);
    habits.set(key, habit);
  }
  return [...habits.values()];
}

/** How many points lie between where the bot stops and where it should. `undefined` if it should not stop. */
function missOf(
  { score, opponentScore, turnTotal, move }: Mistake,
  best: Strategy,
  target: number,
): number | undefined {
  const holds = (total: number) =>
    best({ score, opponentScore, turnTotal: total, rolls: 1, target }) === 'hold';
  let total = turnTotal;
  if (move === 'roll') {
    while (total > 1 && holds(total - 1)) total--;
    return turnTotal + 1 - total;
  }
  while (score + total < target && !holds(total)) total++;
  return score + total < target ? total - turnTotal : undefined;
}

/** The costliest first. */
export function adviceOn(mistakes: Mistake[], best: Strategy, target: number): Advice[] {
  const groups = new Map<string, { lost: number; weightedMiss: number }>();
  for (const { edge, lost } of habitsIn(mistakes, target)) {
    const miss = missOf(edge, best, target);
    let fault = edge.move === 'hold' ? 'hold # too soon' : 'roll # too long';
    if (miss === undefined) fault = 'hold where it is best to roll for the win';
    const text = `${partOf(edge.score, edge.opponentScore, target)} you ${fault}`;
    const group = groups.get(text) ?? { lost: 0, weightedMiss: 0 };
    groups.set(text, {
      lost: group.lost + lost,
      weightedMiss: group.weightedMiss + lost * (miss ?? 0),
    });
  }
  return [...groups]
    .map(([text, { lost, weightedMiss }]) => ({
      text: text.replace('#', String(Math.round(weightedMiss / lost))),
      lost,
    }))
    .sort((a, b) => b.lost - a.lost);
}
