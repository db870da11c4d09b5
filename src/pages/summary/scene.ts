import { html } from 'lit';
import type { Words } from '../../elements/lab/index.js';
import type { SummaryWords } from './words.js';

/** The summary's own phrases, and the lab's in the same language. */
export interface SummaryScene {
  words: SummaryWords;
  lab: Words;
}

export const who = (names: string[]) =>
  html`<span class="who" translate="no"
    >${names.map((name) => html`<bdi .textContent=${name}></bdi> `)}</span
  >`;
