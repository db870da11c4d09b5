import { Lms } from './lms.js';
import { FRESH, readProgress, scoreOf, type Goal, type Progress } from './progress.js';

/** Whether the LMS has the pupil's progress: yes, not since a failed call, or it never will. */
type Recording = 'saved' | 'failed' | 'off';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';

/** One visit by one pupil: what it reads from the LMS, and what it may write back. */
export class Visit {
  progress: Progress;
  recording: Recording;
  readonly #goal: Goal;
  readonly #lms = Lms.connect();
  readonly #began = performance.now();
  readonly #status: string;
  readonly #score: number;

  constructor(goal: Goal) {
    const get = (name: string) => this.#lms?.get(name);
    const [status, score, data] = [STATUS, SCORE, SUSPEND_DATA].map(get);
    const stored = data === undefined ? undefined : readProgress(data);
    const onlyLooking =
      ['review', 'browse'].includes(get('cmi.core.lesson_mode') ?? '') ||
      get('cmi.core.credit') === 'no-credit';
    this.#goal = goal;
    this.#status = status ?? '';
    this.#score = score ? Number(score) : -1;
    this.progress = stored ?? FRESH;
    // Writing over what could not be read might lower it.
    const known = stored && status !== undefined && score !== undefined;
    this.recording = known && !onlyLooking ? 'saved' : 'off';
    this.save();
  }

  /** Writes all of it each time, so the next save makes up for a failed one. */
  save(): void {
    const lms = this.#lms;
    if (!lms || this.recording === 'off') return;
    const score = scoreOf(this.#goal, this.progress);
    const status = nextStatus(this.#status, score === 100);
    const values = new Map([
      [SUSPEND_DATA, JSON.stringify(this.progress)],
      ['cmi.core.exit', 'suspend'],
    ]);
    // Until a game has ended there is nothing to mark, and a gradebook should not show a 0.
    if (this.progress.finished && score > this.#score) values.set(SCORE, String(score));
    if (status !== this.#status) values.set(STATUS, status);
    values.set('cmi.core.session_time', timespan(performance.now() - this.#began));
    const results = [...values].map(([name, value]) => lms.set(name, value));
    // The range is optional in SCORM 1.2, so a refusal is no failure.
    lms.set('cmi.core.score.min', '0');
    lms.set('cmi.core.score.max', '100');
    this.recording = lms.commit() && results.every(Boolean) ? 'saved' : 'failed';
  }

  finish(): void {
    this.save();
    this.#lms?.finish();
    this.recording = 'off';
  }
}

function nextStatus(status: string, reached: boolean): string {
  if (status === 'passed' || status === 'completed') return status;
  if (reached) return 'completed';
  return status === 'failed' ? status : 'incomplete';
}

/** `HHHH:MM:SS.SS` */
function timespan(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}
