import type { ReactiveController, ReactiveElement } from 'lit';

/** One timer, which runs only while its host is connected. */
export class TimerController implements ReactiveController {
  readonly #host: ReactiveElement;
  #id?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A running timer is kept, or a page that sets properties all the time would stall it. */
  start(delay: number, act: () => void): void {
    if (this.#id !== undefined || !this.#host.isConnected) return;
    this.#id = setTimeout(() => {
      this.#id = undefined;
      act();
    }, delay);
  }

  stop(): void {
    clearTimeout(this.#id);
    this.#id = undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }
}
