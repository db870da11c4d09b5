import { followLanguage } from '../frames/follow-language.js';
import { BotPage } from './bot-page.js';
import { GradePanel } from './grade/grade-panel.js';
import { hasPython } from './language.js';
import { LeaguePanel } from './league/league-panel.js';
import { LearnPanel } from './learn/learn-panel.js';
import { takeReadersLanguage, words } from './page-words.js';
import { warmPython } from './sandbox/python-source.js';
import { WritePanel } from './write-panel.js';

import.meta.glob(['../../locales/*/{game,lab}.ts', './locales/*.ts'], { eager: true });

// In a browser that is too old, page.html has replaced the heading with a message.
const heading = document.querySelector('h1');
if (heading) {
  document.documentElement.classList.add('alone');
  customElements.define('write-panel', WritePanel);
  customElements.define('grade-panel', GradePanel);
  customElements.define('league-panel', LeaguePanel);
  customElements.define('learn-panel', LearnPanel);
  customElements.define('bot-workbench', BotPage);
  takeReadersLanguage();
  const page = new BotPage();
  followLanguage(page, (lang, dir) => {
    Object.assign(document.documentElement, { lang, dir });
    document.title = heading.textContent = words.page.title;
  });
  heading.after(page);
  if (hasPython()) setTimeout(warmPython);
}
