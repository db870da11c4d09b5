import type { LitElement } from 'lit';
import { followLanguage } from './follow-language.js';
import { reportHeight } from './parent.js';
import { setAttributes, type Query } from './query.js';
import { applyTheme } from './theme.js';

export function addParagraph(text = ''): HTMLElement {
  const paragraph = Object.assign(document.createElement('p'), { textContent: text });
  return document.querySelector('main')!.appendChild(paragraph);
}

/** Puts the element on the page, with the query's settings and theme. */
export function mount(element: LitElement, query: Query, titleIn: (tag: string) => string): void {
  const heading = document.querySelector('h1');
  // In a browser that is too old, page.html has replaced the heading with a message.
  if (!heading) return;
  followLanguage(element, (lang, dir) => {
    Object.assign(document.documentElement, { lang, dir });
    heading.textContent = titleIn(lang);
    document.title = titleIn(lang);
  });
  document.documentElement.classList.toggle('alone', parent === window);
  for (const notice of applyTheme(query)) {
    console.warn(`<${element.localName}> ${notice}`);
    addParagraph(notice).lang = 'en';
  }
  setAttributes(element, query);
  document.querySelector('main')!.append(element);
  void element.updateComplete.then(() => reportHeight(element));
}
