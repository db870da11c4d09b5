// Every type in the lab's public signatures.
import type { Report } from './lesson/report.js';

export type { Switch } from '../../core/settings/readers.js';
export type { DiceVariant } from '../../core/settings/variants.js';
export type { ActivityName, Answers, Level } from './settings.js';
export type { Report };

export interface PigLabEventMap {
  'report-change': CustomEvent<Report>;
}
