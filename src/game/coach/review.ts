import type { Move } from '../session/moves.js';
import { chanceOf, worthOf, type SolvedGame } from './chances.js';

/** A smaller cost would print as 0.0%. */
export const NOTICEABLE = 0.0005;

export interface Slip {
  move: Move;
  /** Among the game's moves. */
  index: number;
  cost: number;
  holdAt?: number;
}

/** Chances are shown to a tenth of a percent. */
const rounded = (chance: number) => Math.round(1000 * chance) / 1000;

/** The winning chance that a move gave up. `undefined` where there was no choice, or none to judge. */
export function costOf(solved: SolvedGame, { seat, before, dice }: Move): number | undefined {
  if (!before.rolls || (seat !== solved.seat && solved.opponent)) return undefined;
  const { roll, hold } = worthOf(solved, before);
  return Math.max(roll, hold) - (dice ? roll : hold);
}

/** A finished game: the chance before each move and at the end, and what moved it. */
export function review(solved: SolvedGame, moves: Move[]) {
  const positions = [moves[0].before, ...moves.map((move) => move.after)];
  const chances = positions.map((game) => chanceOf(solved, game));
  const decisions = moves.map((move, index) => ({
    move,
    index,
    cost: costOf(solved, move) ?? 0,
  }));
  const slips = costliestTurns(solved, decisions);

  // What each seat's choices did to the chance that is shown: a rival's slip raises it.
  const choices = [0, 1].map((seat) => {
    const own = decisions.filter(({ move }) => move.seat === seat);
    const cost = rounded(own.reduce((sum, { cost }) => sum + cost, 0));
    return seat === solved.seat ? -cost : cost;
  });
  // Only choices and dice move the chance, so the rest was luck. Rounded first, they add up.
  const luck = chances[moves.length] - rounded(chances[0]) - choices[0] - choices[1];
  return { chances, slips, choices, luck };
}

/** The three turns that cost most, each told from its first slip. */
function costliestTurns(solved: SolvedGame, decisions: Slip[]): Slip[] {
  const turns: Slip[] = [];
  let open: Slip | undefined;
  for (const decision of decisions) {
    if (open) {
      open.cost += decision.cost;
    } else if (decision.cost >= NOTICEABLE) {
      open = { ...decision, holdAt: totalToHoldAt(solved, decision.move) };
      turns.push(open);
    }
    if (decision.move.outcome) open = undefined;
  }
  return turns.sort((a, b) => b.cost - a.cost).slice(0, 3);
}

/** The nearest total at which Hold becomes the better move. `undefined` if it never does. */
function totalToHoldAt(solved: SolvedGame, { before, dice }: Move): number | undefined {
  const holds = (turnTotal: number) => {
    const { roll, hold } = worthOf(solved, { ...before, turnTotal });
    return hold >= roll;
  };
  const toWin = before.rules.target - before.scores[before.current];
  let total = before.turnTotal;
  if (dice) while (total > 1 && holds(total - 1)) total--;
  else while (total < toWin && !holds(total)) total++;
  return total < toWin ? total : undefined;
}
