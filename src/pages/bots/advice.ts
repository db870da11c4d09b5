import type { Mistake } from '../../core/engine/mistakes.js';
import type { Strategy } from '../../core/engine/strategies.js';
import { words } from './page-words.js';

/** Sums up one kind of mistake in one part of the game. No mistake is counted in two pieces of advice. */
export interface Advice {
  /** Such as "With both scores under 30 you hold 6 too soon". */
  text: string;
  /** The chance of winning that these mistakes cost over a whole game. */
  lost: number;
}

export const lostBy = ({ visits, cost }: Mistake) => visits * cost;

/** Names the part of the game, in terms that a student can turn into an `if`. */
function partOf(score: number, opponentScore: number, target: number): string {
  const { advice: say } = words;
  const [early, gap, late] = [0.3, 0.15, 0.7].map((share) => Math.ceil(share * target));
  if (opponentScore >= late) return say.theyNear(late);
  if (score >= late) return say.youNear(late);
  if (score < early && opponentScore < early) return say.early(early);
  if (score - opponentScore >= gap) return say.ahead(gap);
  if (opponentScore - score >= gap) return say.behind(gap);
  return say.close;
}

/** All the wrong holds, or all the wrong rolls, that a bot makes at one pair of scores. */
interface Habit {
  /** The earliest wrong hold, or the latest wrong roll. */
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

/** Gives how many points too soon or too late the bot holds, or `undefined` if it should roll for the win. */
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

/** Groups the mistakes into advice, with the costliest first. */
export function adviceOn(mistakes: Mistake[], best: Strategy, target: number): Advice[] {
  const groups = new Map<string, { lost: number; weightedMiss: number }>();
  for (const { edge, lost } of habitsIn(mistakes, target)) {
    const miss = missOf(edge, best, target);
    let fault = edge.move === 'hold' ? words.advice.tooSoon : words.advice.tooLong;
    if (miss === undefined) fault = words.advice.notForTheWin;
    const text = `${partOf(edge.score, edge.opponentScore, target)} ${fault}`;
    const group = groups.get(text) ?? { lost: 0, weightedMiss: 0 };
    groups.set(text, {
      lost: group.lost + lost,
      weightedMiss: group.weightedMiss + lost * (miss ?? 0),
    });
  }
  return [...groups]
    .map(([text, { lost, weightedMiss }]) => ({
      text: text.replace('#', words.n(Math.round(weightedMiss / lost))),
      lost,
    }))
    .sort((a, b) => b.lost - a.lost);
}
