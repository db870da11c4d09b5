import { html, noChange } from 'lit';
import type { FigureView } from '../../ui/charts/figure-view.js';
import { STOPPED, type ActivityJobs } from './activity-jobs.js';
import type { Readout, Sheet, View } from './activity.js';
import { button } from './controls.js';
import type { Words } from './words.js';

/** The layout that every activity shares. `figureView` gives the view of the nth figure. */
export function sheetView(
  view: View,
  sheet: Sheet,
  jobs: ActivityJobs,
  figureView: (n: number) => FigureView,
  revision: unknown,
) {
  const { words } = view;
  const { controls, findings, hasProblem, isWide, readings, figures } = sheet;
  const { progress, failures, wasInterrupted } = jobs;
  const refusals = failures.map((why) => (why === STOPPED ? words.stopped : words.refused(why)));
  const lines = [...refusals, wasInterrupted && words.interrupted, ...findings];
  // A screen reader should hear the result, and not every step towards it.
  const status = progress === undefined ? lines.filter(Boolean).join('\n') : noChange;
  return html`<div class=${isWide ? 'sheet wide' : 'sheet'}>
    <div class="controls">${controls}</div>
    <div class="results">
      <div class=${hasProblem ? 'outcome has-problem' : 'outcome'} tabindex="-1">
        <p part="status" aria-live="polite" .textContent=${status}></p>
        ${progressBar(words, jobs)}
      </div>
      <div class="figures">
        ${figures.map((figure, n) => figureView(n).render(words, figure, revision))}
      </div>
      <div class="readings">${readings.map((reading) => readingView(view, reading))}</div>
    </div>
  </div>`;
}

function progressBar(words: Words, jobs: ActivityJobs) {
  const { progress, failures, hasQueue } = jobs;
  const running = progress !== undefined;
  if (!running && !failures.includes(STOPPED)) return '';
  const toggle = ({ target }: Event) => {
    if (running) jobs.stop();
    else jobs.resume();
    // The button is about to go, and must not take the keyboard's focus with it.
    (target as Element).closest<HTMLElement>('.outcome')!.focus({ preventScroll: true });
  };
  return html`<div class=${running ? 'progress running' : 'progress'}>
    <progress aria-label=${words.working} value=${progress ?? 0} ?hidden=${!running}></progress>
    ${hasQueue ? html`<small role="status" .textContent=${words.queued}></small>` : ''}
    ${button(running ? words.stop : words.resume, toggle)}
  </div>`;
}

function readingView({ words, revealed }: View, { label, measured, exact }: Readout) {
  const figure = (look: string, name: string, value = words.unknown) =>
    html`<div class=${look}>
      <dt .textContent=${name}></dt>
      <dd .textContent=${value}></dd>
    </div>`;
  return html`<div role="group" aria-label=${label}>
    <p .textContent=${label}></p>
    <dl>
      ${figure('measured', words.measured, measured)}
      ${revealed ? figure('', words.exact, exact) : ''}
    </dl>
  </div>`;
}
