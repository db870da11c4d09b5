import { PigDice } from '../../pig-dice.js';
import { phrasebook } from '../../elements/dice/index.js';
import type { Store } from '../../core/state/store.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import type { Query } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../../locales/*/game.ts', { eager: true });

/** Puts the game on the page, with every language. Both embed.html and the SCORM page use this. */
export function mountGame(query: Query, store?: Store) {
  const game = new PigDice(store);
  game.lang = '';
  const settings = withPrefixedKey(query, 'pig-dice');
  // A frame has no way to send its session to another page, or to be told to go on.
  settings.delete('local-seats');
  settings.delete('paused');
  relayEvents(game, [
    'game-start',
    'dice-roll',
    'turn-end',
    'record-change',
    'game-end',
    'game-review',
    'pick-change',
    'state-change',
  ]);
  mount(game, settings, (tag) => phrasebook.wordsFor(tag).game);
  return game;
}
