import type { Strategy } from '../core/engine/strategies.js';
import type { WinRecord } from '../core/game/record.js';
import type { Table, Typed } from '../core/settings/table.js';
import type { SETTINGS as CLASS } from '../elements/class/index.js';
import type { SETTINGS as DICE } from '../elements/dice/index.js';
import type { SETTINGS as FIGURE } from '../elements/figure/index.js';
import type { SETTINGS as LAB } from '../elements/lab/index.js';
import type { SETTINGS as PUZZLE } from '../elements/puzzle/index.js';
import type { OwnWords, Session } from '../pig-dice.js';

/** Turns a property's name into its attribute's, as `storageKey` into `storage-key`. */
type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

/** Each setting under its property's name. `null` and `undefined` restore a default. */
export type SettingProps<Settings extends Table> = {
  [Name in keyof Settings]?: Typed<Settings[Name]> | null;
};

/** A bare tag takes the dashed names too. They work even if it is defined late, but hold no function. */
type Props<Settings extends Table> = SettingProps<Settings> & {
  [Name in keyof Settings as Exclude<Dashed<Name>, Name>]?: Exclude<
    Typed<Settings[Name]>,
    Strategy
  > | null;
};

export type PigDiceProps = Props<typeof DICE> & {
  random?: (() => number) | null;
  session?: Session | null;
  record?: WinRecord | null;
  words?: OwnWords | null;
};
export type PigClassProps = Props<typeof CLASS>;
export type PigLabProps = Props<typeof LAB>;
export type PigFigureProps = Props<typeof FIGURE>;
export type PigPuzzleProps = Props<typeof PUZZLE>;

/** React 19 and Svelte listen for exactly the name after `on`, as in `ongame-end`. */
export type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};
