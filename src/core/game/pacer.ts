/** A table of computers may play for ever, and the page must still answer. */
const SKIPPED_IN_ONE_TASK = 500;

/** When the computers move: after the delay, or at once while their turns are being skipped. */
export class Pacer {
  #isScheduled = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** While skipping, how many moves that has taken. */
  #skipped?: number;

  get isSkipping(): boolean {
    return this.#skipped !== undefined;
  }

  /** A move that is scheduled stays so, or a page that sets properties all the time would stall it. */
  schedule(delay: number, move: () => void): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    if (this.#skipped === undefined) this.#timer = setTimeout(move, delay);
    else if (++this.#skipped % SKIPPED_IN_ONE_TASK === 0) this.#timer = setTimeout(move, 0);
    else move();
  }

  /** Call it after each move too. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#isScheduled = false;
  }

  skip(): void {
    this.cancel();
    this.#skipped = 0;
  }

  stopSkipping(): void {
    this.#skipped = undefined;
  }
}
