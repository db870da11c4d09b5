import { BotPage } from './bot-page.js';
import { hasPython, warmPython } from './sandbox/python-source.js';

// There is no heading where the page has said that the browser is too old.
const heading = document.querySelector('h1');
if (heading) {
  document.title = heading.textContent = 'Pig bots';
  document.documentElement.classList.add('alone');
  customElements.define('bot-workbench', BotPage);
  heading.after(new BotPage());
  if (hasPython()) setTimeout(warmPython);
}
