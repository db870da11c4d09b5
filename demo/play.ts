import '../src/game/index.js';
import { followLanguage } from '../src/embed/follow-language.js';
import './languages.js';
import { PLAY_WORDS } from './play-words.js';

// The game's menu remembers the language, and the page around it follows.
const texts = [...document.querySelectorAll<HTMLElement>('[data-words]')];
const english = texts.map(({ textContent }) => textContent);

followLanguage(document.querySelector('pig-dice')!, (lang, dir) => {
  const words = PLAY_WORDS[lang];
  Object.assign(document.documentElement, { lang, dir });
  texts.forEach((node, at) => (node.textContent = words?.[node.dataset.words!] ?? english[at]));
});
