// `npm run manifest` writes this file.
'use client';

import { PigLab as Element, SETTINGS, type PigLabEventMap } from '../../elements/lab/index.js';
import type { SettingProps } from '../props.js';
import { componentOf, type WithHtml } from './component.js';

interface Own extends SettingProps<typeof SETTINGS> {
  /** After any change to `report`. */
  onReportChange?: (event: PigLabEventMap['report-change']) => void;
}

export type PigLabProps = WithHtml<Element, Own>;

/** Five classroom experiments on Pig, each beside its exact answer. */
export const PigLab = /* @__PURE__ */ componentOf<Element, PigLabProps>({
  tag: 'pig-lab',
  element: Element,
  settings: SETTINGS,
  properties: [],
  events: { onReportChange: 'report-change' },
});
