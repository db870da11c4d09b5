import { MISTAKES } from '../../../src/stored/site.js';
import { keptOnSite } from '../../kept.js';

export const keptMistakes = keptOnSite(MISTAKES, 'The stored list of mistakes');
