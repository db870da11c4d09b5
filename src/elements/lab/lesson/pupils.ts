// A computer is shared, so with `resume` each visit begins by saying whose work it is.
import { toldApart } from '../../../core/settings/names.js';
import { newId } from '../../../core/state/id.js';
import { KeptValue } from '../../../core/state/kept-value.js';
import { browserStore, tabStore } from '../../../core/state/web-store.js';
import { PUPIL, SAVED_REPORT, type SavedReport } from '../../../stored/lab.js';
import { isReturning } from '../lab-store.js';
import type { Settings } from '../settings.js';
import { hasBegun, setupOf, slotSetupOf } from './saved-report.js';

/** A report from 1.0 has an empty id, and may have no name. */
export interface Pupil {
  id: string;
  name: string;
}

/** The storage keys whose pupil this page has already looked for. All its labs share one pupil. */
const seen = new Set<string>();

export class Pupils {
  readonly #inTab = new KeptValue(tabStore, PUPIL);

  /** The pupil at work. A reload keeps them, and arriving by a link does not. */
  current({ storageKey }: Settings): Pupil | undefined {
    if (!seen.has(storageKey) && !isReturning()) tabStore.clear({ format: PUPIL, storageKey });
    seen.add(storageKey);
    return this.#inTab.read(storageKey).pupil;
  }

  /** With no pupil, the lab asks again. */
  choose({ storageKey }: Settings, pupil?: Pupil): void {
    this.#inTab.update(storageKey, () => ({ pupil }));
  }

  /** The id begins with the time, so that an earlier namesake keeps their number. */
  add(settings: Settings, name: string): void {
    this.choose(settings, { id: `${Date.now().toString(36)}-${newId()}`, name });
  }

  /** Those who have work on this lesson, in the order of the alphabet. Namesakes are numbered. */
  withWork(settings: Settings, noName: string): (Pupil & { label: string })[] {
    const slot = { format: SAVED_REPORT, storageKey: settings.storageKey };
    const found = browserStore.setupsIn(slot).flatMap((setup) => {
      const id = setup === setupOf(settings) ? '' : setup.split(' ').at(-1)!;
      const report = browserStore.load({ ...slot, setup }).value?.session as
        SavedReport | undefined;
      const isOfLesson = setup === slotSetupOf({ ...settings, pupil: id });
      return isOfLesson && report?.entries && hasBegun(report)
        ? { id, name: report.name?.trim() ?? '' }
        : [];
    });
    found.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
    const labels = toldApart(
      found.map(({ name }) => name || noName),
      String,
    );
    return found.map((pupil, at) => ({ ...pupil, label: labels[at] }));
  }

  /** Removes every pupil's report under this storage key. The class's real rolls stay. */
  removeAll(settings: Settings): void {
    browserStore.clear({ format: SAVED_REPORT, storageKey: settings.storageKey });
    this.choose(settings);
  }

  subscribe(listener: () => void): () => void {
    return this.#inTab.subscribe(listener);
  }
}
