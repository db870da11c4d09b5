import type { LitElement } from 'lit';
import { followLanguage } from '../src/pages/frames/follow-language.js';
import { pageQuery, setAttributes } from '../src/pages/frames/query.js';
import { keptOnSite } from './kept.js';
import { phrasebook, type Phrases } from './words.js';
import { SITE_LANGUAGE } from '../src/stored/site.js';

import.meta.glob('./locales/*.ts', { eager: true });

const kept = keptOnSite(SITE_LANGUAGE);

export const readerLanguage = () =>
  pageQuery().get('lang') ?? kept.read().lang ?? navigator.language;

export const keepLanguage = (lang: string) => kept.update(() => ({ lang }));

export function translatePage(lang: string, dir: string): void {
  const words = phrasebook.wordsFor(lang);
  Object.assign(document.documentElement, { lang, dir });
  for (const node of document.querySelectorAll<HTMLElement>('[data-words]'))
    node.textContent = words[node.dataset.words as keyof Phrases] as string;
}

/** Gives the page's element the settings in the address, and puts both in the reader's language. */
export function setUpPage(element: LitElement): void {
  const query = pageQuery().set('lang', readerLanguage());
  // A link may not reach other stored work.
  query.delete('storage-key');
  setAttributes(element, query);
  followLanguage(element, translatePage);
}
