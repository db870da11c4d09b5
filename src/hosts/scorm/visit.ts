import { tabStore } from '../../core/state/web-store.js';
import { CARRIED_WORK } from '../../stored/scorm.js';
import { Lms } from './lms.js';
import { Presence } from './presence.js';

/** What a package keeps in the LMS, and how that is marked. */
export interface Course<Data> {
  fresh: Data;
  /** `undefined` for data that is not ours, such as a later version's. */
  read(stored: Record<string, unknown>): Data | undefined;
  /** At most `SUSPEND_LIMIT` characters. `saves` must be in it. */
  write(data: Data, saves: number): string;
  /** Joins the LMS's data with work that was done before the LMS could be read. */
  merge(stored: Data, unsaved: Data): Data;
  /** Whether `merge` counts nothing twice, when both sides have the same work. */
  isMergeRepeatable?: boolean;
  /** From 0 to 100. `undefined` while there is nothing to mark, as a gradebook should not show a 0. */
  scoreOf(data: Data): number | undefined;
  isComplete(data: Data): boolean;
  /** Writes anything else, and says whether that worked. */
  writeMore?(data: Data, lms: Lms): boolean;
}

/** Whether the LMS has the pupil's progress. */
export type Recording =
  | 'saved'
  /** A call has failed, and is being tried again. */
  | 'failed'
  /** Several tries have failed, as they will for good once the pupil is signed out. */
  | 'lost'
  /**
   * The progress is saved, but `completed` went with a call that failed, and the LMS may not send
   * it again.
   */
  | 'unconfirmed'
  | 'off'
  /** The attempt is finished, and the LMS has opened it only to be looked at. */
  | 'review'
  /** The page was left, and has come back from the browser's cache. */
  | 'closed'
  /** The pupil has been away. Nothing is written until the activity has been opened again. */
  | 'old';

export const SUSPEND_LIMIT = 4096;

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SUSPEND_DATA = 'cmi.suspend_data';
const SESSION_TIME = 'cmi.core.session_time';
const RETRY_MS = 10_000;
const FAILURES_BEFORE_LOST = 3;
/** Saved work is sent once more after this time, in case the LMS lost it without reporting an error. */
const CONFIRM_MS = 60_000;
/** Saved work that is older than this is not sent again. */
const SETTLE_MS = 90_000;
const CARRIED = { format: CARRIED_WORK, storageKey: CARRIED_WORK.storageKey! };

/**
 * One visit by one pupil: what it reads from the LMS, and what it may write back.
 *
 * Moodle sends only values that have changed, counts them as sent before the request, and may
 * answer "true" when that fails. So each save changes the suspend data, and each launch sets the
 * score and the status from it again. But a visit that has done nothing, or nothing lately, leaves
 * the stored work alone, as the pupil may have gone on with it on another device.
 */
export class Visit<Data> {
  data: Data;
  recording: Recording = 'off';
  /** The pupil's name, with the first name first, once the LMS has given it. */
  pupil?: string;
  /** Called when either of those has changed by itself. */
  onChange = () => {};
  /** Called when an LMS that could not be read at first has brought its data. */
  onRead = () => {};
  readonly #course: Course<Data>;
  readonly #began = performance.now();
  readonly #presence = new Presence(() => this.save());
  #lms?: Lms;
  /** The data that the LMS is last known to have had, as text. */
  #base = '';
  /** What the LMS had at the start. Writing before that is known might lower it. */
  #found?: { status: string; score: number };
  /** The data that the LMS had, as text. It is forgotten once this visit has changed the data. */
  #untouched?: string;
  /** The data that the LMS last accepted, as text, and when it first did. */
  #accepted?: { text: string; at: number };
  #mayWrite = true;
  #saves = 0;
  #failures = 0;
  #scoreInDoubt?: number;
  #statusInDoubt = false;
  #completionSent = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(course: Course<Data>) {
    this.#course = course;
    this.data = course.fresh;
    this.#open();
    this.save();
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.save();
    });
    addEventListener('online', () => this.save());
    addEventListener('pagehide', () => this.#finish());
  }

  /** Hands the data to the LMS's page, which is quick. `save` sends it on to the server. */
  note(): void {
    if (
      !this.#found ||
      !this.#mayWrite ||
      this.#presence.isOld ||
      this.#isIdle() ||
      this.#isSettled()
    )
      return;
    this.#lms!.set(SUSPEND_DATA, this.#suspendData());
    // It must not be left in the LMS's page, which would send it when an old visit is closed.
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.save(), RETRY_MS);
  }

  /** Loads the LMS's page again, with the latest data. The tab keeps any work that the LMS has not saved. */
  reopen(): void {
    const text = this.#course.write(this.data, 0);
    tabStore.save(CARRIED, { owner: this.#owner, base: this.#base, text });
    this.#lms!.reload();
  }

  save(): void {
    clearTimeout(this.#retry);
    if (!this.#found && this.#mayWrite) this.#open();
    if (this.#found && this.#mayWrite && this.#presence.isOld) {
      this.recording = 'old';
    } else if (this.#found && this.#mayWrite && this.#isSettled()) {
      this.#lms!.set(SESSION_TIME, this.#sessionTime());
    } else if (this.#found && this.#mayWrite) {
      // A failed write is tried again at once, as this may be the page's last moment.
      const isSaved = this.#write() || this.#write();
      this.#failures = isSaved ? 0 : this.#failures + 1;
      if (!isSaved) this.recording = this.#failures < FAILURES_BEFORE_LOST ? 'failed' : 'lost';
      else this.recording = this.#statusInDoubt ? 'unconfirmed' : 'saved';
      if (!isSaved) this.#retry = setTimeout(() => this.save(), RETRY_MS);
      this.#noteAccepted(isSaved && navigator.onLine);
    }
    this.onChange();
  }

  #noteAccepted(isAccepted: boolean): void {
    const text = this.#course.write(this.data, 0);
    if (!isAccepted) {
      this.#accepted = undefined;
    } else if (text !== this.#accepted?.text) {
      // This clock, unlike the page's own, goes on while the device sleeps.
      this.#accepted = { text, at: Date.now() };
      this.#base = text;
      this.#retry = setTimeout(() => this.save(), CONFIRM_MS);
    }
  }

  #isSettled(): boolean {
    const accepted = this.#accepted;
    return (
      !!accepted &&
      Date.now() > accepted.at + SETTLE_MS &&
      accepted.text === this.#course.write(this.data, 0)
    );
  }

  #sessionTime(): string {
    return timespan(performance.now() - this.#began);
  }

  #open(): void {
    this.#lms ??= Lms.connect();
    const names = [STATUS, SCORE, SUSPEND_DATA, 'cmi.core.lesson_mode', 'cmi.core.credit'];
    const [status, score, text, mode, credit] = names.map(
      (name) => this.#lms?.get(name) ?? this.#lms?.get(name),
    );
    if (status === undefined || score === undefined || text === undefined) return;
    const stored = this.#parse(text);
    // SCORM gives it as "Okafor, Ada".
    this.pupil = this.#lms!.get('cmi.core.student_name')
      ?.replace(/^([^,]*),(.*)/, '$2 $1')
      .trim();
    this.#untouched = stored && this.#course.write(stored, 0);
    this.#base = this.#untouched ?? '';
    if (stored) this.data = this.#course.merge(this.#withCarried(stored), this.data);
    this.#mayWrite = !!stored && mode !== 'review' && mode !== 'browse' && credit !== 'no-credit';
    this.#found = { status, score: score ? Number(score) : -1 };
    if (mode === 'review') this.recording = 'review';
    // At the end, Moodle turns "not attempted" into "completed", which would lock the pupil's attempt.
    if (
      (mode === 'browse' || (credit === 'no-credit' && mode !== 'review')) &&
      status === 'not attempted'
    )
      this.#lms!.set(STATUS, 'browsed');
    this.onRead();
  }

  get #owner(): string {
    return `${this.#lms?.get('cmi.core.student_id')} ${location.pathname}`;
  }

  #withCarried(stored: Data): Data {
    const { value } = tabStore.load(CARRIED);
    if (!value) return stored;
    tabStore.clear(CARRIED);
    const saves = this.#saves;
    const carried = value.owner === this.#owner && this.#parse(value.text);
    this.#saves = saves;
    if (!carried) return stored;
    if (value.base === this.#base) return carried;
    return this.#course.isMergeRepeatable ? this.#course.merge(stored, carried) : stored;
  }

  #parse(text: string): Data | undefined {
    if (!text) return this.#course.fresh;
    try {
      const { saves, ...stored } = JSON.parse(text);
      this.#saves = Number(saves) || 0;
      return this.#course.read(stored);
    } catch {
      return undefined;
    }
  }

  #isIdle(): boolean {
    if (this.#untouched !== this.#course.write(this.data, 0)) this.#untouched = undefined;
    return this.#untouched !== undefined;
  }

  #suspendData(): string {
    return this.#course.write(this.data, ++this.#saves);
  }

  #write(): boolean {
    const lms = this.#lms!;
    const found = this.#found!;
    const course = this.#course;
    const score = course.scoreOf(this.data);
    const isComplete = course.isComplete(this.data);
    const status = nextStatus(found.status, isComplete);
    const sendsScore = score !== undefined && score > found.score;

    const values = new Map([
      ['cmi.core.exit', 'suspend'],
      [SESSION_TIME, this.#sessionTime()],
    ]);
    if (!this.#isIdle()) values.set(SUSPEND_DATA, this.#suspendData());
    if (sendsScore) values.set(SCORE, String(score));
    if (status !== found.status) values.set(STATUS, status);
    const results = [...values].map(([name, value]) => lms.set(name, value));
    results.push(course.writeMore?.(this.data, lms) ?? true);
    // The range is optional in SCORM 1.2, so a refusal is no failure.
    lms.set('cmi.core.score.min', '0');
    lms.set('cmi.core.score.max', '100');
    if (sendsScore && score === this.#scoreInDoubt) {
      // The LMS sends only changed values. Writing the score with a decimal and then without makes
      // it count as changed.
      lms.set(SCORE, score.toFixed(1));
      results.push(lms.commit(), lms.set(SCORE, String(score)));
    }

    const isCommitted = lms.commit();
    const isSaved = isCommitted && results.every(Boolean);
    this.#scoreInDoubt = isSaved ? undefined : score;
    if (isComplete && status !== found.status && !this.#completionSent) {
      if (!isCommitted) this.#statusInDoubt = true;
      this.#completionSent = isSaved;
    }
    return isSaved;
  }

  #finish(): void {
    this.save();
    clearTimeout(this.#retry);
    if (this.recording === 'old') return;
    this.#lms?.finish();
    if (this.#found && this.#mayWrite) this.recording = 'closed';
    this.#mayWrite = false;
    this.onChange();
  }
}

function nextStatus(status: string, reached: boolean): string {
  if (status === 'passed' || status === 'completed') return status;
  if (reached) return 'completed';
  return status === 'failed' ? status : 'incomplete';
}

/** Writes a duration as SCORM wants it: `HHHH:MM:SS.SS`. */
function timespan(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}
