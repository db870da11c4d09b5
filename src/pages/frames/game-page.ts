import { mountGame } from './game.js';
import { pageQuery } from './query.js';

mountGame(pageQuery());
