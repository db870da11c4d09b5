// `npm run manifest` writes this file from the table of settings. A mapped type will not do,
// because it cannot give a property one type to read and a wider one to assign.
import type { Assigned, Returned } from '../../core/settings/table.js';
import type { SETTINGS } from './settings.js';

type Table = typeof SETTINGS;

export interface Properties {
  /** What it draws: `dice`, `risk`, `stopping`, `turn`, `duel` or `policy`. */
  get show(): Returned<Table['show']>;
  set show(value: Assigned<Table['show']>);
  /** For `dice`. Any text but empty. Every reader then gets the same rolls. */
  get seed(): Returned<Table['seed']>;
  set seed(value: Assigned<Table['seed']>);
  /** For `dice`: how many rolls have piled up, 0 to 50,000. */
  get rolls(): Returned<Table['rolls']>;
  set rolls(value: Assigned<Table['rolls']>);
  /** For `risk`: the points at stake, from 0 to the target. */
  get turnTotal(): Returned<Table['turnTotal']>;
  set turnTotal(value: Assigned<Table['turnTotal']>);
  /** For `stopping`: where the turn stops, 1 to 10,000. */
  get holdAt(): Returned<Table['holdAt']>;
  set holdAt(value: Assigned<Table['holdAt']>);
  /** For `turn` and `duel`: `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`. */
  get strategy(): Returned<Table['strategy']>;
  set strategy(value: Assigned<Table['strategy']>);
  /** For `duel`: the other strategy, written in the same way. */
  get rival(): Returned<Table['rival']>;
  set rival(value: Assigned<Table['rival']>);
  /** For `policy`: the point on the map, as your score and the opponent's. */
  get scores(): Returned<Table['scores']>;
  set scores(value: Assigned<Table['scores']>);
  /** A switch. Off, the reader cannot change the figure, and a script still can. */
  get controls(): Returned<Table['controls']>;
  set controls(value: Assigned<Table['controls']>);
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
