import { followLanguage } from '../frames/follow-language.js';
import { pageQuery } from '../frames/query.js';
import { FindingsPanel } from './findings-panel.js';
import { IntakePanel } from './intake-panel.js';
import { SummaryPage } from './summary-page.js';
import { phrasebook } from './words.js';

import.meta.glob(['../../locales/*/lab.ts', './locales/*.ts'], { eager: true });

// In a browser that is too old, page.html has replaced the heading with a message.
const heading = document.querySelector('h1');
if (heading) {
  document.documentElement.classList.add('alone', 'long');
  customElements.define('intake-panel', IntakePanel);
  customElements.define('findings-panel', FindingsPanel);
  customElements.define('class-summary', SummaryPage);
  const page = new SummaryPage();
  page.lang = pageQuery().get('lang') ?? '';
  followLanguage(page, (lang, dir) => {
    Object.assign(document.documentElement, { lang, dir });
    document.title = heading.textContent = phrasebook.wordsFor(lang).title;
  });
  heading.after(page);
}
