import '../../pig-puzzle.js';
import { phrasebook } from '../../elements/puzzle/index.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import { pageQuery } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../../locales/*/puzzle.ts', { eager: true });

const element = document.createElement('pig-puzzle');
relayEvents(element, ['puzzle-answer', 'puzzle-end']);
mount(element, withPrefixedKey(pageQuery(), 'pig-puzzle'), (tag) => phrasebook.wordsFor(tag).title);
