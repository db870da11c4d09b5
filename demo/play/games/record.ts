// Writes a game down in a few characters, and plays it through again with the engine.
import { fullRules, diceIn } from '../../../src/core/engine/rules.js';
import { hold, roll, start, type Game } from '../../../src/core/engine/game.js';
import { PRESETS } from '../../../src/core/settings/variants.js';
import type { GameMove, PigDice } from '../../../src/pig-dice.js';
import type { GameRecord } from '../../../src/stored/site.js';

/** One move, with the positions on each side of it. A hold has no dice. */
export interface Step {
  before: Game;
  after: Game;
  dice: number[];
  /** Which of the mover's turns it is in, from 1. */
  turn: number;
}

export const rulesOf = ({ variant, target }: Pick<GameRecord, 'variant' | 'target'>) =>
  fullRules({ ...PRESETS[variant].rules, target });

export const movesText = (moves: Pick<GameMove, 'dice'>[]) =>
  moves.map(({ dice }) => dice.join('') || 'h').join('');

export function recordOf({ variant, target, session, moves }: PigDice): GameRecord {
  const { scores, turnTotal, starter } = session.start;
  return {
    variant,
    target,
    start: { scores: [...scores], turnTotal, starter },
    moves: movesText(moves),
  };
}

/** It throws a `RangeError` at a move that the rules do not allow. */
export function stepsOf(record: GameRecord): Step[] {
  const rules = rulesOf(record);
  const { scores, turnTotal, starter } = record.start;
  const turns = scores.map(() => 1);
  let game: Game = {
    ...start(rules, scores.length),
    scores,
    turnTotal,
    current: starter,
    rolls: turnTotal ? 1 : 0,
  };
  return (record.moves.match(new RegExp(`h|\\d{1,${diceIn(rules)}}`, 'g')) ?? []).map((move) => {
    const before = game;
    const dice = move === 'h' ? [] : [...move].map(Number);
    game = dice.length ? roll(game, dice) : hold(game);
    const turn = turns[before.current];
    if (!game.rolls) turns[before.current]++;
    return { before, after: game, dice, turn };
  });
}

/** The steps of a finished game, or `undefined` if the record is not one. */
export function finishedSteps(record: GameRecord): Step[] | undefined {
  try {
    const steps = stepsOf(record);
    return steps.at(-1)?.after.winner == null ? undefined : steps;
  } catch {
    return undefined;
  }
}
