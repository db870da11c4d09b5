import { phrasebook } from '../src/game/words.js';

import.meta.glob('../src/locales/*.ts', { eager: true });

/** Fills a menu with every language of the game, each under its own name. */
export function offerLanguages(menu: HTMLSelectElement): void {
  for (const tag of phrasebook.loadedTags) {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
    menu.add(Object.assign(new Option(name[0].toUpperCase() + name.slice(1), tag), { lang: tag }));
  }
}
