// `npm run manifest` writes this file.
'use client';

import {
  PigPuzzle as Element,
  SETTINGS,
  type PigPuzzleEventMap,
} from '../../elements/puzzle/index.js';
import type { SettingProps } from '../props.js';
import { componentOf, type WithHtml } from './component.js';

interface Own extends SettingProps<typeof SETTINGS> {
  /** With each answer. `roll` and `hold` are the chances of winning. Within 0.001, either choice is correct. */
  onPuzzleAnswer?: (event: PigPuzzleEventMap['puzzle-answer']) => void;
  /** With the fifth answer of a day. `right` is a count. */
  onPuzzleEnd?: (event: PigPuzzleEventMap['puzzle-end']) => void;
}

export type PigPuzzleProps = WithHtml<Element, Own>;

/** One position of Pig, or the day's five: roll or hold? */
export const PigPuzzle = /* @__PURE__ */ componentOf<Element, PigPuzzleProps>({
  tag: 'pig-puzzle',
  element: Element,
  settings: SETTINGS,
  properties: [],
  events: { onPuzzleAnswer: 'puzzle-answer', onPuzzleEnd: 'puzzle-end' },
});
