import { phrasebook } from '../src/game/words.js';
import { ownNameOf } from '../src/language/format.js';

import.meta.glob('../src/locales/*.ts', { eager: true });

/** Fills a menu with every language of the game, each under its own name. */
export function offerLanguages(menu: HTMLSelectElement): void {
  for (const tag of phrasebook.loadedTags) {
    menu.add(Object.assign(new Option(ownNameOf(tag), tag), { lang: tag }));
  }
}
