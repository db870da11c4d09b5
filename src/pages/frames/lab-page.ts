import { mountLab } from './lab.js';
import { pageQuery } from './query.js';

mountLab(pageQuery());
