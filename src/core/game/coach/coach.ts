import { noticeOf } from '../../settings/notices.js';
import { loneSeat } from '../../settings/players.js';
import { solvableGame, type Computers } from '../computers.js';
import type { Odds } from '../events.js';
import { OPTIMAL, type Opponent } from '../opponent.js';
import { movesUpTo } from '../session/moves.js';
import { isOver, type Play } from '../session/play.js';
import type { Settings } from '../settings.js';
import type { Matchup, Solver } from '../solver.js';
import type { SolvedGame } from './chances.js';
import type { FullReview } from './review.js';

interface CoachedGame {
  readonly settings: Settings;
  readonly play: Play;
}

/** Decides whether this game has a coach and what it must solve, and gives its answers. */
export class Coach {
  readonly #solver: Solver;
  readonly #computers: Computers;
  readonly #game: CoachedGame;
  /** Keeps a finished game's opponent for its review, even once another is chosen for the next. */
  #finished?: { play: Play; opponent: Opponent };

  /** A review goes over every move, so it is worked out once. */
  #reviewed?: { play: Play; review: FullReview };

  constructor(solver: Solver, computers: Computers, game: CoachedGame) {
    this.#solver = solver;
    this.#computers = computers;
    this.#game = game;
  }

  /** What the coach needs solved. It is `undefined` while the coach is off, or cannot work. */
  get matchup(): Matchup | undefined {
    const { coach, seats } = this.#game.settings;
    const isOn = coach !== 'off' && seats.length === 2 && this.#solver.canSolve(this.#wanted);
    return isOn ? this.#wanted : undefined;
  }

  /** Whether the coach has something to say at this point of the game. */
  get isSpeaking(): boolean {
    const { settings, play } = this.#game;
    return !!this.matchup && (isOver(play) || settings.coach !== 'review');
  }

  /** The solution as this seat sees it, or `undefined` until the solver has finished. */
  solvedFor(seat: number): SolvedGame | undefined {
    const solution = this.#solver.solutionOf(this.#wanted);
    const opponent = this.#computers.strategyOf(this.#wanted.opponent);
    return solution && { seat, solution, opponent };
  }

  /** The odds of the person to move. Only the live coach gives them. */
  get odds(): Odds | null {
    const { settings, play } = this.#game;
    const { current } = play.game;
    const isAsked = settings.coach === 'live' && !isOver(play) && !settings.seats[current].strategy;
    const solved = isAsked && this.matchup && this.solvedFor(current);
    return solved ? this.#solver.analysis!.worthOf(solved, play.game) : null;
  }

  /** The review of a finished game, from a lone person's seat or else from the first seat. */
  get review(): FullReview | undefined {
    const { settings, play } = this.#game;
    if (!isOver(play) || !this.matchup) return undefined;
    if (this.#reviewed?.play !== play) {
      const solved = this.solvedFor(Math.max(0, loneSeat(settings.seats)));
      this.#reviewed = solved && {
        play,
        review: this.#solver.analysis!.reviewOf(solved, movesUpTo(play.last)),
      };
    }
    return this.#reviewed?.review;
  }

  /** Notes the opponent of a game that has ended. Call it after each change to the game. */
  follow(): void {
    const { play } = this.#game;
    this.#finished = isOver(play) ? { play, opponent: this.#wanted.opponent } : undefined;
  }

  get notices(): string[] {
    const { coach, hasPicks } = this.#game.settings;
    // A reader who has added a friend has made no mistake. The menu says why there is no coach.
    if (coach === 'off' || this.matchup || hasPicks) return [];
    return [noticeOf('coach', coach, `two players, and ${solvableGame(this.#wanted)}`)];
  }

  /** A lone person is coached on the best reply to their opponent, and anyone else on optimal play. */
  get #wanted(): Matchup {
    const { settings, play } = this.#game;
    const { rules, seats } = settings;
    if (this.#finished?.play === play) return { rules, opponent: this.#finished.opponent };
    const lone = seats.length === 2 ? loneSeat(seats) : -1;
    return { rules, opponent: lone < 0 ? OPTIMAL : this.#computers.askedOf(1 - lone)! };
  }
}
