import { MAX_SEATS } from '../../core/engine/rules.js';
import type { Lineup } from './settings.js';

const isText = (value: unknown) => typeof value === 'string';

/** Whether a stored value has pupils and choices. */
export function isLineup(stored: unknown): stored is Lineup {
  const { pupils, choices } = Object(stored);
  return (
    Array.isArray(pupils) &&
    // The limit is doubled, because two tabs may each have added pupils.
    pupils.length <= 2 * MAX_SEATS &&
    pupils.every((pupil) => isText(pupil?.id) && isText(pupil.entry)) &&
    !!choices &&
    Object.values(choices).every(isText)
  );
}
