import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { PigClass, PigClassEventMap } from '../../pig-class.js';
import type { PigFigure, PigFigureEventMap } from '../../pig-figure.js';
import type { PigDice, PigDiceEventMap } from '../../pig-dice.js';
import type { PigLab, PigLabEventMap } from '../../pig-lab.js';
import type { PigPuzzle, PigPuzzleEventMap } from '../../pig-puzzle.js';
import type {
  PigClassProps,
  PigDiceProps,
  PigFigureProps,
  PigLabProps,
  PigPuzzleProps,
} from '../props.js';

/** Vue's template checker reads `$props` and `$emit`. Neither exists at run time. */
type Tag<Element, Props, Events> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Props;
  $emit: EmitFn<{ [Type in keyof Events]: (event: Events[Type]) => void }>;
};

type Camel<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Tail>}`
  : never;

/** The checker looks `@game-end` up as `onGameEnd`. */
type Listeners<Events> = {
  [Type in keyof Events as `on${Capitalize<Camel<Type>>}`]?: (event: Events[Type]) => void;
};

declare module 'vue' {
  /** With strict templates, Vue would refuse the attribute that puts a child in a slot. */
  interface HTMLAttributes {
    slot?: string | undefined;
  }

  interface GlobalComponents {
    'pig-dice': Tag<PigDice, PigDiceProps & Listeners<PigDiceEventMap>, PigDiceEventMap>;
    'pig-class': Tag<PigClass, PigClassProps & Listeners<PigClassEventMap>, PigClassEventMap>;
    'pig-lab': Tag<PigLab, PigLabProps & Listeners<PigLabEventMap>, PigLabEventMap>;
    'pig-figure': Tag<PigFigure, PigFigureProps & Listeners<PigFigureEventMap>, PigFigureEventMap>;
    'pig-puzzle': Tag<PigPuzzle, PigPuzzleProps & Listeners<PigPuzzleEventMap>, PigPuzzleEventMap>;
  }
}
