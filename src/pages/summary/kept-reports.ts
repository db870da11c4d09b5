import { KeptValue, type KeptFormat } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { readWords, type PupilReport } from './read-words.js';

export const MAX_REPORTS = 1000;

const KEY = 'pig-dice:pig-summary';

/** It is a stored format. */
interface Kept {
  /** Each word, by its report's id. */
  words: Record<string, string>;
  hidesNames?: boolean;
  lang?: string;
}

const SUMMARY: KeptFormat<Kept> = {
  name: 'reports',
  version: 1,
  fresh: { words: {} },
  read(stored) {
    const { words, hidesNames, lang } = stored as unknown as Kept;
    return words && Object.values(words).every((word) => typeof word === 'string')
      ? { words, hidesNames, lang }
      : undefined;
  },
};

/** The reports that a teacher has added. Every tab shares them. */
export class KeptReports {
  readonly #kept: KeptValue<Kept>;
  readonly #read = new Map<string, PupilReport[]>();
  #all?: { words: Kept['words']; reports: PupilReport[] };

  constructor(store: Store) {
    this.#kept = new KeptValue(store, SUMMARY);
  }

  /** The same list until it changes. */
  get all(): PupilReport[] {
    const { words } = this.#kept.read(KEY);
    const read = (word: string) => {
      if (!this.#read.has(word)) this.#read.set(word, readWords(word).reports);
      return this.#read.get(word)!;
    };
    if (this.#all?.words !== words)
      this.#all = { words, reports: Object.values(words).flatMap(read) };
    return this.#all.reports;
  }

  get choices(): Omit<Kept, 'words'> {
    return this.#kept.read(KEY);
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(KEY);
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(KEY);
  }

  choose(choices: Omit<Kept, 'words'>): void {
    this.#kept.update(KEY, (kept) => ({ ...kept, ...choices }));
  }

  /** Of two with one id, the later stays. Gives how many are new, or `undefined` if that would be too many. */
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
    this.#keep(this.all.filter(({ id }) => !ids.has(id)));
  }

  subscribe(listener: () => void): () => void {
    return this.#kept.subscribe(listener);
  }

  #keep(reports: PupilReport[]): void {
    for (const report of reports) this.#read.set(report.word, [report]);
    const words = Object.fromEntries(reports.map(({ id, word }) => [id, word]));
    this.#kept.update(KEY, (kept) => ({ ...kept, words }));
  }
}
