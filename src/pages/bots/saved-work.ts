import { hash } from '../../core/engine/hash.js';
import { KeptValue } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { EXAMPLES, type Language } from './language.js';
import type {} from './goals/assignment.js';
import {} from './goals/goals.js';
import {} from './league/entrants.js';
import { withOutcomes } from './league/scores.js';
import { standingsOf } from './league/standings.js';
import type {} from './marks/lms-sheet.js';
import { marksOf, type Mark } from './marks/marks.js';
import { readRuleFields } from './rules-form.js';
import { NO_PYTHON_HERE } from './sandbox/complaints.js';
import { hasPython } from './sandbox/python-source.js';
import {} from './sandbox/run-bot.js';
import {
  DESK,
  RANKING,
  SCORES,
  GOALS,
  SHEET,
  CODE,
  BOT_DRAFT,
  BOTS_KEY,
  type LeagueResult,
  type BotDraft,
  type Scores,
  type Goal,
  type SheetFile,
  type Entrant,
  type Assignment,
} from '../../stored/bots.js';
import type { ValueOf } from '../../stored/format.js';

/** Stores everything typed or added on the bot page. Browser tabs share all of it except the draft. */
export class SavedWork {
  readonly #league: KeptValue<ValueOf<typeof DESK>>;
  readonly #code: KeptValue<{ code?: string }>;
  readonly #ranking: KeptValue<{ of?: number; result?: LeagueResult }>;
  readonly #draft: KeptValue<BotDraft>;
  readonly #language: Language;
  readonly #scores: KeptValue<{ scores: Scores }>;
  readonly #goals: KeptValue<{ goals: Goal[] }>;
  readonly #sheet: KeptValue<{ file?: SheetFile }>;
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
    this.#sheet = new KeptValue(store, SHEET);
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

  get entrants(): Entrant[] {
    return this.#league.read(BOTS_KEY).entrants;
  }

  /** The entrants that are not files with no owner. */
  get students(): Entrant[] {
    return this.entrants.filter(({ name }) => name);
  }

  get goals(): Goal[] {
    return this.#goals.read(BOTS_KEY).goals;
  }
  set goals(goals: Goal[]) {
    this.#goals.update(BOTS_KEY, () => ({ goals }));
  }

  get assignment(): Assignment {
    return { rules: this.rules, goals: this.goals };
  }
  set assignment({ rules, goals }: Assignment) {
    this.#league.update(BOTS_KEY, (league) => ({ ...league, rules }));
    this.goals = goals;
  }

  get sheet(): SheetFile | undefined {
    return this.#sheet.read(BOTS_KEY).file;
  }
  set sheet(file: SheetFile | undefined) {
    this.#sheet.update(BOTS_KEY, () => ({ file }));
  }

  get scores(): Scores {
    return this.#scores.read(BOTS_KEY).scores;
  }

  keepScores(found: Scores): void {
    // A league may still be running when its students are removed.
    if (!this.entrants.length) return;
    this.#scores.update(BOTS_KEY, ({ scores }) => ({ scores: withOutcomes(scores, found) }));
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
    const { scores, goals, students } = this;
    const from = [this.#league.read(BOTS_KEY), scores, goals, this.#ranking.read(BOTS_KEY)];
    if (!this.#derived?.from.every((one, at) => one === from[at])) {
      const { rules } = readRuleFields(this.rules);
      const ranking = standingsOf(students, rules, scores) ?? this.#earlierRanking;
      this.#derived = { from, ranking, marks: marksOf(students, rules, scores, goals) };
    }
    return this.#derived!;
  }

  get #earlierRanking(): LeagueResult | undefined {
    const { of, result } = this.#ranking.read(BOTS_KEY);
    if (!result || of !== hash(JSON.stringify([this.rules, this.entrants]))) return undefined;
    return hasPython() && result.broken.some(({ why }) => why === NO_PYTHON_HERE)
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

  changeEntrants(change: (entrants: Entrant[]) => Entrant[]): void {
    this.#league.update(BOTS_KEY, (league) => ({ ...league, entrants: change(league.entrants) }));
  }

  subscribe(listener: () => void): () => void {
    const subscriptions = this.#values.map((kept) => kept.subscribe(listener));
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }

  get #values() {
    return [
      this.#league,
      this.#code,
      this.#ranking,
      this.#scores,
      this.#goals,
      this.#sheet,
      this.#draft,
    ];
  }
}
