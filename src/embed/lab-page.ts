import '../lab/index.js';
import { ATTRIBUTES } from '../lab/settings.js';
import { words } from '../lab/words.js';
import { mount } from './mount.js';
import { pageQuery } from './query.js';

mount(document.createElement('pig-lab'), ATTRIBUTES, pageQuery(), () => words.lab);
