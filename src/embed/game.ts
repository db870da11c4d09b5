import '../game/index.js';
import { ATTRIBUTES } from '../game/settings.js';
import { phrasebook } from '../game/words.js';
import { languageOf } from '../language/language-controller.js';
import { mount } from './mount.js';
import { relayEvents } from './parent.js';
import type { Query } from './query.js';
import { withPrefixedKey } from './storage-key.js';

import.meta.glob('../locales/*.ts', { eager: true });

/** The game, in any of its languages, as both embed.html and the SCORM page show it. */
export function mountGame(query: Query) {
  const game = document.createElement('pig-dice');
  game.lang = query.get('lang') ?? '';
  const words = phrasebook.wordsFor(languageOf(game));
  Object.assign(document.documentElement, { lang: words.tag, dir: words.rtl ? 'rtl' : 'ltr' });

  const settings = withPrefixedKey(query, 'pig-dice');
  relayEvents(game);
  // A frame has no way to send its session to another page.
  settings.delete('local-seats');
  mount(game, ATTRIBUTES, settings, words.game);
  return { game, words };
}
