import { render, supportsAdoptingStyleSheets, type CSSResult } from 'lit';

interface Printout {
  content: unknown;
  styles: CSSResult[];
  words: { tag: string; rtl: boolean };
}

/** Prints from a frame of its own, so that the page around the element is left out. */
export function printAlone(root: ParentNode, { content, styles, words }: Printout): void {
  root.querySelector('iframe')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  const page = root.appendChild(frame).contentDocument;
  // A sandboxed page cannot reach into its own frames.
  if (!page?.body) return print();
  const view = page.defaultView!;
  const rules = styles.map(({ cssText }) => cssText).join('');
  if (supportsAdoptingStyleSheets) {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(rules);
    page.adoptedStyleSheets = [sheet];
  } else page.head.append(Object.assign(page.createElement('style'), { textContent: rules }));
  Object.assign(page.body, { lang: words.tag, dir: words.rtl ? 'rtl' : 'ltr' });
  render(content, page.body);
  view.print();
}
