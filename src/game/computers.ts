import { position, type Game } from '../engine/game.js';
import { exactLimit } from '../engine/tables.js';
import { holdAt, holds, type Strategy } from '../engine/strategies.js';
import { noticeOf } from '../settings/notices.js';
import { strategyNamed } from '../settings/strategy.js';
import { COMPUTER, loneSeat } from '../settings/players.js';
import type { Settings } from './settings.js';
import { unwatchSolve, watchSolve, type Job } from './solver.js';

const OPTIMAL = 'optimal';

/** How the computers and the coach think: their strategies, and the one solve that they share. */
export class Computers {
  settings!: Settings;
  job?: Job;
  #faulty?: Strategy;
  #decision?: { game: Game; plays: unknown; move?: 'roll' | 'hold' };
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** What a seat really plays: a strategy's name, a function, or nothing for a person. */
  plays(seat: number): string | Strategy | undefined {
    return this.inForce(this.#asked(seat));
  }

  inForce<Asked>(asked: Asked): Asked | 'keep-pace' {
    return asked === OPTIMAL && !this.#canSolve(OPTIMAL) ? 'keep-pace' : asked;
  }

  /**
   * The current computer's move, or nothing while it waits for the solver. A strategy may have
   * memory or chance in it, so it is asked once for each position.
   */
  decide(game: Game): 'roll' | 'hold' | undefined {
    const plays = this.plays(game.current)!;
    const known = this.#decision;
    if (known?.move && known.game === game && known.plays === plays) return known.move;
    const strategy = plays === OPTIMAL ? this.job?.solution?.strategy : this.#strategy(plays);
    return (this.#decision = { game, plays, move: strategy?.(position(game)) }).move;
  }

  /** Whom the coach expects: a lone person's real opponent, or else best play. */
  get opponent(): string | Strategy {
    const lone = loneSeat(this.settings.seats);
    return lone < 0 || !this.#wantsCoach ? OPTIMAL : this.#asked(1 - lone)!;
  }

  /** That opponent's moves, unless it plays as the solver does. */
  get opponentStrategy(): Strategy | undefined {
    return this.opponent === OPTIMAL ? undefined : this.#strategy(this.opponent);
  }

  get coaching(): boolean {
    return this.#wantsCoach && this.#canSolve(this.opponent);
  }

  /** Starts the solver once a move or the coach depends on it. */
  prepare(started: boolean, over: boolean): void {
    const { rules, coach } = this.settings;
    const { job, opponent } = this;
    if (job?.opponent === opponent && job.key === JSON.stringify(rules)) {
      if (this.#wantsCoach || this.#hasOptimal) return;
    }
    this.release();
    if (
      (this.coaching && (over || coach === 'live')) ||
      (started && this.#hasOptimal && this.#canSolve(OPTIMAL))
    ) {
      this.job = watchSolve(this.#onChange, rules, opponent, this.opponentStrategy);
    }
  }

  release(): void {
    if (this.job) unwatchSolve(this.#onChange, this.job);
    this.job = undefined;
  }

  get notices(): string[] {
    const { rules, coach, strategy } = this.settings;
    const solvable = (opponent: unknown) =>
      `a game that can be solved, with a target up to ${exactLimit(rules, opponent !== OPTIMAL)}`;
    return [
      coach !== 'off' &&
        !this.coaching &&
        noticeOf('coach', coach, `two players, and ${solvable(this.opponent)}`),
      this.#hasOptimal &&
        !this.#canSolve(OPTIMAL) &&
        `${noticeOf('computer-strategy', OPTIMAL, solvable(OPTIMAL))} It plays keep-pace.`,
      this.#faulty === strategy &&
        noticeOf('computerStrategy', `${strategy}`, 'a function that returns roll or hold'),
    ].filter((notice) => notice !== false);
  }

  get #wantsCoach(): boolean {
    return this.settings.coach !== 'off' && this.settings.seats.length === 2;
  }

  get #hasOptimal(): boolean {
    return this.settings.seats.some((_, seat) => this.#asked(seat) === OPTIMAL);
  }

  #asked(seat: number): string | Strategy | undefined {
    const { strategy } = this.settings.seats[seat];
    return strategy === COMPUTER ? this.settings.strategy : strategy;
  }

  #canSolve(opponent: string | Strategy): boolean {
    const { rules } = this.settings;
    return !this.job?.failed && rules.target <= exactLimit(rules, opponent !== OPTIMAL);
  }

  #strategy(plays: string | Strategy): Strategy {
    if (typeof plays === 'string') return strategyNamed(plays);
    return (position) => {
      try {
        return holds(plays, { ...position }) ? 'hold' : 'roll';
      } catch {
        this.#faulty = plays;
        return holdAt(this.settings.threshold)(position);
      }
    };
  }
}
