import { checkFunction, checkWhole, refuse } from './checks.js';
import { randomSource } from './dice.js';
import { MAX_SEATS, allEffects, diceIn, fullRules, type FullRules, type Rules } from './rules.js';
import { holds, type Strategy } from './strategies.js';
import { inSlices, type Steps, type Work } from './work.js';

const MAX_ROLLS_A_GAME = 1_000_000;
const MAX_ROLLS_A_STEP = 4096;

export interface Totals {
  wins: number[];
  turns: number;
}

const BUST = -1;
const WIPE = -2;
const CODES = { bust: BUST, wipe: WIPE };

/** Plays the games out, with seat 0 starting each, and counts every seat's wins and all their turns. */
export async function simulate(
  strategies: Strategy[],
  rules: Rules,
  options: Work & { games: number; seed?: string },
): Promise<Totals> {
  if (!Array.isArray(strategies)) refuse('strategies', 'an array', strategies, false);
  checkWhole('strategies.length', strategies.length, 1, MAX_SEATS);
  for (const strategy of strategies) checkFunction('strategy', strategy);
  checkWhole('games', options?.games, 0, Number.MAX_SAFE_INTEGER);
  const { games, seed = String(Math.random()) } = options;
  const playout = new Playout([...strategies], fullRules(rules), randomSource(seed), games);
  return inSlices(playout.steps(), options);
}

/**
 * The turns of game.ts once more, on plain numbers: a new `Game` for each roll is several times
 * slower. A test holds the two together, roll for roll.
 */
class Playout {
  readonly #scores: Int32Array;
  readonly #wins: number[];
  /** What each throw does: its points, or a code. */
  readonly #effects: Int32Array;
  #turns = 0;
  #played = 0;
  #seat = 0;
  #turnTotal = 0;
  #rolls = 0;
  #gameRolls = 0;

  constructor(
    private readonly strategies: Strategy[],
    private readonly rules: FullRules,
    private readonly random: () => number,
    private readonly games: number,
  ) {
    this.#scores = new Int32Array(strategies.length);
    this.#effects = Int32Array.from(allEffects(rules), (effect) =>
      typeof effect === 'number' ? effect : CODES[effect],
    );
    this.#wins = strategies.map(() => 0);
  }

  *steps(): Steps<Totals> {
    // The clock costs more than a roll, so steps grow while they are quick. They start at one
    // roll and shrink again, because a strategy may be slow.
    let size = 1;
    while (this.#played < this.games) {
      const began = performance.now();
      this.#advance(size);
      size = performance.now() - began < 2 ? Math.min(2 * size, MAX_ROLLS_A_STEP) : 1;
      if (this.#gameRolls > MAX_ROLLS_A_GAME) {
        throw new RangeError('a game passed a million rolls: these rules almost never end');
      }
      yield this.#played / this.games;
    }
    return { wins: this.#wins, turns: this.#turns };
  }

  #advance(count: number): void {
    const { strategies, random } = this;
    const { target } = this.rules;
    const sides = this.rules.faces.length;
    const twoDice = diceIn(this.rules) === 2;
    const effects = this.#effects;
    let turns = 0;
    const scores = this.#scores;
    let seat = this.#seat;
    let turnTotal = this.#turnTotal;
    let rolls = this.#rolls;
    let gameRolls = this.#gameRolls;
    let score = scores[seat];
    let opponentScore = leadingRival(scores, seat);

    while (count-- > 0 && gameRolls++ < MAX_ROLLS_A_GAME) {
      let thrown = (random() * sides) | 0;
      if (twoDice) thrown = thrown * sides + ((random() * sides) | 0);
      const effect = effects[thrown];
      if (effect < 0) {
        if (effect === WIPE) scores[seat] = 0;
      } else {
        turnTotal += effect;
        rolls++;
        if (score + turnTotal >= target) {
          this.#wins[seat]++;
          scores.fill(0);
          seat = -1;
          gameRolls = 0;
          if (++this.#played === this.games) count = 0;
        } else if (holds(strategies[seat], { score, opponentScore, turnTotal, rolls, target })) {
          scores[seat] = score + turnTotal;
        } else continue;
      }
      turns++;
      if (++seat === scores.length) seat = 0;
      turnTotal = rolls = 0;
      score = scores[seat];
      opponentScore = leadingRival(scores, seat);
    }

    this.#turns += turns;
    this.#seat = seat;
    this.#turnTotal = turnTotal;
    this.#rolls = rolls;
    this.#gameRolls = gameRolls;
  }
}

function leadingRival(scores: Int32Array, seat: number): number {
  if (scores.length === 2) return scores[1 - seat];
  let lead = 0;
  for (let rival = 0; rival < scores.length; rival++) {
    if (rival !== seat) lead = Math.max(lead, scores[rival]);
  }
  return lead;
}
