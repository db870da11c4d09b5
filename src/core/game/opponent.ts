import type { Strategy } from '../engine/strategies.js';
import { nameOf, type NamedStrategy } from '../settings/strategy.js';

/** How a computer plays: by a strategy with a name, or by the page's own function. */
export type Opponent = NamedStrategy | { kind: 'custom'; strategy: Strategy };

export const OPTIMAL: NamedStrategy = { kind: 'optimal' };

/** A value that is equal for opponents that play alike. It is also what `computerStrategy` returns. */
export const identityOf = (opponent: Opponent): string | Strategy =>
  opponent.kind === 'custom' ? opponent.strategy : nameOf(opponent);

/** The name that the statistics count an opponent's games under. */
export const tallyNameOf = (opponent?: Opponent) =>
  !opponent || opponent.kind === 'custom' ? 'others' : nameOf(opponent);
