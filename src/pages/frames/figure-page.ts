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
// A frame cannot see the colour of the page behind it, so the figure brings its own.
if (!query.get('background')) query.set('background', 'Canvas');
relayEvents(element, ['figure-change']);
mount(element, query, (tag) => wordsFor(tag).figure);
