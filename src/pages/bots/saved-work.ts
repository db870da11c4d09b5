import { hash } from '../../core/engine/hash.js';
import { KeptValue, type KeptFormat } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { EXAMPLES, type Language } from './language.js';
import type { Entrant } from './league/entrants.js';
import type { LeagueResult } from './league/standings.js';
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
    const texts = [
      code,
      ...Object.values(rules),
      ...entrants.flatMap((one) => [one?.name, one?.code]),
    ];
    return texts.every((text) => typeof text === 'string')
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

/** The latest league result. `of` is the `setup` hash of the bots and rules that produced it. */
const RANKING: KeptFormat<{ of?: number; result?: LeagueResult }> = {
  spare: 2 * MAX_CODE_LENGTH,
  name: 'ranking',
  version: 1,
  fresh: {},
  read({ of, result }) {
    const { rivals, standings, simulated, broken, alike } = (result ?? {}) as LeagueResult;
    const isSound =
      typeof of === 'number' &&
      [rivals, standings, simulated, broken, alike].every(Array.isArray) &&
      standings.every(
        (one) => one?.against?.length === standings.length && one.marks?.length === rivals.length,
      ) &&
      simulated.every((one) => one?.duels?.every((duel) => Array.isArray(duel?.interval)));
    return isSound ? { of, result: result as LeagueResult } : undefined;
  },
};

/** Stores everything typed or added on the bot page. Browser tabs share all of it except the draft. */
export class SavedWork {
  readonly #league: KeptValue<League>;
  readonly #code: KeptValue<{ code?: string }>;
  readonly #ranking: KeptValue<{ of?: number; result?: LeagueResult }>;
  readonly #draft: KeptValue<Draft>;
  readonly #language: Language;
  #hashed?: { league: League; setup: number };

  /** `language` picks the example that the editor shows until the student has typed something. */
  constructor(store: Store, tabStore: Store, language: Language) {
    this.#language = language;
    this.#ranking = new KeptValue(store, RANKING);
    this.#league = new KeptValue(store, LEAGUE);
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

  /** A hash of the bots and the rules, which shows whether a stored ranking is out of date. */
  get setup(): number {
    const league = this.#league.read(KEY);
    if (this.#hashed?.league !== league)
      this.#hashed = { league, setup: hash(JSON.stringify([league.rules, league.entrants])) };
    return this.#hashed.setup;
  }

  /** The stored ranking, or `undefined` if the bots or the rules have changed since it was made. */
  get ranking(): LeagueResult | undefined {
    const { of, result } = this.#ranking.read(KEY);
    return of === this.setup ? result : undefined;
  }

  keepRanking(setup: number, result: LeagueResult): void {
    this.#ranking.update(KEY, () => ({ of: setup, result }));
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
    return [this.#league, this.#code, this.#ranking, this.#draft];
  }
}
