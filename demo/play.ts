import { followLanguage } from '../src/embed/follow-language.js';
import '../src/game/index.js';
import './languages.js';
import { phrasebook, type Phrases } from './words.js';

// The game's menu remembers the language, and the page around it follows.
followLanguage(document.querySelector('pig-dice')!, (lang, dir) => {
  const words = phrasebook.wordsFor(lang);
  Object.assign(document.documentElement, { lang, dir });
  for (const node of document.querySelectorAll<HTMLElement>('[data-words]'))
    node.textContent = words[node.dataset.words as keyof Phrases];
});
