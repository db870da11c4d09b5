import { html } from 'lit';
import type { Job } from '../../core/state/job.js';
import { button } from '../../ui/controls/buttons.js';

export const jobButtons = (label: string, job: Job, run: () => void, isNext = true) =>
  html`<div class="row">
    ${button({ label, look: isNext ? 'big primary' : 'big', act: run })}
    ${button({ label: 'Stop', enabled: job.isRunning, act: () => job.cancel('Stopped.') })}
    ${job.progress ? html`<progress aria-label="Working" value=${job.progress}></progress>` : ''}
  </div>`;

/** Shows that the job is running or why it failed. Otherwise it shows `idle`. */
export function jobStatus({ failure, isRunning }: Job, idle: unknown) {
  const text = failure ?? (isRunning ? 'Working…' : undefined);
  return html`<div role="status" class=${failure ? 'problem' : ''}>
    ${text ? html`<p .textContent=${text}></p>` : idle}
  </div>`;
}
