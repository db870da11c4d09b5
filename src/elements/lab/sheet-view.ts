import { html, noChange } from 'lit';
import type { FigureView } from '../../ui/charts/figure-view.js';
import { STOPPED, type ActivityJobs } from './activity-jobs.js';
import type { Readout, Sheet, View } from './activity.js';
import { button } from './controls.js';
import type { Words } from './words.js';

/** The part of an activity that must fit on one screen: the question, the picture and the controls. */
export interface Bench {
  /** CSS classes. */
  look: string;
  head: unknown;
  picture: unknown;
  /** A lesson's line of predictions, which goes under the picture. */
  line?: unknown;
  desk: unknown;
  onPicturePress?(): void;
}

/** A press on the picture skips to the end of whatever is moving in it. */
function skipMotion({ currentTarget }: Event): void {
  for (const motion of (currentTarget as Element).getAnimations({ subtree: true })) motion.finish();
}

export const benchView = ({ look, head, picture, line, desk, onPicturePress }: Bench) =>
  html`<div class="bench ${look}">
    <div class="head">${head}</div>
    <div
      class=${onPicturePress ? 'stage pressable' : 'stage'}
      part="picture"
      @pointerdown=${skipMotion}
      @click=${onPicturePress}
    >
      ${picture}
    </div>
    ${line ? html`<div class="line">${line}</div>` : ''}
    <div class="desk">${desk}</div>
  </div>`;

/** What the activity has found, and the progress of its long work. */
export function outcomeView({ words }: View, { findings, hasProblem }: Sheet, jobs: ActivityJobs) {
  const { progress, failures, wasInterrupted } = jobs;
  const refusals = failures.map((why) => (why === STOPPED ? words.stopped : words.refused(why)));
  const lines = [...refusals, wasInterrupted && words.interrupted, ...findings];
  // A screen reader should hear the result, and not every step towards it.
  const status = progress === undefined ? lines.filter(Boolean).join('\n') : noChange;
  return html`<div class=${hasProblem ? 'outcome has-problem' : 'outcome'} tabindex="-1">
    <p part="status" aria-live="polite" .textContent=${status}></p>
    ${progressBar(words, jobs)}
  </div>`;
}

/** What lies below the bench: the numbers, the picture's table and the other charts. */
export function detailsView(
  view: View,
  { extras, readings, stage, figures }: Sheet,
  figureView: (n: number) => FigureView,
  revision: unknown,
) {
  const draw = (figure: Sheet['stage'], n: number) =>
    figureView(n).render(view.words, figure, revision);
  return html`${extras}
    <div class="readings">${readings.map((reading) => readingView(view, reading))}</div>
    ${stage.data ? html`<div class="stage-tools">${draw({ ...stage, picture: '' }, 0)}</div>` : ''}
    <div class="figures">${figures.map((figure, n) => draw(figure, n + 1))}</div>`;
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
