import { BotPage } from './bot-page.js';
import { LeaguePanel } from './league/league-panel.js';
import { LearnPanel } from './learn/learn-panel.js';
import { hasPython, warmPython } from './sandbox/python-source.js';
import { WritePanel } from './write-panel.js';

// There is no heading where the page has said that the browser is too old.
const heading = document.querySelector('h1');
if (heading) {
  document.title = heading.textContent = 'Pig bots';
  document.documentElement.classList.add('alone');
  customElements.define('write-panel', WritePanel);
  customElements.define('league-panel', LeaguePanel);
  customElements.define('learn-panel', LearnPanel);
  customElements.define('bot-workbench', BotPage);
  heading.after(new BotPage());
  if (hasPython()) setTimeout(warmPython);
}
