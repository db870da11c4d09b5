import { PigLab } from '../../pig-lab.js';
import { wordsFor } from '../../elements/lab/index.js';
import type { Store } from '../../core/state/store.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import type { Query } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../../locales/*/lab.ts', { eager: true });

/** Puts the lab on the page, with every language. Both lab.html and the SCORM page use this. */
export function mountLab(query: Query, store?: Store) {
  const lab = new PigLab(store);
  relayEvents(lab, ['report-change']);
  const settings =
    query.has('resume') || query.has('storage-key') ? withPrefixedKey(query, 'pig-lab') : query;
  mount(lab, settings, (tag) => wordsFor(tag).lab);
  return lab;
}
