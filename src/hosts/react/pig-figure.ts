// `npm run manifest` writes this file.
'use client';

import {
  PigFigure as Element,
  SETTINGS,
  type PigFigureEventMap,
} from '../../elements/figure/index.js';
import type { SettingProps } from '../props.js';
import { componentOf, type WithHtml } from './component.js';

interface Own extends SettingProps<typeof SETTINGS> {
  /** With each new reading, the first included. */
  onFigureChange?: (event: PigFigureEventMap['figure-change']) => void;
}

export type PigFigureProps = WithHtml<Element, Own>;

/** One chart about Pig, to sit in a paragraph. */
export const PigFigure = /* @__PURE__ */ componentOf<Element, PigFigureProps>({
  tag: 'pig-figure',
  element: Element,
  settings: SETTINGS,
  properties: [],
  events: { onFigureChange: 'figure-change' },
});
