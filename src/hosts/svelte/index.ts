// Types the tags and their events for Svelte.
import type { HTMLAttributes } from 'svelte/elements';
import type { PigClass, PigClassEventMap } from '../../pig-class.js';
import type { PigDice, PigDiceEventMap } from '../../pig-dice.js';
import type { PigFigure, PigFigureEventMap } from '../../pig-figure.js';
import type { PigLab, PigLabEventMap } from '../../pig-lab.js';
import type { PigPuzzle, PigPuzzleEventMap } from '../../pig-puzzle.js';
import type {
  Listeners,
  PigClassProps,
  PigDiceProps,
  PigFigureProps,
  PigLabProps,
  PigPuzzleProps,
} from '../props.js';

type Tag<Element extends EventTarget, Props, Events> = Omit<HTMLAttributes<Element>, keyof Props> &
  Props &
  Listeners<Events>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'pig-dice': Tag<PigDice, PigDiceProps, PigDiceEventMap>;
    'pig-class': Tag<PigClass, PigClassProps, PigClassEventMap>;
    'pig-lab': Tag<PigLab, PigLabProps, PigLabEventMap>;
    'pig-figure': Tag<PigFigure, PigFigureProps, PigFigureEventMap>;
    'pig-puzzle': Tag<PigPuzzle, PigPuzzleProps, PigPuzzleEventMap>;
  }
}
