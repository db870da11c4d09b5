import { difference, group, sort } from 'd3-array';
import { timeAfter } from '../../core/state/time-after.js';
import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import {
  hashOf,
  SUMMARY,
  SUMMARY_ANSWERS,
  SUMMARY_KEY,
  type Filed,
  type SummaryReports,
} from '../../stored/summary.js';
import type { ValueOf } from '../../stored/format.js';
import { readCodes, type PupilReport } from './read-codes.js';
import { sortedOut, type Pair } from './who-is-who.js';

export const MAX_REPORTS = 1000;
/** Late work comes within this time. After it, new reports begin another lesson. */
const LESSON_MS = 30 * 86_400_000;

type Answers = ValueOf<typeof SUMMARY_ANSWERS>;
type Choices = Omit<SummaryReports, 'reports' | 'removed'>;

/** An LMS's folder says whose a report is, whatever it was signed. */
export const sentBy = (report: PupilReport, sender: Filed['sender']): PupilReport =>
  sender ? { ...report, sender, id: sender.id, name: report.name || sender.name } : report;

/** Stores the reports that a teacher has added, and gives those of one class and lesson. All tabs share them. */
export class KeptReports {
  readonly #kept: KeptValue<SummaryReports>;
  readonly #answers: KeptValue<Answers>;
  readonly #read = new Map<string, PupilReport | undefined>();
  #shown?: { from: unknown[]; all: PupilReport[] } & ReturnType<typeof sortedOut>;
  /** The lesson that the teacher has picked or begun on this visit. */
  #picked?: number;

  constructor(store: Store) {
    this.#kept = new KeptValue(store, SUMMARY);
    this.#answers = new KeptValue(store, SUMMARY_ANSWERS);
  }

  /** The chosen class's lessons, the latest first. */
  get lessons(): number[] {
    const kept = this.#filedIn(this.choices.classId).map(({ lesson }) => lesson);
    return sort(
      new Set([...kept, ...(this.#picked === undefined ? [] : [this.#picked])]),
      (time) => -time,
    );
  }

  get lesson(): number | undefined {
    return this.#picked ?? this.lessons[0];
  }

  /** The lesson's reports, those that count, and the pairs that need the teacher. It is the same object until they change. */
  get shown() {
    const { reports, classId } = this.#kept.read(SUMMARY_KEY);
    const { lesson, answers } = this;
    const from = [reports, classId, lesson, answers.samePupil];
    if (!this.#shown?.from.every((one, at) => one === from[at])) {
      const all = this.#latestOf(this.#filedIn(classId).filter((one) => one.lesson === lesson));
      this.#shown = { from, all, ...sortedOut(all, answers.samePupil) };
    }
    return this.#shown!;
  }

  /** The latest lesson that was collected with no class chosen. */
  get unfiled(): { lesson: number; reports: PupilReport[] } {
    const filed = this.#filedIn(undefined);
    const lesson = Math.max(...filed.map((one) => one.lesson));
    return { lesson, reports: this.#latestOf(filed.filter((one) => one.lesson === lesson)) };
  }

  /** The classes that have reports, even any that has left the register. */
  get classIds(): string[] {
    return [...new Set(this.#all.flatMap(({ classId }) => classId ?? []))];
  }

  get answers(): Answers {
    return this.#answers.read(SUMMARY_KEY);
  }

  get choices(): Choices {
    return this.#kept.read(SUMMARY_KEY);
  }

  get isUnsaved(): boolean {
    return this.#kept.isUnsaved(SUMMARY_KEY);
  }

  get isDamaged(): boolean {
    return this.#kept.isDamaged(SUMMARY_KEY);
  }

  /** How many stored codes this release cannot read. They are kept for one that can. */
  get unreadable(): number {
    return this.#all.filter((one) => !this.#reportIn(one)).length;
  }

  choose(choices: Choices): void {
    if ('classId' in choices) this.#picked = undefined;
    this.#kept.update(SUMMARY_KEY, (kept) => ({ ...kept, ...choices }));
  }

  /** With no lesson, it begins a new one. */
  pickLesson(lesson = timeAfter(this.lessons[0])): void {
    this.#picked = lesson;
  }

  settle({ key }: Pair, isOnePupil: boolean): void {
    this.#answers.update(SUMMARY_KEY, (answers) => ({
      ...answers,
      samePupil: { ...answers.samePupil, [key]: isOnePupil },
    }));
  }

  settleOwner(key: string, pupilId: string): void {
    this.#answers.update(SUMMARY_KEY, (answers) => ({
      ...answers,
      pupilOf: { ...answers.pupilOf, [key]: pupilId },
    }));
  }

  /** Moves a lesson that has no class into the chosen one. */
  file(lesson: number): void {
    const { classId } = this.choices;
    this.#change((all) =>
      all.map((one) => (!one.classId && one.lesson === lesson ? { ...one, classId } : one)),
    );
    this.#picked = lesson;
  }

  /** Adds reports to the lesson, and returns how many are new. Past `MAX_REPORTS` it adds none. */
  add(reports: PupilReport[]): number | undefined {
    if (!reports.length) return 0;
    for (const report of reports) if (!report.sender) this.#read.set(report.code, report);
    const isOver =
      Date.now() - (this.lesson || Math.max(...this.shown.all.map(({ time }) => time))) > LESSON_MS;
    const hasNew = () => reports.filter(({ id }) => !this.shown.all.some((one) => one.id === id));
    if (this.#picked === undefined && isOver && hasNew().length) this.pickLesson();
    const fresh = new Set(hasNew().map(({ id }) => id)).size;
    if (this.#all.length + fresh > MAX_REPORTS) return undefined;
    const [{ classId }, lesson] = [this.choices, this.lesson!];
    const added = reports.map(({ code, sender }) => ({ code, classId, lesson, sender }));
    // A pupil's later report takes the place of their earlier one.
    this.#change((all) => {
      const sorted = sort([...all, ...added], (one) => this.#reportIn(one)?.time ?? 0);
      return [
        ...new Map(
          sorted.map((one) => [
            `${one.classId} ${one.lesson} ${this.#reportIn(one)?.id ?? one.code}`,
            one,
          ]),
        ).values(),
      ];
    });
    return fresh;
  }

  /** Removes reports from the lesson on show. */
  remove(gone: PupilReport[]): void {
    const [ids, { classId }, lesson] = [
      new Set(gone.map(({ id }) => id)),
      this.choices,
      this.lesson,
    ];
    const isGone = (one: Filed) =>
      one.classId === classId && one.lesson === lesson && ids.has(this.#reportIn(one)?.id ?? '');
    this.#change((all) => all.filter((one) => !isGone(one)));
  }

  /** Unreadable codes and the copy of a damaged list hold names too, so they go with the rest. */
  removeAll(): void {
    this.#picked = undefined;
    this.#kept.erase(SUMMARY_KEY, { ...this.choices, reports: [], removed: undefined });
    this.#answers.erase(SUMMARY_KEY, SUMMARY_ANSWERS.fresh);
  }

  subscribe(listener: () => void): () => void {
    const stops = [this.#kept, this.#answers].map((kept) => kept.subscribe(listener));
    return () => stops.forEach((stop) => stop());
  }

  get #all(): Filed[] {
    return this.#kept.read(SUMMARY_KEY).reports;
  }

  #filedIn(classId?: string): Filed[] {
    return this.#all.filter((one) => one.classId === classId);
  }

  /** A backup can bring an earlier copy of a report that is here. */
  #latestOf(filed: Filed[]): PupilReport[] {
    const reports = sort(
      filed.flatMap((one) => this.#reportIn(one) ?? []),
      ({ time }) => time,
    );
    return [...group(reports, ({ id }) => id).values()].map((copies) => copies.at(-1)!);
  }

  #change(change: (reports: Filed[]) => Filed[]): void {
    this.#kept.update(SUMMARY_KEY, (kept) => {
      const reports = change(kept.reports);
      const gone = difference(
        [...(kept.removed ?? []), ...kept.reports.map(hashOf)],
        reports.map(hashOf),
      );
      return { ...kept, reports, removed: [...gone].slice(-MAX_REPORTS) };
    });
  }

  #reportIn({ code, sender }: Filed): PupilReport | undefined {
    if (!this.#read.has(code)) this.#read.set(code, readCodes(code).reports[0]);
    const report = this.#read.get(code);
    return report && sentBy(report, sender);
  }
}
