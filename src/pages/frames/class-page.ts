import '../../pig-class.js';
import { joinRegisters, phrasebook } from '../../elements/class/index.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import { pageQuery } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../../locales/*/class.ts', { eager: true });

// With its usual key, this page has the same register as the site's Class page.
const query = withPrefixedKey(pageQuery(), 'pig-class');
if (query.get('storage-key') === 'pig-dice:pig-class') {
  query.delete('storage-key');
  joinRegisters();
}

const element = document.createElement('pig-class');
relayEvents(element, ['round-end', 'game-end', 'state-change']);
mount(element, query, (tag) => phrasebook.wordsFor(tag).title);
// Outside a frame the game is the whole page, so it takes the focus and its keys work at once.
if (parent === window && element.isConnected) {
  void element.updateComplete.then(() =>
    element.shadowRoot!.querySelector<HTMLElement>('.card')!.focus(),
  );
}
