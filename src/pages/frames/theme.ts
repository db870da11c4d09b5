import { noticeOf } from '../../core/settings/notices.js';
import type { Query } from './query.js';

const SCHEMES = ['normal', 'light', 'dark', 'light dark', 'dark light', 'only light', 'only dark'];

/**
 * `CSS.supports` accepts `var()` for every property, and a `var()` could smuggle in a `url()`.
 * A real colour is never a valid width, so the second test refuses those.
 */
const isColour = (text: string) => CSS.supports('color', text) && !CSS.supports('width', text);

/** Applies the query's theme to the page, and returns a notice for each value that it refuses. */
export function applyTheme(query: Query): string[] {
  const root = document.documentElement;
  // In a frame, the root must keep the parent's colour scheme, or the browser paints an opaque backdrop.
  const { style } = parent === window ? root : document.querySelector('main')!;
  const apply = (
    name: string,
    property: string,
    allowed: string,
    read: (text: string) => string | undefined,
  ) => {
    const text = query.get(name)?.trim();
    if (!text) return [];
    const value = read(text.toLowerCase());
    if (value) style.setProperty(property, value);
    return value ? [] : [noticeOf(name, text, allowed)];
  };
  return [
    ...['accent', 'background', 'text'].flatMap((name) =>
      apply(name, `--pig-${name}`, 'a CSS colour', (text) => [text, `#${text}`].find(isColour)),
    ),
    ...apply('color-scheme', 'color-scheme', 'light, dark, light dark', (text) =>
      SCHEMES.find((scheme) => scheme === text.replace(/[\s,]+/g, ' ')),
    ),
  ];
}
