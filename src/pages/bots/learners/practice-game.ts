import type { Challenge } from './learner.js';

/** A game as a learner meets it: one choice after another, and at the end a win or a loss. */
export class PracticeGame {
  score = 0;
  opponentScore = 0;
  turnTotal = 0;
  /** 1 for a win and 0 for a loss, once it is over. */
  outcome?: number;
  readonly #challenge: Challenge;
  readonly #random: () => number;

  constructor(challenge: Challenge, random: () => number) {
    this.#challenge = challenge;
    this.#random = random;
    this.play('roll');
  }

  /** Makes the move, and plays on until the learner's next choice. */
  play(move: 'roll' | 'hold'): void {
    if (move === 'hold') {
      this.score += this.turnTotal;
      this.#rivalsTurn();
    }
    while (this.outcome === undefined) {
      const face = this.#roll();
      if (face > 1) {
        this.turnTotal += face;
        if (this.score + this.turnTotal >= this.#challenge.target) this.outcome = 1;
        return;
      }
      this.#rivalsTurn();
    }
  }

  #rivalsTurn(): void {
    const { target, threshold } = this.#challenge;
    this.turnTotal = 0;
    let total = 0;
    while (total < threshold && this.opponentScore + total < target) {
      const face = this.#roll();
      if (face === 1) return;
      total += face;
    }
    this.opponentScore += total;
    if (this.opponentScore >= target) this.outcome = 0;
  }

  #roll(): number {
    return 1 + Math.floor(6 * this.#random());
  }
}
