/** Runs actions one at a time, so one that a listener asks for waits for the events under way. */
export class ActionQueue {
  #waiting: (() => void)[] = [];
  #running = false;

  run(action: () => void): void {
    this.#waiting.push(action);
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#waiting.length) this.#waiting.shift()!();
    } finally {
      // After an exception the waiting actions are dropped, as they expected a state that was never
      // reached.
      this.#waiting = [];
      this.#running = false;
    }
  }
}
