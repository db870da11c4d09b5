import { rulesText, type FullRules } from '../../../../core/engine/rules.js';
import { analysis } from '../../../../core/game/coach/analysis.js';
import type { Computers } from '../../../../core/game/computers.js';
import { identityOf, type Opponent } from '../../../../core/game/opponent.js';
import { Solver, type Matchup } from '../../../../core/game/solver.js';
import type { Rival } from '../../picks/rivals.js';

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
    this.#solver = Object.assign(new Solver(onChange), { analysis });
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
