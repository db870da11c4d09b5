import '../../pig-figure.js';
import { wordsFor } from '../../elements/figure/index.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import { pageQuery } from './query.js';

import.meta.glob('../../locales/*/lab.ts', { eager: true });

const element = document.createElement('pig-figure');
const query = pageQuery();
if (query.has('caption'))
  element.append(
    Object.assign(document.createElement('span'), {
      slot: 'caption',
      textContent: query.get('caption'),
    }),
  );
relayEvents(element, ['figure-change']);
mount(element, query, (tag) => wordsFor(tag).lab);
