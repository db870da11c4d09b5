import { hash } from '../../core/engine/hash.js';
import { KeptValue, type KeptFormat } from '../../core/state/kept-value.js';
import type { Store } from '../../core/state/store.js';
import { EXAMPLES, type Language } from './language.js';
import type { Entrant } from './league/entrants.js';
import type { LeagueResult } from './league/standings.js';
import { MAX_CODE_LENGTH } from './sandbox/run-bot.js';
import { DRAFT, type Draft } from './saved-draft.js';

/** The league and its rules. It is a stored format. */
interface League {
  /** The editor's, until that has been stored by itself. */
  code: string;
  /** The rules' fields, by their attributes' names. */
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

/** Apart from the league, so that a league which is too large to store cannot cost the typed code. */
const CODE: KeptFormat<{ code?: string }> = {
  name: 'code',
  version: 1,
  fresh: {},
  read: ({ code }) => (typeof code === 'string' ? { code } : undefined),
};

/** The latest result, and the `setup` that it is of. */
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

/** All that is typed or added on the bot page. Every tab shares it, but for the draft. */
export class SavedWork {
  readonly #league: KeptValue<League>;
  readonly #code: KeptValue<{ code?: string }>;
  readonly #ranking: KeptValue<{ of?: number; result?: LeagueResult }>;
  readonly #draft: KeptValue<Draft>;
  readonly #language: Language;
  #hashed?: { league: League; setup: number };

  /** `language` is that of the example, which is shown until there is some code. */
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

  /** Changes with the bots and the rules. */
  get setup(): number {
    const league = this.#league.read(KEY);
    if (this.#hashed?.league !== league)
      this.#hashed = { league, setup: hash(JSON.stringify([league.rules, league.entrants])) };
    return this.#hashed.setup;
  }

  /** While it is of the bots and rules as they are now. */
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

  /** Whether it is the league alone that is not being kept. */
  get isCodeSaved(): boolean {
    return !this.#code.isUnsaved(KEY);
  }

  get isDamaged(): boolean {
    return this.#league.isDamaged(KEY) || this.#code.isDamaged(KEY);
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
