import { solve } from '../../core/engine/solve.js';
import type { GameState, PigDice } from '../../pig-dice.js';
import type { PageSettings } from '../../core/game/settings.js';
import { COMPUTER, loneSeat } from '../../core/settings/players.js';
import { strategyOf, type NamedStrategy } from '../../core/settings/strategy.js';
import { qualityOf } from './play-quality.js';
import type { Quality } from '../../stored/scorm.js';

export interface JudgedMove {
  before: GameState;
  move: 'roll' | 'hold';
}

/** Calls back with each move of a person who could have made the other. */
export function followChoices(game: PigDice, onChoice: (choice: JudgedMove) => void): void {
  let before = game.state;
  const note = (move: JudgedMove['move']) => {
    if (before.canHold) onChoice({ before, move });
  };
  game.addEventListener('dice-roll', () => note('roll'));
  game.addEventListener('turn-end', ({ detail }) => {
    if (detail.outcome === 'hold') note('hold');
  });
  game.addEventListener('state-change', ({ detail }) => (before = detail));
}

/** Gives a function that weighs a choice against the best reply to the computer. It rejects if there is none. */
export async function judgeFor({
  rules,
  seats,
  computerStrategy,
}: PageSettings): Promise<(choice: JudgedMove) => Quality> {
  const seat = loneSeat(seats);
  if (seats.length !== 2 || seat < 0) throw new RangeError('it needs one person and one computer');
  const { strategy } = seats[1 - seat];
  const named = (strategy === COMPUTER ? computerStrategy : strategy) as NamedStrategy;
  const { moves } = await solve(rules, { opponent: strategyOf(named) });
  return ({ before: { scores, turnTotal }, move }) =>
    qualityOf(moves(scores[seat], scores[1 - seat], turnTotal), move);
}
