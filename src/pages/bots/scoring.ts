import type { Chances } from '../../core/engine/duel.js';
import { ENDLESS } from '../../core/engine/exact/limits.js';
import { standingAfter } from '../../core/engine/interval.js';
import { roundRobin } from '../../core/engine/league.js';
import { mistakesWithBestReply, type Mistakes } from '../../core/engine/mistakes.js';
import { suitsKeepPace, usualThreshold } from '../../core/engine/odds.js';
import type { FullRules } from '../../core/engine/rules.js';
import { solve } from '../../core/engine/solve.js';
import { holdAt, keepPace, type Strategy } from '../../core/engine/strategies.js';
import type { Work } from '../../core/engine/work.js';
import { repeat } from '../../core/state/repeat.js';
import { adviceOn, type Advice } from './advice.js';
import { BotError } from './sandbox/complaints.js';
import { strategyFrom } from './sandbox/decisions.js';
import { placeOf, type Decisions, type Variation } from './sandbox/messages.js';
import { runBot, type Code, type Run } from './sandbox/run-bot.js';

/** A bot's chances against one fixed rival. They are `NaN` if the games almost never end. */
export interface Duel extends Chances {
  rival: string;
  /** The 95% interval of a simulated mean. */
  interval?: [number, number];
}

export interface Simulated {
  by: Variation;
  /** The number of games played against each rival. */
  games: number;
  duels: Duel[];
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
  Number.isFinite(chance) ? `${(100 * chance).toFixed(2)}%` : '–';

export const endless = () => ({ first: NaN, second: NaN });

/** The engine throws for games that almost never end. This gives `undefined` for them instead. */
const unlessEndless = <Result>(work: Promise<Result>) =>
  work.catch((error: Error) => {
    if (error.message !== ENDLESS) throw error;
    return undefined;
  });

/** The rivals that every bot meets, so that a mark does not depend on classmates. */
export class FixedRivals {
  readonly #rules: FullRules;
  readonly #work: Required<Work>;
  #tables?: Promise<Uint8Array[]>;

  private constructor(
    readonly byName: Map<string, Strategy>,
    rules: FullRules,
    signal: AbortSignal,
  ) {
    this.#rules = rules;
    this.#work = { signal, onProgress() {} };
  }

  static async under(rules: FullRules, signal: AbortSignal): Promise<FixedRivals> {
    const threshold = usualThreshold(rules);
    const byName = new Map([[`Hold at ${threshold}`, holdAt(threshold)]]);
    if (suitsKeepPace(rules)) byName.set('Keep pace', keepPace);
    const optimal = await unlessEndless(solve(rules, { signal }));
    if (optimal) byName.set('Optimal play', optimal.strategy);
    return new FixedRivals(byName, rules, signal);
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
    const rules = this.#rules;
    const outcome = await runBot(code, { rules }, run);
    if (outcome.kind === 'decided') return outcome;
    this.#tables ??= Promise.all([...this.byName.values()].map((rival) => this.#tableOf(rival)));
    const played = await runBot(
      code,
      { rules, rivals: await this.#tables },
      { ...run, onPrint: undefined },
    );
    if (outcome.kind !== 'varies' || played.kind !== 'played')
      throw new BotError('It could not be run.');
    const { games, wins } = played;
    const duels = [...this.byName.keys()].map((rival, at): Duel => {
      const [first, second] = wins[at];
      const { low, high } = standingAfter(first + second, 2 * games);
      return { rival, first: first / games, second: second / games, interval: [low, high] };
    });
    return { by: outcome.by === 'chance' ? 'chance' : 'memory', games: 2 * games, duels };
  }

  async #tableOf(rival: Strategy): Promise<Uint8Array> {
    const { target } = this.#rules;
    const table = new Uint8Array(target ** 3);
    await repeat(target * target, (turn) => {
      const [score, opponentScore] = [Math.floor(turn / target), turn % target];
      for (let turnTotal = 1; score + turnTotal < target; turnTotal++) {
        const position = { score, opponentScore, turnTotal, rolls: 1, target };
        table[placeOf(position)] = Number(rival(position) === 'hold');
      }
    })(this.#work);
    return table;
  }
}

export async function scoreBot(code: Code, rules: FullRules, run: Run): Promise<Score> {
  const { signal } = run;
  const rivals = await FixedRivals.under(rules, signal);
  const examined = await rivals.examine(code, run);
  if ('by' in examined) return examined;
  const bot = strategyFrom(examined, rules.target);
  const duels = rivals.duelsIn(
    await roundRobin([bot, ...rivals.byName.values()], rules, { signal }, endless),
    0,
  );
  const [opponent] = rivals.byName.values();
  const found = await unlessEndless(mistakesWithBestReply(bot, rules, { signal, opponent }));
  if (!found) return { duels, bot };
  const { total, positions, bestReply } = found;
  return {
    duels,
    bot,
    review: { total, positions, advice: adviceOn(positions, bestReply, rules.target) },
  };
}
