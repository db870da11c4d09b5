import type { ReactiveController, ReactiveElement } from 'lit';
import { whenDayMayChange } from '../../ui/element/new-day.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { rulesText } from '../../core/engine/rules.js';
import { solve, type Solution } from '../../core/engine/solve.js';
import { damageNotice, failureNotice } from '../../core/settings/notices.js';
import { nameOf, strategyOf } from '../../core/settings/strategy.js';
import { fire } from '../../core/state/fire.js';
import { KeptValue } from '../../core/state/kept-value.js';
import { SharedJob } from '../../core/state/shared-job.js';
import type { Store } from '../../core/state/store.js';
import { dailyPositions } from './daily.js';
import { dayToPlay, streakOn, withChoice } from './progress.js';
import type { Settings } from './settings.js';
import { judge, type Move, type PuzzleAnswer, type PuzzlePosition } from './verdict.js';
import { type DailyProgress, DAILY, PUZZLES_A_DAY } from '../../stored/puzzle.js';

/** One question or one day's five, as far as it has gone on this page. */
interface Round {
  setup: string;
  positions?: PuzzlePosition[];
  /** For a single question. The daily ones are stored. */
  choices: Move[];
  /** The question whose verdict stays on show until Next. */
  lingersOn?: number;
  /** Its answer is fired once the solution is known. */
  unfired?: number;
}

/** The questions, the reader's answers and their events. */
export class PuzzleController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings;
  readonly #progress: KeptValue<DailyProgress>;
  readonly #solve: SharedJob<Solution>;
  /** The day of the five on show. It is remembered, so that a result stays up once they are finished. */
  #day?: string;
  #latest?: Round;
  #drawn?: PuzzlePosition;

  constructor(host: ReactiveElement, store: Store, settings: () => Settings) {
    const update = () => host.requestUpdate();
    const catchUp = () => {
      this.#day = undefined;
      update();
    };
    this.#host = host;
    this.#settings = settings;
    this.#progress = new KeptValue(store, DAILY);
    this.#solve = new SharedJob(update);
    host.addController(this);
    whileConnected(host, () => this.#progress.subscribe(update));
    whileConnected(host, () => whenDayMayChange(host.ownerDocument, catchUp));
  }

  get date(): string {
    return this.#settings().date || (this.#day ??= dayToPlay(this.#stored));
  }

  /** Of the question on show, from 0. */
  get index(): number {
    const last = this.#settings().daily ? PUZZLES_A_DAY - 1 : 0;
    return Math.min(this.#round.lingersOn ?? last, this.#choices.length);
  }

  get position(): PuzzlePosition | undefined {
    return this.#positions?.[this.index];
  }

  get choice(): Move | undefined {
    return this.#choices[this.index];
  }

  get answers(): PuzzleAnswer[] {
    const solution = this.#solution;
    return solution
      ? this.#choices.map((choice, at) => judge(solution, this.#positions![at], choice))
      : [];
  }

  get streak(): number {
    return streakOn(dayToPlay(this.#stored), this.#stored);
  }

  get canAnswer(): boolean {
    return (
      !!this.position && !this.choice && this.#settings().isSolvable && !this.#solve.job?.failure
    );
  }

  get isUnsaved(): boolean {
    const { daily, storageKey } = this.#settings();
    return daily && this.#progress.isUnsaved(storageKey);
  }

  get notices(): string[] {
    const { daily, storageKey, notices } = this.#settings();
    const failure = this.#solve.job?.failure;
    return [
      ...notices,
      ...(failure ? [failureNotice(failure)] : []),
      ...(daily && this.#progress.isDamaged(storageKey)
        ? [damageNotice('The stored progress')]
        : []),
    ];
  }

  choose(choice: Move): void {
    const { daily, storageKey } = this.#settings();
    this.#host.requestUpdate();
    this.#day = undefined;
    // Another tab may have answered the question that this press was meant for, or its day may be over.
    if (!this.canAnswer || this.position !== this.#drawn) return;
    const round = this.#round;
    round.lingersOn = round.unfired = this.index;
    if (daily)
      this.#progress.update(storageKey, (progress) =>
        withChoice(progress, this.date, choice, dayToPlay(progress)),
      );
    else round.choices = [choice];
    this.#fire();
  }

  next(): void {
    this.#round.lingersOn = undefined;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#day = undefined;
  }

  hostUpdate(): void {
    const { rules, rival, isSolvable } = this.#settings();
    if (!isSolvable || !this.#host.isConnected) this.#solve.leave();
    else
      this.#solve.join(this.#solveKey, (work) =>
        solve(rules, { ...work, opponent: strategyOf(rival) }),
      );
    this.#drawn = this.position;
  }

  hostUpdated(): void {
    this.#fire();
  }

  hostDisconnected(): void {
    // The shared job would otherwise keep this element in memory. A move in the page loses nothing, as recent solves are kept.
    this.#solve.leave();
  }

  get #solveKey() {
    const { rules, rival } = this.#settings();
    return ['solve', rulesText(rules), nameOf(rival)];
  }

  get #solution(): Solution | undefined {
    return this.#solve.isOn(this.#solveKey) ? this.#solve.job!.result : undefined;
  }

  get #round(): Round {
    const { daily, storageKey, scores, turnTotal } = this.#settings();
    const setup = JSON.stringify(
      daily ? [this.date, storageKey] : [this.#solveKey, scores, turnTotal],
    );
    if (this.#latest?.setup !== setup) {
      const positions = daily
        ? undefined
        : [{ score: scores[0], opponentScore: scores[1], turnTotal }];
      this.#latest = { setup, positions, choices: [] };
    }
    return this.#latest;
  }

  get #positions(): PuzzlePosition[] | undefined {
    const solution = this.#solution;
    return (this.#round.positions ??= solution && dailyPositions(this.date, solution));
  }

  get #stored(): DailyProgress {
    return this.#progress.read(this.#settings().storageKey);
  }

  get #choices(): Move[] {
    return this.#settings().daily ? (this.#stored.choices[this.date] ?? []) : this.#round.choices;
  }

  #fire(): void {
    const { unfired } = this.#round;
    if (unfired === undefined) return;
    const { answers, date, streak } = this;
    if (!answers[unfired]) return;
    this.#round.unfired = undefined;
    fire(this.#host, 'puzzle-answer', answers[unfired]);
    if (unfired === PUZZLES_A_DAY - 1)
      fire(this.#host, 'puzzle-end', {
        date,
        right: answers.filter(({ correct }) => correct).length,
        streak,
      });
  }
}
