// `npm run manifest` writes this file from the table of settings. A mapped type will not do,
// because it cannot give a property one type to read and a wider one to assign.
import type { Assigned, Returned } from '../../core/settings/table.js';
import type { SETTINGS } from './settings.js';

type Table = typeof SETTINGS;

export interface Properties {
  /** Your score, then the rival's. */
  get scores(): Returned<Table['scores']>;
  set scores(value: Assigned<Table['scores']>);
  /** The points at stake: at least 1, and short of winning. */
  get turnTotal(): Returned<Table['turnTotal']>;
  set turnTotal(value: Assigned<Table['turnTotal']>);
  /** How the rival plays: `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`. */
  get rival(): Returned<Table['rival']>;
  set rival(value: Assigned<Table['rival']>);
  /** A switch. It asks [the day's five](pig-puzzle.md#the-daily-five), and ignores the position, the rival and the rules. */
  get daily(): Returned<Table['daily']>;
  set daily(value: Assigned<Table['daily']>);
  /** The day of the five, such as `2027-03-14`. Only today's count for the streak. */
  get date(): Returned<Table['date']>;
  set date(value: Assigned<Table['date']>);
  /** Where the daily answers and the streak are stored. Empty, nothing is. */
  get storageKey(): Returned<Table['storageKey']>;
  set storageKey(value: Assigned<Table['storageKey']>);
  /** The score that wins: a whole number, 1 to 10,000. */
  get target(): Returned<Table['target']>;
  set target(value: Assigned<Table['target']>);
  /** `one-die`, `two-dice`, `big-pig` or `piglet`. */
  get variant(): Returned<Table['variant']>;
  set variant(value: Assigned<Table['variant']>);
  /** The faces of each die, as in the game. */
  get faces(): Returned<Table['faces']>;
  set faces(value: Assigned<Table['faces']>);
  /** The face that loses the turn: 0 to 100. `faces` must hold it. */
  get bust(): Returned<Table['bust']>;
  set bust(value: Assigned<Table['bust']>);
}
