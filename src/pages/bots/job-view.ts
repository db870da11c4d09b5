import { html } from 'lit';
import type { Job } from '../../core/state/job.js';
import { button } from '../../ui/controls/buttons.js';
import type { Words } from './words.js';

export const jobButtons = (words: Words, label: string, job: Job, run: () => void, isNext = true) =>
  html`<div class="row">
    ${button({ label, look: isNext ? 'big primary' : 'big', act: run })}
    ${button({ label: words.stop, enabled: job.isRunning, act: () => job.cancel(words.stopped) })}
    ${job.progress ? html`<progress aria-label=${words.working} value=${job.progress}></progress>` : ''}
  </div>`;

/** Shows that the job is running or why it failed. Otherwise it shows `idle`. */
export function jobStatus(words: Words, { failure, isRunning }: Job, idle: unknown) {
  const text = failure ?? (isRunning ? words.working : undefined);
  return html`<div role="status" class=${failure ? 'problem' : ''}>
    ${text ? html`<p dir="auto" .textContent=${text}></p>` : idle}
  </div>`;
}
