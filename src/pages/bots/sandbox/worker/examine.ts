import { rollChancesOf } from '../../../../core/engine/odds.js';
import type { FullRules } from '../../../../core/engine/rules.js';
import { packed } from '../decisions.js';
import type { Decisions } from '../messages.js';
import type { Bot } from './program.js';

const [UNASKED, ROLLS, HOLDS] = [0, 1, 2];

/** The bot is asked about this many turns in a batch. Small batches let even a slow bot report progress in time. */
const TURNS_AT_ONCE = 10;

/** Tracks the turn totals that a bot can reach from one pair of scores, roll by roll. */
class Turn {
  /** Each `rolls * target + turnTotal` at which the bot holds. */
  readonly holds: number[] = [];
  /** The bot's answer at each turn total: `UNASKED`, `ROLLS` or `HOLDS`. */
  readonly answers: Uint8Array;
  /** The totals that the latest roll can reach. Once the bot has answered, only those where it rolls remain. */
  totals = [0];
  /** Whether one total has had both answers, after different numbers of rolls. */
  dependsOnRolls = false;
  readonly #reachedBy: Uint8Array;

  constructor(
    readonly score: number,
    readonly opponentScore: number,
    target: number,
  ) {
    this.answers = new Uint8Array(target - score);
    this.#reachedBy = new Uint8Array(target - score);
  }

  /** Its entries in `Decisions`. */
  get entries(): number[] {
    if (this.dependsOnRolls) return this.holds;
    const totals: number[] = [];
    this.answers.forEach((answer, total) => answer === HOLDS && totals.push(total));
    return totals;
  }

  roll(rolls: number, gains: number[]): void {
    const { totals } = this;
    if (!totals.length) return;
    const reachedBy = this.#reachedBy;
    for (const total of totals)
      for (const gain of gains)
        if (total + gain < reachedBy.length) reachedBy[total + gain] = rolls;
    const highest = Math.min(
      reachedBy.length - 1,
      totals[totals.length - 1] + gains[gains.length - 1],
    );
    this.totals = [];
    for (let total = totals[0] + gains[0]; total <= highest; total++)
      if (reachedBy[total] === rolls) this.totals.push(total);
  }
}

/** Follows the turns one roll at a time, asking the bot about each total, until every branch has ended. */
function follow(
  bot: Bot,
  turns: Turn[],
  gains: number[],
  places: Int32Array,
  target: number,
): void {
  const needsAsking = ({ answers }: Turn, total: number) =>
    bot.canReadRolls || answers[total] === UNASKED;
  for (let rolls = 1; turns.some(({ totals }) => totals.length); rolls++) {
    let length = 0;
    for (const turn of turns) {
      turn.roll(rolls, gains);
      for (const total of turn.totals) {
        if (!needsAsking(turn, total)) continue;
        places[length++] = turn.score;
        places[length++] = turn.opponentScore;
        places[length++] = total;
        places[length++] = rolls;
      }
    }
    const answers = bot.holdsAll(places.subarray(0, length), target);
    let next = 0;
    for (const turn of turns) {
      turn.totals = turn.totals.filter((total) => {
        if (needsAsking(turn, total)) {
          const answer = answers[next++] ? HOLDS : ROLLS;
          turn.dependsOnRolls ||= turn.answers[total] !== UNASKED && turn.answers[total] !== answer;
          turn.answers[total] = answer;
        }
        if (turn.answers[total] === HOLDS) turn.holds.push(rolls * target + total);
        return turn.answers[total] === ROLLS;
      });
    }
  }
}

/** Asks a bot about every position that its own play can reach. `onBatch` is called often. */
export function examine(
  bot: Bot,
  rules: FullRules,
  isBackwards: boolean,
  onBatch: () => void,
): Decisions {
  const { target } = rules;
  const { gains } = rollChancesOf(rules);
  const holds: number[][] = Array(target * target);
  const places = new Int32Array(4 * TURNS_AT_ONCE * target);
  for (let done = 0; done < holds.length; done += TURNS_AT_ONCE) {
    const turns = Array.from({ length: Math.min(TURNS_AT_ONCE, holds.length - done) }, (_, at) => {
      const cell = isBackwards ? holds.length - 1 - done - at : done + at;
      return new Turn(Math.floor(cell / target), cell % target, target);
    });
    follow(bot, turns, gains, places, target);
    for (const turn of turns) holds[turn.score * target + turn.opponentScore] = turn.entries;
    onBatch();
  }
  return packed(holds);
}
