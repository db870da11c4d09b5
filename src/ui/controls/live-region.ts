import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/**
 * What a screen reader says, once for each `key`. It is one new node of plain text: of a message
 * in several, Firefox drops some and Chromium says some twice.
 */
export const liveRegion = (key: unknown, message: string) =>
  html`<p class="unseen" aria-live="polite">
    ${keyed(key, message ? html`<span .textContent=${message}></span>` : '')}
  </p>`;
