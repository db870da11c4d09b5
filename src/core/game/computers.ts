import { position, type Game } from '../engine/game.js';
import { holdAt, holds, type Strategy } from '../engine/strategies.js';
import { noticeOf } from '../settings/notices.js';
import { COMPUTER } from '../settings/players.js';
import { strategyOf } from '../settings/strategy.js';
import { OPTIMAL, identityOf, type Opponent } from './opponent.js';
import type { Settings } from './settings.js';
import { limitOf, type Matchup, type Solver } from './solver.js';

export type Choice = 'roll' | 'hold';

interface SeatedGame {
  readonly settings: Settings;
  readonly rival: Opponent;
}

/** How the computers at the table play, and what the one to move has decided. */
export class Computers {
  readonly #solver: Solver;
  readonly #game: SeatedGame;
  #faulty?: Strategy;
  #decision?: { game: Game; by: unknown; choice: Choice };

  constructor(solver: Solver, game: SeatedGame) {
    this.#solver = solver;
    this.#game = game;
  }

  /** How a seat was asked to play. `undefined` for a person. */
  askedOf(seat: number): Opponent | undefined {
    const { strategy } = this.#game.settings.seats[seat];
    return strategy === COMPUTER ? this.#game.rival : strategy;
  }

  /** How the computer in a seat really plays. `undefined` for a person. */
  at(seat: number): Opponent | undefined {
    const asked = this.askedOf(seat);
    return asked && this.inForce(asked);
  }

  /** Keep pace stands in for optimal play where there can be no solution. */
  inForce(asked: Opponent): Opponent {
    if (asked.kind !== 'optimal') return asked;
    return this.#solver.canSolve(this.#bestPlay) ? asked : { kind: 'keep-pace' };
  }

  /** What must be solved before every computer can play. */
  get matchup(): Matchup | undefined {
    const needed = this.#anyIsOptimal && this.#solver.canSolve(this.#bestPlay);
    return needed ? this.#bestPlay : undefined;
  }

  /** A strategy may have memory or chance in it, so it is asked once for each position. */
  decide(game: Game): void {
    const opponent = this.at(game.current);
    if (!opponent || !game.rolls) return;
    const by = identityOf(opponent);
    if (this.#decision?.game === game && this.#decision.by === by) return;
    const strategy = this.strategyOf(opponent) ?? this.#solver.solutionOf(this.#bestPlay)?.strategy;
    this.#decision = strategy && { game, by, choice: strategy(position(game)) };
  }

  /** The move of the computer whose turn it is, or `undefined` until `decide` has an answer. */
  choiceIn(game: Game): Choice | undefined {
    if (!game.rolls) return 'roll';
    return this.#decision?.game === game ? this.#decision.choice : undefined;
  }

  /** The function that plays an opponent. Optimal play has none. If a page's own fails, the threshold decides. */
  strategyOf(opponent: Opponent): Strategy | undefined {
    if (opponent.kind !== 'custom') return strategyOf(opponent);
    const standIn = holdAt(this.#game.settings.computerThreshold);
    return (position) => {
      try {
        return holds(opponent.strategy, { ...position }) ? 'hold' : 'roll';
      } catch {
        this.#faulty = opponent.strategy;
        return standIn(position);
      }
    };
  }

  /** The solver's highest target, if an optimal computer is asked to play beyond it. */
  get limitPassed(): number | undefined {
    return this.#anyIsOptimal && !this.matchup ? limitOf(this.#bestPlay) : undefined;
  }

  get notices(): string[] {
    const notices = [];
    // Notices are for the page's author. If a reader's pick is the cause, the menu explains instead.
    if (this.limitPassed && !this.#game.settings.hasPicks) {
      const notice = noticeOf('computer-strategy', 'optimal', solvableGame(this.#bestPlay));
      notices.push(`${notice} It plays keep-pace.`);
    }
    if (this.#faulty === identityOf(this.#game.settings.computerStrategy)) {
      const allowed = 'a function that returns roll or hold';
      notices.push(noticeOf('computerStrategy', `${this.#faulty}`, allowed));
    }
    return notices;
  }

  get #bestPlay(): Matchup {
    return { rules: this.#game.settings.rules, opponent: OPTIMAL };
  }

  get #anyIsOptimal(): boolean {
    return this.#game.settings.seats.some((_, seat) => this.askedOf(seat)?.kind === 'optimal');
  }
}

/** What a notice says is allowed, where the solver cannot take a game. */
export const solvableGame = (matchup: Matchup) =>
  `a game that can be solved, with a target up to ${limitOf(matchup)}`;
