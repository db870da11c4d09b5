// `npm run manifest` writes this file.
'use client';

import {
  PigClass as Element,
  SETTINGS,
  type PigClassEventMap,
} from '../../elements/class/index.js';
import type { SettingProps } from '../props.js';
import { componentOf, type WithHtml } from './component.js';

interface Own extends SettingProps<typeof SETTINGS> {
  /** `points` is the change to each score. */
  onRoundEnd?: (event: PigClassEventMap['round-end']) => void;
  /** After the last round. `winners` are seats. */
  onGameEnd?: (event: PigClassEventMap['game-end']) => void;
  /** After any change to `state`. */
  onStateChange?: (event: PigClassEventMap['state-change']) => void;
}

export type PigClassProps = WithHtml<Element, Own>;

/** Pig for a whole class on one die. Everyone stands, and each pupil decides when to sit. */
export const PigClass = /* @__PURE__ */ componentOf<Element, PigClassProps>({
  tag: 'pig-class',
  element: Element,
  settings: SETTINGS,
  properties: [],
  events: { onRoundEnd: 'round-end', onGameEnd: 'game-end', onStateChange: 'state-change' },
});
