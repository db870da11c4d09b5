import { sort } from 'd3-array';
import { hash } from '../../core/engine/hash.js';
import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import {
  SUMMARY,
  SUMMARY_KEY,
  SUMMARY_ANSWERS,
  type SummaryReports,
} from '../../stored/summary.js';
import {} from './marking.js';
import { readWords, type PupilReport } from './read-words.js';
import { sortedOut, type SamePupil, type Pair } from './who-is-who.js';

export const MAX_REPORTS = 1000;

/** Stores the reports that a teacher has added. All browser tabs share them. */
export class KeptReports {
  readonly #kept: KeptValue<SummaryReports>;
  readonly #answers: KeptValue<{ samePupil: SamePupil }>;
  #sorted?: { all: PupilReport[]; samePupil: SamePupil } & ReturnType<typeof sortedOut>;
  readonly #read = new Map<string, PupilReport[]>();
  #all?: { words: SummaryReports['words']; reports: PupilReport[] };

  constructor(store: Store) {
    this.#kept = new KeptValue(store, SUMMARY);
    this.#answers = new KeptValue(store, SUMMARY_ANSWERS);
  }

  /** The reports that count, and the pairs that need the teacher. */
  get sorted() {
    const { all } = this;
    const { samePupil } = this.#answers.read(SUMMARY_KEY);
    if (this.#sorted?.all !== all || this.#sorted.samePupil !== samePupil)
      this.#sorted = { all, samePupil, ...sortedOut(all, samePupil) };
    return this.#sorted;
  }

  settle({ key }: Pair, isOnePupil: boolean): void {
    this.#answers.update(SUMMARY_KEY, ({ samePupil }) => ({
      samePupil: { ...samePupil, [key]: isOnePupil },
    }));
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
   * Adds reports, keeping the later of any two with the same id and name, and returns how many are new.
   * If the total would pass `MAX_REPORTS`, it adds none and returns `undefined`.
   */
  add(reports: PupilReport[]): number | undefined {
    const known = new Set(this.all.map(({ id }) => id));
    const fresh = new Set(reports.map(({ id }) => id).filter((id) => !known.has(id)));
    if (known.size + fresh.size > MAX_REPORTS) return undefined;
    for (const report of reports) this.#read.set(report.word, [report]);
    this.#change((kept) => sort([...kept, ...reports], ({ time }) => time));
    return fresh.size;
  }

  remove(gone: PupilReport[]): void {
    const ids = new Set(gone.map(({ id }) => id));
    this.#change((kept) => kept.filter(({ id }) => !ids.has(id)));
  }

  /** Unreadable words and the copy of a damaged list hold names too, so they go with the rest. */
  removeAll(): void {
    this.#kept.erase(SUMMARY_KEY, { ...this.choices, words: {} });
    this.#answers.erase(SUMMARY_KEY, SUMMARY_ANSWERS.fresh);
  }

  subscribe(listener: () => void): () => void {
    const stops = [this.#kept, this.#answers].map((kept) => kept.subscribe(listener));
    return () => stops.forEach((stop) => stop());
  }

  /** Of the reports that `change` gives, the last with each id is kept. */
  #change(change: (reports: PupilReport[]) => PupilReport[]): void {
    this.#kept.update(SUMMARY_KEY, (kept) => {
      const reports = change(Object.values(kept.words).flatMap((word) => this.#reportsIn(word)));
      const words = Object.fromEntries(reports.map(({ id, word }) => [id, word]));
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
