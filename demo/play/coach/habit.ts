import { greatest, sum } from 'd3-array';
import type { Solution } from '../../../src/core/engine/index.js';
import { bestMoveAt, pointsIn, worstChoiceIn, type JudgedTurn } from './cost.js';
import { choicesIn, type Choice, type Move, type Turn } from './turns.js';

/** The kinds of position in which a habit can live. They overlap, and `anywhere` holds them all. */
export const SITUATIONS = {
  behind: ({ score, opponentScore }: Turn) => opponentScore - score >= 20,
  ahead: ({ score, opponentScore }: Turn) => score - opponentScore >= 20,
  level: ({ score, opponentScore }: Turn) => Math.abs(score - opponentScore) < 20,
  rivalNear: ({ opponentScore }: Turn) => opponentScore >= 70,
  near: ({ score }: Turn) => score >= 60,
  anywhere: () => true,
};

export type Situation = keyof typeof SITUATIONS;

/** What must be seen before a mistake is called a habit, and not a slip. */
const EVIDENCE = {
  turns: 6,
  games: 3,
  /** The share of the player's holds that came too soon, or of the right moments to hold that they passed. */
  shareOfTests: 1 / 3,
  pointsPerGame: 0.5,
};

/** A situation is named only if it has this share of the loss, and this much more of the loss than of the play. */
const STANDS_OUT = { share: 0.6, excess: 0.25 };

export interface Habit {
  /** The move that the player makes too readily. */
  move: Move;
  situation: Situation;
  /** Its share of all the points that the player gave away. */
  share: number;
  /** Its costliest case. */
  example: Choice;
}

/** The one thing that costs a player most, or `undefined` until there is evidence of one. */
export function habitIn(games: JudgedTurn[][], perfect: Solution): Habit | undefined {
  const allPoints = pointsIn(games.flat());
  const habits = (['hold', 'roll'] as const).flatMap((move) => {
    const found = findingsOf(games, move, perfect);
    const everywhere = found.find(({ situation }) => situation === 'anywhere')!;
    const excess = ({ points, chances }: Finding) =>
      points / everywhere.points - chances / everywhere.chances;
    const proven = found.filter(({ isProven }) => isProven);
    const narrow = proven.filter(
      (one) =>
        one.points >= STANDS_OUT.share * everywhere.points && excess(one) >= STANDS_OUT.excess,
    );
    return greatest(narrow, excess) ?? proven.filter((one) => one === everywhere);
  });
  const costliest = greatest(habits, ({ points }) => points);
  if (!costliest) return undefined;
  const { move, situation, points, example } = costliest;
  return { move, situation, share: points / allPoints, example: example! };
}

type Finding = ReturnType<typeof findingsOf>[number];

/** For each situation: how often `move` could have been a mistake, how often it was, and its cost. */
function findingsOf(games: JudgedTurn[][], move: Move, perfect: Solution) {
  const tempting = games.flatMap((turns, game) =>
    turns.flatMap((turn) => {
      const choices = choicesIn(turn);
      if (choices.every((choice) => bestMoveAt(perfect, choice) === move)) return [];
      const lost = turn.lost.map((points, at) => (choices[at].move === move ? points : 0));
      return { ...turn, lost, game };
    }),
  );
  return Object.entries(SITUATIONS).map(([situation, applies]) => {
    const chances = tempting.filter(applies);
    const wrong = chances.filter(({ lost }) => sum(lost) > 0);
    // A turn that a 1 ended early says nothing about when the player would have held.
    const tests = chances.filter(({ held }) => held || move === 'roll');
    const points = pointsIn(wrong);
    return {
      move,
      situation: situation as Situation,
      chances: chances.length,
      points,
      example: greatest(
        wrong.map((turn) => worstChoiceIn(turn)!),
        ({ lost }) => lost,
      ),
      isProven:
        wrong.length >= Math.max(EVIDENCE.turns, EVIDENCE.shareOfTests * tests.length) &&
        new Set(wrong.map(({ game }) => game)).size >= EVIDENCE.games &&
        points >= EVIDENCE.pointsPerGame * games.length,
    };
  });
}
