import { html } from 'lit';

/** Returns a view of an element's notices, which also warns once on the console of each new one. */
export function noticeBoard(tag: string) {
  let shown: string[] = [];
  return (notices: string[]) => {
    const current = [...new Set(notices)];
    for (const notice of current) if (!shown.includes(notice)) console.warn(`<${tag}> ${notice}`);
    shown = current;
    // Notices quote attribute names to the page's author, so they stay in English.
    return current.length
      ? html`<p part="notice" lang="en" dir="ltr" .textContent=${current.join('\n')}></p>`
      : '';
  };
}
