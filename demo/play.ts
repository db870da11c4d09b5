import { followLanguage } from '../src/embed/follow-language.js';
import '../src/game/index.js';
import { keepLanguage, translatePage } from './page-language.js';

// The game's menu remembers the language, and the site follows.
followLanguage(document.querySelector('pig-dice')!, (lang, dir) => {
  translatePage(lang, dir);
  keepLanguage(lang);
});
