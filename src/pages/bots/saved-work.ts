import { hash } from '../../core/engine/hash.js';
import { KeptValue, type KeptFormat } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { EXAMPLES, type Language } from './language.js';
import type { Assignment } from './goals/assignment.js';
import { USUAL_GOALS, areGoals, type Goal } from './goals/goals.js';
import { isEntrant, type Entrant } from './league/entrants.js';
import { isOutcome, withOutcomes, type Scores } from './league/scores.js';
import { isLeagueResult, standingsOf, type LeagueResult } from './league/standings.js';
import type { SheetFile } from './marks/lms-sheet.js';
import { marksOf, type Mark } from './marks/marks.js';
import { readRuleFields } from './rules-form.js';
import { NO_PYTHON_HERE } from './sandbox/complaints.js';
import { hasPython } from './sandbox/python-source.js';
import { MAX_CODE_LENGTH } from './sandbox/run-bot.js';
import { DRAFT, type Draft } from './saved-draft.js';

/** The league and its rules. This is stored, so leagues from earlier releases must stay readable. */
interface League {
  /** Earlier releases kept the editor's code here. It is used only while `CODE` holds none. */
  code: string;
  /** The text of each rule field, keyed by the name of its attribute. */
  rules: Record<string, string>;
  entrants: Entrant[];
}

const KEY = 'pig-dice:pig-bots';

const LEAGUE: KeptFormat<League> = {
  spare: 2 * MAX_CODE_LENGTH,
  name: 'desk',
  version: 1,
  fresh: { code: EXAMPLES.javascript, rules: {}, entrants: [] },
  read({ code, rules, entrants }) {
    if (!rules || !Array.isArray(entrants)) return undefined;
    return [code, ...Object.values(rules)].every((text) => typeof text === 'string') &&
      entrants.every(isEntrant)
      ? ({ code, rules, entrants } as League)
      : undefined;
  },
};

/** The editor's code is stored by itself, so that it is still saved when the league is too large to store. */
const CODE: KeptFormat<{ code?: string }> = {
  name: 'code',
  version: 1,
  fresh: {},
  read: ({ code }) => (typeof code === 'string' ? { code } : undefined),
};

/** An earlier release's ranking, which is read and never written. `of` is a hash of its rules and bots. */
const RANKING: KeptFormat<{ of?: number; result?: LeagueResult }> = {
  name: 'ranking',
  version: 1,
  fresh: {},
  read: ({ of, result }) =>
    typeof of === 'number' && isLeagueResult(result) ? { of, result } : undefined,
};

const SCORES: KeptFormat<{ scores: Scores }> = {
  spare: 2 * MAX_CODE_LENGTH,
  name: 'scores',
  version: 1,
  fresh: { scores: {} },
  read: ({ scores }) =>
    scores && Object.values(scores).every(isOutcome) ? { scores: scores as Scores } : undefined,
};

const GOALS: KeptFormat<{ goals: Goal[] }> = {
  name: 'goals',
  version: 1,
  fresh: { goals: USUAL_GOALS },
  read: ({ goals }) => (areGoals(goals) ? { goals } : undefined),
};

const SHEET: KeptFormat<{ file?: SheetFile }> = {
  spare: 2 * MAX_CODE_LENGTH,
  name: 'sheet',
  version: 1,
  fresh: {},
  read(stored) {
    const { file } = stored as { file?: SheetFile };
    return !file || [file.name, file.text].every((text) => typeof text === 'string')
      ? { file }
      : undefined;
  },
};

/** Stores everything typed or added on the bot page. Browser tabs share all of it except the draft. */
export class SavedWork {
  readonly #league: KeptValue<League>;
  readonly #code: KeptValue<{ code?: string }>;
  readonly #ranking: KeptValue<{ of?: number; result?: LeagueResult }>;
  readonly #draft: KeptValue<Draft>;
  readonly #language: Language;
  readonly #scores: KeptValue<{ scores: Scores }>;
  readonly #goals: KeptValue<{ goals: Goal[] }>;
  readonly #sheet: KeptValue<{ file?: SheetFile }>;
  #derived?: { from: unknown[]; ranking?: LeagueResult; marks: Mark[] };

  /** `language` picks the example that the editor shows until the student has typed something. */
  constructor(store: Store, tabStore: Store, language: Language) {
    this.#language = language;
    this.#ranking = new KeptValue(store, RANKING);
    this.#league = new KeptValue(store, LEAGUE);
    this.#scores = new KeptValue(store, SCORES);
    this.#goals = new KeptValue(store, GOALS);
    this.#sheet = new KeptValue(store, SHEET);
    this.#code = new KeptValue(store, CODE);
    this.#draft = new KeptValue(tabStore, DRAFT);
  }

  get code(): string {
    const { code } = this.#league.read(KEY);
    return (
      this.#code.read(KEY).code ?? (code === EXAMPLES.javascript ? EXAMPLES[this.#language] : code)
    );
  }
  set code(code: string) {
    this.#code.update(KEY, () => ({ code }));
  }

  get rules(): Record<string, string> {
    return this.#league.read(KEY).rules;
  }

  get entrants(): Entrant[] {
    return this.#league.read(KEY).entrants;
  }

  /** The entrants that are not files with no owner. */
  get students(): Entrant[] {
    return this.entrants.filter(({ name }) => name);
  }

  get goals(): Goal[] {
    return this.#goals.read(KEY).goals;
  }
  set goals(goals: Goal[]) {
    this.#goals.update(KEY, () => ({ goals }));
  }

  get assignment(): Assignment {
    return { rules: this.rules, goals: this.goals };
  }
  set assignment({ rules, goals }: Assignment) {
    this.#league.update(KEY, (league) => ({ ...league, rules }));
    this.goals = goals;
  }

  get sheet(): SheetFile | undefined {
    return this.#sheet.read(KEY).file;
  }
  set sheet(file: SheetFile | undefined) {
    this.#sheet.update(KEY, () => ({ file }));
  }

  get scores(): Scores {
    return this.#scores.read(KEY).scores;
  }

  keepScores(found: Scores): void {
    this.#scores.update(KEY, ({ scores }) => ({ scores: withOutcomes(scores, found) }));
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
    const from = [this.#league.read(KEY), scores, goals, this.#ranking.read(KEY)];
    if (!this.#derived?.from.every((one, at) => one === from[at])) {
      const { rules } = readRuleFields(this.rules);
      const ranking = standingsOf(students, rules, scores) ?? this.#earlierRanking;
      this.#derived = { from, ranking, marks: marksOf(students, rules, scores, goals) };
    }
    return this.#derived!;
  }

  get #earlierRanking(): LeagueResult | undefined {
    const { of, result } = this.#ranking.read(KEY);
    if (!result || of !== hash(JSON.stringify([this.rules, this.entrants]))) return undefined;
    return hasPython() && result.broken.some(({ why }) => why === NO_PYTHON_HERE)
      ? undefined
      : result;
  }

  get draft(): Draft {
    return this.#draft.read(KEY);
  }

  changeDraft(change: Partial<Draft>): void {
    this.#draft.update(KEY, (draft) => ({ ...draft, ...change }));
  }

  get isUnsaved(): boolean {
    return this.#values.some((kept) => kept.isUnsaved(KEY));
  }

  /** Whether the editor's code is saved. It can be, even when the league is too large to save. */
  get isCodeSaved(): boolean {
    return !this.#code.isUnsaved(KEY);
  }

  get isDamaged(): boolean {
    return this.#values.some((kept) => kept.isDamaged(KEY));
  }

  setRule(name: string, text: string): void {
    this.#league.update(KEY, (league) => ({ ...league, rules: { ...league.rules, [name]: text } }));
  }

  changeEntrants(change: (entrants: Entrant[]) => Entrant[]): void {
    this.#league.update(KEY, (league) => ({ ...league, entrants: change(league.entrants) }));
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
