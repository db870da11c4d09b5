import type { Chances } from '../engine/duel.js';
import { league } from '../engine/league.js';
import { oddsOf, suitsKeepPace, usualThreshold } from '../engine/odds.js';
import type { FullRules } from '../engine/rules.js';
import { solve } from '../engine/solve.js';
import { holdAt, keepPace, type Position, type Strategy } from '../engine/strategies.js';
import { turnWalker } from '../engine/turn.js';
import { inSlices, type Steps, type Work } from '../engine/work.js';

export interface Duel extends Chances {
  rival: string;
}

export interface Mistake {
  position: Position;
  move: 'roll' | 'hold';
  /** The winning chance that it gives up there. */
  cost: number;
}

export interface Score {
  duels: Duel[];
  /** The worst mistake in the turn at `score * target + opponentScore`, against the first rival. */
  mistakes: (Mistake | undefined)[];
}

/** Closer than this is a tie. */
const NEGLIGIBLE = 1e-9;

export async function scoreBot(bot: Strategy, rules: FullRules, work: Work): Promise<Score> {
  const threshold = usualThreshold(rules);
  const rivals = new Map([[`Hold at ${threshold}`, holdAt(threshold)]]);
  if (suitsKeepPace(rules)) rivals.set('Keep pace', keepPace);
  rivals.set('Optimal play', (await solve(rules, work)).strategy);
  const { first } = await league([bot, ...rivals.values()], rules, work);
  const duels = [...rivals.keys()].map((rival, at) => ({
    rival,
    first: first[0][at + 1],
    second: 1 - first[at + 1][0],
  }));

  const { moves } = await solve(rules, { ...work, opponent: holdAt(threshold) });
  const { target } = rules;
  const mistakes = Array<Mistake | undefined>(target * target);
  const watched: Strategy = (position) => {
    const { score, opponentScore, turnTotal } = position;
    const move = bot(position);
    const worth = moves(score, opponentScore, turnTotal);
    const cost = Math.max(worth.roll, worth.hold) - worth[move];
    const turn = score * target + opponentScore;
    if (cost > (mistakes[turn]?.cost ?? NEGLIGIBLE)) mistakes[turn] = { position, move, cost };
    return move;
  };
  const walk = turnWalker(watched, oddsOf(rules), target);
  function* walkEveryTurn(): Steps<void> {
    for (let turn = 0; turn < mistakes.length; turn++) {
      walk(
        {
          score: Math.floor(turn / target),
          opponentScore: turn % target,
          turnTotal: 0,
          rolls: 0,
          target,
        },
        () => {},
      );
      yield turn / mistakes.length;
    }
  }
  await inSlices(walkEveryTurn(), work);
  return { duels, mistakes };
}

/** The costliest first. Neighbouring scores make the same mistake, so each part of the map gives one. */
export function worstOf(mistakes: Score['mistakes'], count: number): Mistake[] {
  const byPart = new Map<string, Mistake>();
  for (const mistake of mistakes.filter((one) => !!one).sort((a, b) => b.cost - a.cost)) {
    const { score, opponentScore, target } = mistake.position;
    const part = [score, opponentScore].map((points) => Math.floor((10 * points) / target)).join();
    if (!byPart.has(part)) byPart.set(part, mistake);
  }
  return [...byPart.values()].slice(0, count);
}

export const percent = (chance: number) => `${(100 * chance).toFixed(2)}%`;
