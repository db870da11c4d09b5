import { hash } from '../../core/engine/hash.js';
import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { SUMMARY, SUMMARY_KEY, type SummaryReports } from '../../stored/summary.js';
import { grouped } from './marking.js';
import { isMended } from './names.js';
import { readWords, type PupilReport } from './read-words.js';

export const MAX_REPORTS = 1000;

/** Stores the reports that a teacher has added. All browser tabs share them. */
export class KeptReports {
  readonly #kept: KeptValue<SummaryReports>;
  readonly #read = new Map<string, PupilReport[]>();
  #all?: { words: SummaryReports['words']; reports: PupilReport[] };

  constructor(store: Store) {
    this.#kept = new KeptValue(store, SUMMARY);
  }

  /** This is the same array until the reports change, so that Lit does not mark them again for nothing. */
  get all(): PupilReport[] {
    const { words } = this.#kept.read(SUMMARY_KEY);
    if (this.#all?.words !== words)
      this.#all = { words, reports: Object.values(words).flatMap((word) => this.#reportsIn(word)) };
    return this.#all.reports;
  }

  get choices(): Omit<SummaryReports, 'words'> {
    return this.#kept.read(SUMMARY_KEY);
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(SUMMARY_KEY);
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(SUMMARY_KEY);
  }

  choose(choices: Omit<SummaryReports, 'words'>): void {
    this.#kept.update(SUMMARY_KEY, (kept) => ({ ...kept, ...choices }));
  }

  /** How many stored words this release cannot read. They are kept for one that can. */
  get unreadable(): number {
    return Object.keys(this.#kept.read(SUMMARY_KEY).words).length - this.all.length;
  }

  /**
   * Adds reports, keeping the later of any two from one pupil, and returns how many are new.
   * If the total would pass `MAX_REPORTS`, it adds none and returns `undefined`.
   */
  add(reports: PupilReport[]): number | undefined {
    const { all } = this;
    const byDevice = grouped(all, ({ device }) => device);
    for (const report of reports) {
      const others = byDevice.get(report.device) ?? [];
      const same =
        others.find(({ id }) => id === report.id) ??
        others.find(({ name }) => isMended(name, report.name));
      if (report.time >= (same?.time ?? 0))
        byDevice.set(report.device, [...others.filter((one) => one !== same), report]);
    }
    const latest = [...byDevice.values()].flat();
    if (latest.length > MAX_REPORTS) return undefined;
    this.#keep(latest);
    return latest.length - all.length;
  }

  remove(gone: PupilReport[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    this.#keep(this.all.filter(({ id }) => !ids.has(id)));
  }

  /** Unreadable words and the copy of a damaged list hold names too, so they go with the rest. */
  removeAll(): void {
    this.#kept.erase(SUMMARY_KEY, { ...this.choices, words: {} });
  }

  subscribe(listener: () => void): () => void {
    return this.#kept.subscribe(listener);
  }

  #keep(reports: PupilReport[]): void {
    for (const report of reports) this.#read.set(report.word, [report]);
    const words = Object.fromEntries(reports.map(({ id, word }) => [id, word]));
    this.#kept.update(SUMMARY_KEY, (kept) => {
      const unreadable = Object.entries(kept.words).filter(
        ([, word]) => !this.#reportsIn(word).length,
      );
      // A pupil's later report must not take the key of one that could not be read.
      const setAside = unreadable.map(([, word]) => [`unread ${hash(word)}`, word]);
      return { ...kept, words: { ...Object.fromEntries(setAside), ...words } };
    });
  }

  #reportsIn(word: string): PupilReport[] {
    if (!this.#read.has(word)) this.#read.set(word, readWords(word).reports);
    return this.#read.get(word)!;
  }
}
