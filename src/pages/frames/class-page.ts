import '../../pig-class.js';
import { phrasebook } from '../../elements/class/index.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import { pageQuery } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../../locales/*/class.ts', { eager: true });

const element = document.createElement('pig-class');
relayEvents(element, ['round-end', 'game-end', 'state-change']);
mount(element, withPrefixedKey(pageQuery(), 'pig-class'), (tag) => phrasebook.wordsFor(tag).title);
// Outside a frame the game is the whole page, so it takes the focus and its keys work at once.
if (parent === window && element.isConnected) {
  void element.updateComplete.then(() =>
    element.shadowRoot!.querySelector<HTMLElement>('.card')!.focus(),
  );
}
