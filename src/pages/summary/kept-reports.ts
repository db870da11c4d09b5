import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { SUMMARY, SUMMARY_KEY, type SummaryReports } from '../../core/state/summary-reports.js';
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
    const read = (word: string) => {
      if (!this.#read.has(word)) this.#read.set(word, readWords(word).reports);
      return this.#read.get(word)!;
    };
    if (this.#all?.words !== words)
      this.#all = { words, reports: Object.values(words).flatMap(read) };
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

  /**
   * Adds reports, keeping the later of any two with the same id, and returns how many are new.
   * If the total would pass `MAX_REPORTS`, it adds none and returns `undefined`.
   */
  add(reports: PupilReport[]): number | undefined {
    const { all } = this;
    const latest = new Map(all.map((report) => [report.id, report]));
    for (const report of reports) {
      if (report.time >= (latest.get(report.id)?.time ?? 0)) latest.set(report.id, report);
    }
    if (latest.size > MAX_REPORTS) return undefined;
    this.#keep([...latest.values()]);
    return latest.size - all.length;
  }

  remove(gone: PupilReport[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    const left = this.all.filter(({ id }) => !ids.has(id));
    if (left.length) this.#keep(left);
    // The copy of a damaged list holds names too, so it goes with the last report.
    else this.#kept.erase(SUMMARY_KEY, { ...this.choices, words: {} });
  }

  subscribe(listener: () => void): () => void {
    return this.#kept.subscribe(listener);
  }

  #keep(reports: PupilReport[]): void {
    for (const report of reports) this.#read.set(report.word, [report]);
    const words = Object.fromEntries(reports.map(({ id, word }) => [id, word]));
    this.#kept.update(SUMMARY_KEY, (kept) => ({ ...kept, words }));
  }
}
