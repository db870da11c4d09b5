import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * The elements that are waiting. One wakes in each idle moment, so a page of them is never one long
 * task.
 */
const sleepers = new Set<() => void>();
let isScheduled = false;

/** Safari has no idle callback. */
const whenIdle = (act: () => void) =>
  typeof requestIdleCallback === 'function'
    ? // eslint-disable-next-line compat/compat -- the line above tests for it
      requestIdleCallback(act, { timeout: 500 })
    : setTimeout(act, 100);

function wakeInTurn(): void {
  if (isScheduled || !sleepers.size) return;
  isScheduled = true;
  whenIdle(() => {
    isScheduled = false;
    const [next] = sleepers;
    next?.();
    wakeInTurn();
  });
}

/** Holds back its host's work until the host is on screen, the page is idle, or it is to be printed. */
export class WakeController implements ReactiveController {
  isAwake = false;
  readonly #host: ReactiveElement;
  #observer?: IntersectionObserver;

  readonly #wake = () => {
    this.hostDisconnected();
    this.isAwake = true;
    this.#host.requestUpdate();
  };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    sleepers.add(this.#wake);
    wakeInTurn();
    addEventListener('beforeprint', this.#wake);
    // jsdom has no `IntersectionObserver`.
    if (!globalThis.IntersectionObserver) return;
    this.#observer = new IntersectionObserver((seen) => {
      if (seen.some(({ isIntersecting }) => isIntersecting)) setTimeout(this.#wakeIfAsleep);
    });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.isAwake = false;
    sleepers.delete(this.#wake);
    removeEventListener('beforeprint', this.#wake);
    this.#observer?.disconnect();
  }

  readonly #wakeIfAsleep = () => {
    if (sleepers.has(this.#wake)) this.#wake();
  };
}
