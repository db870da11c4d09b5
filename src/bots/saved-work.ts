import { KeptValue, type KeptFormat } from '../state/kept-value.js';
import type { Store } from '../state/store.js';
import { MAX_CODE_LENGTH } from './sandbox/run-bot.js';
import type { Entrant } from './standings.js';

/** The league and its rules. It is a stored format. */
interface League {
  /** The editor's, until that has been stored by itself. */
  code: string;
  /** The rules' fields, by their attributes' names. */
  rules: Record<string, string>;
  entrants: Entrant[];
}

const KEY = 'pig-dice:pig-bots';

const EXAMPLE = `// Return 'roll' or 'hold'. A position has:
// score, opponentScore, turnTotal, rolls and target.
function bot(position) {
  if (position.turnTotal < 15) {
    return 'roll';
  }
  return 'hold';
}
`;

const LEAGUE: KeptFormat<League> = {
  spare: 2 * MAX_CODE_LENGTH,
  name: 'desk',
  version: 1,
  fresh: { code: EXAMPLE, rules: {}, entrants: [] },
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

/** All that is typed or added on the bot page. Every tab shares it. */
export class SavedWork {
  readonly #league: KeptValue<League>;
  readonly #code: KeptValue<{ code?: string }>;

  constructor(store: Store) {
    this.#league = new KeptValue(store, LEAGUE);
    this.#code = new KeptValue(store, CODE);
  }

  get code(): string {
    return this.#code.read(KEY).code ?? this.#league.read(KEY).code;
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

  get isUnsaved(): boolean {
    return this.#league.isUnsaved(KEY) || this.#code.isUnsaved(KEY);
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
    const subscriptions = [this.#league.subscribe(listener), this.#code.subscribe(listener)];
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }
}
