// `npm run manifest` writes this file from the table of settings. A mapped type will not do,
// because it cannot give a property one type to read and a wider one to assign.
import type { Assigned, Returned } from '../../core/settings/table.js';
import type { SETTINGS } from '../../core/game/settings.js';

type Table = typeof SETTINGS;

export interface Properties {
  /** The score that wins: a whole number, 1 to 10,000. */
  get target(): Returned<Table['target']>;
  set target(value: Assigned<Table['target']>);
  /** The turn total at which the default computer holds: a whole number, 1 to 10,000. */
  get computerThreshold(): Returned<Table['computerThreshold']>;
  set computerThreshold(value: Assigned<Table['computerThreshold']>);
  /** `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`. It overrides the threshold. The property also takes a function. */
  get computerStrategy(): Returned<Table['computerStrategy']>;
  set computerStrategy(value: Assigned<Table['computerStrategy']>);
  /** Milliseconds before each computer move, 0 to 10,000. */
  get computerDelay(): Returned<Table['computerDelay']>;
  set computerDelay(value: Assigned<Table['computerDelay']>);
  /** The `localStorage` key of the record. Empty stores nothing. */
  get storageKey(): Returned<Table['storageKey']>;
  set storageKey(value: Assigned<Table['storageKey']>);
  /** 1 to 100 seats in playing order, such as `Ada, Robo:optimal, computer`, or a number of people. */
  get players(): Returned<Table['players']>;
  set players(value: Assigned<Table['players']>);
  /** `one-die`, `two-dice`, `big-pig`, `piglet` or `carpool`. */
  get variant(): Returned<Table['variant']>;
  set variant(value: Assigned<Table['variant']>);
  /** 2 to 100 whole numbers from 1 to 100, with the bust face and one other. 0 is a face only when it is the bust. Repeats weight a face. */
  get faces(): Returned<Table['faces']>;
  set faces(value: Assigned<Table['faces']>);
  /** The face that loses the turn: 0 to 100. `faces` must hold it. */
  get bust(): Returned<Table['bust']>;
  set bust(value: Assigned<Table['bust']>);
  /** `auto`: the element rolls. `manual`: people enter what real dice showed. */
  get rollMode(): Returned<Table['rollMode']>;
  set rollMode(value: Assigned<Table['rollMode']>);
  /** `off`, `review` (after the game), `quiz` (a verdict after each choice too) or `live` (the odds before it). Bare or `true` is `live`, and `false` is `off`. */
  get coach(): Returned<Table['coach']>;
  set coach(value: Assigned<Table['coach']>);
  /** Any text but empty. The nth game since it was set always gets the same run of rolls. */
  get seed(): Returned<Table['seed']>;
  set seed(value: Assigned<Table['seed']>);
  /** A banked score for each seat, each below the target. */
  get startScores(): Returned<Table['startScores']>;
  set startScores(value: Assigned<Table['startScores']>);
  /** The starter's turn total, short of winning. Above 0 it counts as one roll, so Hold is allowed. */
  get startTurnTotal(): Returned<Table['startTurnTotal']>;
  set startTurnTotal(value: Assigned<Table['startTurnTotal']>);
  /** `first`: seat 0 starts every game. `rotate`: after each finished game, the next seat does. */
  get starter(): Returned<Table['starter']>;
  set starter(value: Assigned<Table['starter']>);
  /** The seats, from 0, that this element moves, computers included. `none` only watches. See [two pages](two-pages.md). */
  get localSeats(): Returned<Table['localSeats']>;
  set localSeats(value: Assigned<Table['localSeats']>);
  /** A switch. The game is stored after each move, and [comes back](storage.md#resume) when the page is opened again. */
  get resume(): Returned<Table['resume']>;
  set resume(value: Assigned<Table['resume']>);
  /** A switch. The computers wait, and the buttons that make a move do nothing. The methods and `session` still work. */
  get paused(): Returned<Table['paused']>;
  set paused(value: Assigned<Table['paused']>);
  /** A switch: short sounds for a roll, bust, hold and win. Nothing sounds before the player acts. */
  get sound(): Returned<Table['sound']>;
  set sound(value: Assigned<Table['sound']>);
  /** `on`, or some of `players`, `rules`, `coach`, `speed`, `sound` and `language`. See [the menu](game.md#the-menu). */
  get menu(): Returned<Table['menu']>;
  set menu(value: Assigned<Table['menu']>);
}
