import type { LitElement } from 'lit';

/** A page's settings, keyed by their names in lower case. */
export type Query = Map<string, string>;

/** The settings that the builder wrote into this file. */
export function bakedQuery(): Query {
  return parse(document.querySelector<HTMLMetaElement>('meta[name=pig-settings]')?.content ?? '');
}

/** Gives the file's own settings, overridden by those in the address. `baked=off` ignores the file's. */
export function pageQuery(): Query {
  const { search, hash } = location;
  // In `accent=#c00&target=50`, the browser reads `#c00&target=50` as the fragment, so it is joined back on.
  const query = parse(search.endsWith('=') ? search + hash : search);
  return query.get('baked') === 'off' ? query : new Map([...bakedQuery(), ...query]);
}

/** Gives an element the parameters that are its own attributes, and no others. */
export function setAttributes(element: LitElement, query: Query): void {
  for (const name of (element.constructor as typeof LitElement).observedAttributes) {
    if (query.has(name)) element.setAttribute(name, query.get(name)!);
  }
}

function parse(text: string): Query {
  // An address copied out of HTML source has `&amp;` in it.
  const parameters = new URLSearchParams(text.replaceAll('&amp;', '&'));
  return new Map([...parameters].map(([name, value]) => [name.trim().toLowerCase(), value]));
}
