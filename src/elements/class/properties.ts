// `npm run manifest` writes this file from the table of settings. A mapped type will not do,
// because it cannot give a property one type to read and a wider one to assign.
import type { Assigned, Returned } from '../../core/settings/table.js';
import type { SETTINGS } from './settings.js';

type Table = typeof SETTINGS;

export interface Properties {
  /** As in the game. A computer may hold at a total or after some rolls. With no attribute, the property has those who are present, and anyone absent who has played in this game. */
  get players(): Returned<Table['players']>;
  set players(value: Assigned<Table['players']>);
  /** 1 to 20. */
  get rounds(): Returned<Table['rounds']>;
  set rounds(value: Assigned<Table['rounds']>);
  /** 0 to 5. Until this many rolls of a round have scored, a bust is ignored and adds nothing. */
  get safeRolls(): Returned<Table['safeRolls']>;
  set safeRolls(value: Assigned<Table['safeRolls']>);
  /** As in the game, but not `carpool`. */
  get variant(): Returned<Table['variant']>;
  set variant(value: Assigned<Table['variant']>);
  /** As in the game. */
  get faces(): Returned<Table['faces']>;
  set faces(value: Assigned<Table['faces']>);
  /** As in the game. */
  get bust(): Returned<Table['bust']>;
  set bust(value: Assigned<Table['bust']>);
  /** As in the game. */
  get rollMode(): Returned<Table['rollMode']>;
  set rollMode(value: Assigned<Table['rollMode']>);
  /** As in the game. A roll that is undone does not come again. */
  get seed(): Returned<Table['seed']>;
  set seed(value: Assigned<Table['seed']>);
  /** As in the game. */
  get sound(): Returned<Table['sound']>;
  set sound(value: Assigned<Table['sound']>);
  /** As in the game, but a finished game comes back with its results. It keeps the register too. */
  get resume(): Returned<Table['resume']>;
  set resume(value: Assigned<Table['resume']>);
  /** As in the game. */
  get storageKey(): Returned<Table['storageKey']>;
  set storageKey(value: Assigned<Table['storageKey']>);
}
