import { group } from 'd3-array';
import { hash } from '../../core/engine/hash.js';
import type { Work } from '../../core/engine/work.js';
import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import {
  FIRST_GOALS,
  USUAL_GOALS,
  DESK,
  RANKING,
  SCORES,
  GOALS,
  CODE,
  BOT_DRAFT,
  BOTS_KEY,
  type LeagueResult,
  type BotDraft,
  type Scores,
  type Goal,
  type Assignment,
} from '../../stored/bots.js';
import type { ValueOf } from '../../stored/format.js';
import { followRemovals } from '../../stored/removals.js';
import { Gradebook } from './grade/gradebook.js';
import { type Mark, markOf } from './grade/marks.js';
import { numberIn } from './grade/sheet/lms-sheet.js';
import { hasPython, EXAMPLES, type Language } from './language.js';
import { LeagueRunner, type NamedBot } from './league/runner.js';
import { withOutcomes } from './league/scores.js';
import { standingsOf } from './league/standings.js';
import { words } from './page-words.js';
import { readRuleFields } from './rules-form.js';
import { isForWantOfPython } from './sandbox/complaints.js';

/** Stores everything typed or added on the bot page. Browser tabs share all of it except the draft. */
export class SavedWork {
  readonly book: Gradebook;
  readonly #runner = new LeagueRunner();
  readonly #league: KeptValue<ValueOf<typeof DESK>>;
  readonly #code: KeptValue<{ code?: string }>;
  readonly #ranking: KeptValue<{ of?: number; result?: LeagueResult }>;
  readonly #draft: KeptValue<BotDraft>;
  readonly #language: Language;
  readonly #scores: KeptValue<{ scores: Scores }>;
  readonly #goals: KeptValue<{ goals?: Goal[] }>;
  /** The code that was last found stored. It stays on screen if the storage is cleared. */
  #lastCode?: string;
  #derived?: { from: unknown[]; ranking?: LeagueResult; marks: Mark[] };

  /** `language` picks the example that the editor shows until the student has typed something. */
  constructor(store: Store, tabStore: Store, language: Language) {
    this.#language = language;
    this.#ranking = new KeptValue(store, RANKING);
    this.#league = new KeptValue(store, DESK);
    this.#scores = new KeptValue(store, SCORES);
    this.#goals = new KeptValue(store, GOALS);
    this.book = new Gradebook(store, this.#league, () => this.setGoals(this.goals));
    this.#code = new KeptValue(store, CODE);
    this.#draft = new KeptValue(tabStore, BOT_DRAFT);
  }

  get code(): string {
    this.#lastCode = this.#storedCode ?? this.#lastCode;
    return this.#lastCode ?? EXAMPLES[this.#language];
  }

  get #storedCode(): string | undefined {
    const { code } = this.#league.read(BOTS_KEY);
    return this.#code.read(BOTS_KEY).code ?? (code === EXAMPLES.javascript ? undefined : code);
  }

  get isCodeCleared(): boolean {
    return this.#lastCode !== undefined && this.#storedCode === undefined;
  }

  set code(code: string) {
    this.#code.update(BOTS_KEY, () => ({ code }));
  }

  get rules(): Record<string, string> {
    return this.#league.read(BOTS_KEY).rules;
  }

  /** Each student's marked file. A team's is there once, under the team's name. */
  get bots(): NamedBot[] {
    const withCode = this.book.roster.students.filter(({ file }) => file?.code.trim());
    return [...group(withCode, ({ file }) => file!)].map(
      ([file, [{ label, submissions }, teammate]]) => ({
        ...file,
        name: teammate ? submissions[0].name : label,
      }),
    );
  }

  get goals(): Goal[] {
    const isFirstDesk = this.#league.read(BOTS_KEY).entrants.length > 0;
    return this.#goals.read(BOTS_KEY).goals ?? (isFirstDesk ? FIRST_GOALS : USUAL_GOALS);
  }

  setGoals(goals: Goal[]): void {
    this.#goals.update(BOTS_KEY, () => ({ goals }));
  }

  /** The highest grade: the sheet's, or else 100. */
  get outOf(): number {
    const { sheet } = this.book;
    return (sheet?.column && numberIn(sheet.column.outOf, sheet)) || 100;
  }

  get assignment(): Assignment {
    return { rules: this.rules, goals: this.goals };
  }
  set assignment({ rules, goals }: Assignment) {
    this.#league.update(BOTS_KEY, (league) => ({ ...league, rules }));
    this.setGoals(goals);
  }

  get scores(): Scores {
    return this.#scores.read(BOTS_KEY).scores;
  }

  /** Runs the bots that have no score yet, and keeps each score as it is found. */
  score(isPaired: boolean, work: Required<Work>): Promise<void> {
    const keep = (found: Scores) => {
      // A run may still be going when its students are removed.
      if (this.book.submissions.length)
        this.#scores.update(BOTS_KEY, ({ scores }) => ({ scores: withOutcomes(scores, found) }));
    };
    const { rules } = readRuleFields(this.rules);
    return this.#runner.run(
      { entrants: this.bots, rules, known: this.scores, keep, isPaired },
      work,
    );
  }

  removeClass(): void {
    this.book.removeAll();
    this.#scores.erase(BOTS_KEY, SCORES.fresh);
    this.#ranking.erase(BOTS_KEY, RANKING.fresh);
  }

  /** The ranking of the students as they now are, or `undefined` until the league has been run for them. */
  get ranking(): LeagueResult | undefined {
    return this.#results.ranking;
  }

  get marks(): Mark[] {
    return this.#results.marks;
  }

  /** They are put together again only when something that they depend on has changed. */
  get #results() {
    const { scores, goals, outOf } = this;
    const { roster, sheet } = this.book;
    const from = [
      this.#league.read(BOTS_KEY),
      roster,
      scores,
      goals,
      words,
      this.#ranking.read(BOTS_KEY),
    ];
    if (!this.#derived?.from.every((one, at) => one === from[at])) {
      const { rules } = readRuleFields(this.rules);
      const ranking = standingsOf(this.bots, rules, scores) ?? this.#earlierRanking;
      const marks = roster.students.map((one) =>
        markOf(one, { rules, scores, goals, sheet, outOf, words }),
      );
      this.#derived = { from, ranking, marks };
    }
    return this.#derived!;
  }

  get #earlierRanking(): LeagueResult | undefined {
    const { of, result } = this.#ranking.read(BOTS_KEY);
    if (!result || of !== hash(JSON.stringify([this.rules, this.#league.read(BOTS_KEY).entrants])))
      return undefined;
    return hasPython() && result.broken.some(({ why }) => isForWantOfPython(why))
      ? undefined
      : result;
  }

  get draft(): BotDraft {
    return this.#draft.read(BOTS_KEY);
  }

  changeDraft(change: Partial<BotDraft>): void {
    this.#draft.update(BOTS_KEY, (draft) => ({ ...draft, ...change }));
  }

  get isUnsaved(): boolean {
    return this.#values.some((kept) => kept.isUnsaved(BOTS_KEY));
  }

  /** Whether the editor's code is saved. It can be, even when the league is too large to save. */
  get isCodeSaved(): boolean {
    return !this.#code.isUnsaved(BOTS_KEY);
  }

  get isDamaged(): boolean {
    return this.#values.some((kept) => kept.isDamaged(BOTS_KEY));
  }

  setRule(name: string, text: string): void {
    this.#league.update(BOTS_KEY, (league) => ({
      ...league,
      rules: { ...league.rules, [name]: text },
    }));
  }

  subscribe(listener: () => void): () => void {
    const subscriptions = [
      ...this.#values.map((kept) => kept.subscribe(listener)),
      followRemovals(BOT_DRAFT, () => this.#draft.erase(BOTS_KEY, BOT_DRAFT.fresh)),
    ];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  get #values() {
    return [
      this.#league,
      this.#code,
      this.#ranking,
      this.#scores,
      this.#goals,
      ...this.book.values,
      this.#draft,
    ];
  }
}
