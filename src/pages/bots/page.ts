import { BotPage } from './bot-page.js';
import { GradePanel } from './grade/grade-panel.js';
import { hasPython } from './language.js';
import { LeaguePanel } from './league/league-panel.js';
import { LearnPanel } from './learn/learn-panel.js';
import { warmPython } from './sandbox/python-source.js';
import { WritePanel } from './write-panel.js';

// In a browser that is too old, page.html has replaced the heading with a message.
const heading = document.querySelector('h1');
if (heading) {
  document.title = heading.textContent = 'Pig bots';
  document.documentElement.classList.add('alone');
  customElements.define('write-panel', WritePanel);
  customElements.define('grade-panel', GradePanel);
  customElements.define('league-panel', LeaguePanel);
  customElements.define('learn-panel', LearnPanel);
  customElements.define('bot-workbench', BotPage);
  heading.after(new BotPage());
  if (hasPython()) setTimeout(warmPython);
}
