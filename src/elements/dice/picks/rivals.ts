import { breakEven, rollChancesOf, suitsKeepPace } from '../../../core/engine/odds.js';
import { rulesText, type FullRules } from '../../../core/engine/rules.js';
import { nameOf, type NamedStrategy } from '../../../core/settings/strategy.js';
import type { Computers } from '../../../core/game/computers.js';
import { OPTIMAL, identityOf, type Opponent } from '../../../core/game/opponent.js';
import { Solver, type Matchup } from '../../../core/game/solver.js';
import type { Words } from '../words.js';

/** An opponent that the menu offers. */
export interface Rival {
  title: keyof Words['menu']['rivals'];
  opponent: Opponent;
}

/** From the timid to the perfect, with thresholds that suit the rules. */
function namedRivals(rules: FullRules) {
  const even = Math.min(breakEven(rollChancesOf(rules)), rules.target);
  const holdingAt = (points: number): NamedStrategy => ({
    kind: 'hold-at',
    points: Math.min(rules.target, Math.max(1, Math.ceil(points))),
  });
  return {
    timid: holdingAt(0.4 * even),
    reckless: holdingAt(2.5 * even),
    steady: holdingAt(Math.max(2, even)),
    cunning: suitsKeepPace(rules) ? ({ kind: 'keep-pace' } as const) : undefined,
    perfect: OPTIMAL,
  };
}

/** How the rival of that title plays under these rules. Where keeping pace does not suit, it is steady. */
export function strategyOfRival(title: string, rules: FullRules): NamedStrategy {
  const rivals = namedRivals(rules);
  return rivals[title as keyof typeof rivals] ?? rivals.steady;
}

export function rivalsFor(rules: FullRules): Rival[] {
  const suited = Object.entries(namedRivals(rules)).flatMap(([title, opponent]) =>
    opponent ? { title: title as Rival['title'], opponent } : [],
  );
  // Under small rules some play alike, and the later title suits better.
  return [...new Map(suited.map((rival) => [nameOf(rival.opponent), rival])).values()];
}

/** The chance of winning with best play, when you start and when the opponent does. */
export interface Chances {
  first: number;
  second: number;
}

/** Works out the chance against each rival, one after another. */
export class RivalOdds {
  readonly #solver: Solver;
  readonly #computers: Computers;
  #known = new Map<unknown, Chances>();
  #rules = '';

  constructor(computers: Computers, onChange: () => void) {
    this.#solver = new Solver(onChange);
    this.#computers = computers;
  }

  canSolve(matchup: Matchup): boolean {
    return this.#solver.canSolve(matchup);
  }

  against(opponent: Opponent): Chances | undefined {
    return this.#known.get(identityOf(opponent));
  }

  /** Takes in what has been solved, and starts on the next. With no rivals, it stops. */
  workOn(rules: FullRules, rivals: Rival[]): void {
    if (rulesText(rules) !== this.#rules) this.#known = new Map();
    this.#rules = rulesText(rules);
    for (const { opponent } of rivals) {
      const matchup = { rules, opponent };
      if (this.against(opponent) || !this.canSolve(matchup)) continue;
      this.#solver.start(matchup, this.#computers.strategyOf(opponent));
      const solution = this.#solver.solutionOf(matchup);
      if (!solution) return;
      const { roll, hold } = solution.moves(0, 0, 0);
      this.#known.set(identityOf(opponent), { first: roll, second: hold });
    }
    this.#solver.keepOnly();
  }
}
