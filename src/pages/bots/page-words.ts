// The page has one language at a time, which its views and its messages all read from here.
import { validTag } from '../../core/language/tag.js';
import { KeptValue } from '../../core/state/kept-value.js';
import { browserStore } from '../../core/state/web-store.js';
import { SITE_LANGUAGE } from '../../stored/site.js';
import { pageQuery } from '../frames/query.js';
import { wordsFor } from './words.js';

const kept = new KeptValue(browserStore, SITE_LANGUAGE);
const storageKey = SITE_LANGUAGE.storageKey!;

export let words = wordsFor('en');

/** Takes the language in the address, or else the one that was chosen on the site, or else the browser's. */
export function takeReadersLanguage(): void {
  words = wordsFor(
    validTag(pageQuery().get('lang')) ?? validTag(kept.read(storageKey).lang) ?? navigator.language,
  );
}

export function chooseLanguage(lang: string): void {
  words = wordsFor(lang);
  kept.update(storageKey, () => ({ lang }));
  // Left in the address, the old one would come back at a reload.
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.delete('lang');
  history.replaceState(null, '', address);
}

/** A fixed rival's name at the head of a row. */
export const rivalTitle = (name: string) =>
  words.rival(name).replace(/^./, (first) => first.toUpperCase());
