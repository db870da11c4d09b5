// Types the bare tags in JSX, for an app that uses them and not the components.
import type { ClassAttributes } from 'react';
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
import type { WithHtml } from './component.js';

type Html<Element> = WithHtml<Element, ClassAttributes<Element>>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'pig-dice': Html<PigDice> & PigDiceProps & Listeners<PigDiceEventMap>;
      'pig-class': Html<PigClass> & PigClassProps & Listeners<PigClassEventMap>;
      'pig-lab': Html<PigLab> & PigLabProps & Listeners<PigLabEventMap>;
      'pig-figure': Html<PigFigure> & PigFigureProps & Listeners<PigFigureEventMap>;
      'pig-puzzle': Html<PigPuzzle> & PigPuzzleProps & Listeners<PigPuzzleEventMap>;
    }
  }
}
