import type { Strategy } from '../engine/strategies.js';
import { nameOf, type NamedStrategy } from '../settings/strategy.js';

/** How a computer plays: by a strategy with a name, or by the page's own function. */
export type Opponent = NamedStrategy | { kind: 'custom'; strategy: Strategy };

export const OPTIMAL: NamedStrategy = { kind: 'optimal' };

/** Equal for opponents that play alike. It is also what `computerStrategy` returns. */
export const identityOf = (opponent: Opponent) =>
  opponent.kind === 'custom' ? opponent.strategy : nameOf(opponent);

/** As the statistics name it. */
export const tallyNameOf = (opponent?: Opponent) =>
  !opponent || opponent.kind === 'custom' ? 'others' : nameOf(opponent);
