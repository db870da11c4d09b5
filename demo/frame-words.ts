// Keeps the site's header and footer in the language of a page that is one file.
import { phrasebook, type Phrases } from './words.js';

import.meta.glob('./locales/*.ts', { eager: true });

function translate(): void {
  const words = phrasebook.wordsFor(document.documentElement.lang || 'en');
  for (const node of document.querySelectorAll<HTMLElement>('[data-words]'))
    node.textContent = words[node.dataset.words as keyof Phrases] as string;
}

new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ['lang'] });
translate();
