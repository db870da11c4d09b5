// `npm run manifest` writes this file from the table of settings. A mapped type will not do,
// because it cannot give a property one type to read and a wider one to assign.
import type { Assigned, Returned } from '../../core/settings/table.js';
import type { SETTINGS } from './settings.js';

type Table = typeof SETTINGS;

export interface Properties {
  /** One or more of `dice`, `risk`, `turn`, `duel` and `policy`. Several show as tabs, in the order given. */
  get activity(): Returned<Table['activity']>;
  set activity(value: Assigned<Table['activity']>);
  /** Any text but empty. The same buttons, pressed in the same order, then give the same results. */
  get seed(): Returned<Table['seed']>;
  set seed(value: Assigned<Table['seed']>);
  /** Any text but empty. Pupils with the same text get the same questions, while their dice follow `seed`. A report that was begun keeps its own. */
  get questionSeed(): Returned<Table['questionSeed']>;
  set questionSeed(value: Assigned<Table['questionSeed']>);
  /** `standard`, or `young` for ages 7 to 10: `dice`, `risk` and `turn` in counts, pictures and words, with `one-die` or `piglet`. Each level has its own report. */
  get level(): Returned<Table['level']>;
  set level(value: Assigned<Table['level']>);
  /** `shown`, or `predict`: each activity takes a prediction first, and no exact answer is in the page until the pupil asks for it. */
  get answers(): Returned<Table['answers']>;
  set answers(value: Assigned<Table['answers']>);
  /** A switch. A lesson [asks each pupil's name](teaching.md#at-a-shared-computer), and keeps every pupil's report and the real rolls. Without it, a lesson is kept only until its tab closes. `off` keeps nothing. */
  get resume(): Returned<Table['resume']>;
  set resume(value: Assigned<Table['resume']>);
  /** As in the game. */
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
