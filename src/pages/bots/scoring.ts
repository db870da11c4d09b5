import type { Chances } from '../../core/engine/duel.js';
import { ENDLESS } from '../../core/engine/exact/limits.js';
import { standingAfter } from '../../core/engine/interval.js';
import { roundRobin } from '../../core/engine/league.js';
import { mistakesWithBestReply, type Mistakes } from '../../core/engine/mistakes.js';
import { suitsKeepPace, usualThreshold } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import { solve } from '../../core/engine/solve.js';
import { holdAt, keepPace, type Strategy } from '../../core/engine/strategies.js';
import type { Simulated } from '../../stored/bots.js';
import { adviceOn, type Advice } from './advice.js';
import { NoMarkError } from './sandbox/complaints.js';
import { strategyFrom } from './sandbox/decisions.js';
import type { Decisions } from './sandbox/messages.js';
import { runBot, type Code, type Run } from './sandbox/run-bot.js';
import { GAMES, playGames } from './simulation.js';
import { words } from './page-words.js';

/** A bot's chances against one fixed rival. They are `NaN` if the games almost never end. */
export interface Duel extends Chances {
  rival: string;
  /** The 95% interval of a simulated mean. */
  interval?: [number, number];
}

export interface Exact {
  duels: Duel[];
  bot: Strategy;
  /** The bot's mistakes against the first rival. There is no review if those games almost never end. */
  review?: Mistakes & { advice: Advice[] };
}

export type Score = Exact | Simulated;

export const meanOf = ({ first, second }: Chances) => (first + second) / 2;

export const percent = (chance: number) =>
  Number.isFinite(chance) ? words.exactPercent(chance) : '–';

export const endless = () => ({ first: NaN, second: NaN });

/** The engine throws for games that almost never end. This gives `undefined` for them instead. */
export const unlessEndless = <Result>(work: Promise<Result>) =>
  work.catch((error: Error) => {
    if (error.message !== ENDLESS) throw error;
    return undefined;
  });

/** Luck gives a simulated score this far above the best possible less than once in 10,000 runs. */
const BEYOND_LUCK = 0.02;

/** The fixed rivals' names, which are known before any is worked out. */
export const rivalNames = (rules: FullRules) => [
  `Hold at ${usualThreshold(rules)}`,
  ...(suitsKeepPace(rules) ? ['Keep pace'] : []),
  'Optimal play',
];

/** The rivals that every bot meets, so that a mark does not depend on classmates. */
export class FixedRivals {
  readonly #rules: FullRules;

  private constructor(
    readonly byName: Map<string, Strategy>,
    rules: FullRules,
  ) {
    this.#rules = rules;
  }

  static async under(rules: FullRules, signal: AbortSignal): Promise<FixedRivals> {
    const threshold = usualThreshold(rules);
    const byName = new Map([[`Hold at ${threshold}`, holdAt(threshold)]]);
    if (suitsKeepPace(rules)) byName.set('Keep pace', keepPace);
    const optimal = await unlessEndless(solve(rules, { signal }));
    if (optimal) byName.set('Optimal play', optimal.strategy);
    return new FixedRivals(byName, rules);
  }

  /**
   * Picks one bot's duels out of a round robin whose last players are the rivals. `first[a][b]` is
   * the chance that `a` beats `b` when `a` starts.
   */
  duelsIn(first: number[][], bot: number): Duel[] {
    return [...this.byName.keys()].map((rival, at) => {
      const other = first.length - this.byName.size + at;
      return { rival, first: first[bot][other], second: 1 - first[other][bot] };
    });
  }

  /** Gives the bot's move in every position. If its moves vary, this gives simulated results against the rivals instead. */
  async examine(code: Code, run: Run): Promise<Decisions | Simulated> {
    const result = await runBot(code, this.#rules, run, async (ask, by) => {
      const wins = await playGames(ask, [...this.byName.values()], this.#rules);
      const duels = [...this.byName.keys()].map((rival, at): Simulated['duels'][number] => {
        const [first, second] = wins[at];
        const { low, high } = standingAfter(first + second, GAMES);
        return {
          rival,
          first: (2 * first) / GAMES,
          second: (2 * second) / GAMES,
          interval: [low, high],
        };
      });
      return { by, games: GAMES, duels };
    });
    return 'by' in result ? this.#checked(result, run.signal) : result;
  }

  /** The dice are seeded, so a bot could be written to foresee them. It gains nothing over best play by that. */
  async #checked(simulated: Simulated, signal: AbortSignal): Promise<Simulated> {
    for (const duel of simulated.duels) {
      const best = await unlessEndless(
        solve(this.#rules, { signal, opponent: this.byName.get(duel.rival) }),
      );
      if (
        best &&
        meanOf(duel) > (best.winChance(0, 0, 0) + best.moves(0, 0, 0).hold) / 2 + BEYOND_LUCK
      )
        throw new NoMarkError(words.faults.tooGood);
    }
    return simulated;
  }

  /** A bot's mistakes against the first rival, unless those games almost never end. */
  async review(bot: Strategy, signal: AbortSignal): Promise<Exact['review']> {
    const [opponent] = this.byName.values();
    const found = await unlessEndless(
      mistakesWithBestReply(bot, this.#rules, { signal, opponent }),
    );
    if (!found) return undefined;
    const { total, positions, bestReply } = found;
    return { total, positions, advice: adviceOn(positions, bestReply, this.#rules.target) };
  }
}

export async function scoreBot(code: Code, rules: FullRules, run: Run): Promise<Score> {
  const { signal } = run;
  const rivals = await FixedRivals.under(rules, signal);
  const examined = await rivals.examine(code, run);
  if ('by' in examined) return examined;
  const bot = strategyFrom(examined, rules.target);
  const first = await roundRobin([bot, ...rivals.byName.values()], rules, { signal }, endless);
  return { duels: rivals.duelsIn(first, 0), bot, review: await rivals.review(bot, signal) };
}
