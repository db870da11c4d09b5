import { randomSource } from './dice.js';

/** The seeded numbers of a series of games. It keeps its place, so a late roll is as quick as the first. */
export class SeededRun {
  #run?: { seed: string; next: () => number; drawn: number };

  /** Returns the random number at an index, from 0, in game `number`. With no seed it is `Math.random()`. */
  at(seed: string | null, number: number, place: number): number {
    if (!seed) return Math.random();
    const ownSeed = number > 1 ? `${seed}#${number}` : seed;
    if (this.#run?.seed !== ownSeed || this.#run.drawn > place) {
      this.#run = { seed: ownSeed, next: randomSource(ownSeed), drawn: 0 };
    }
    const run = this.#run;
    for (; run.drawn < place; run.drawn++) run.next();
    run.drawn++;
    return run.next();
  }
}
