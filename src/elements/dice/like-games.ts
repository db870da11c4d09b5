import type { ReactiveController, ReactiveControllerHost } from 'lit';

const onPage = new Set<LikeGames>();

/** Numbers the games of a page that have the same storage key and set-up, so that each resumes its own. */
export class LikeGames implements ReactiveController {
  readonly #onLater: () => void;
  /** The number under each set-up that this game has had. */
  readonly #numbers = new Map<string, number>();
  #setupBeforeJoining?: string;

  /** `onLater` is called if a game that was taken for the first turns out to be a later one. */
  constructor(host: ReactiveControllerHost, onLater: () => void) {
    this.#onLater = onLater;
    host.addController(this);
  }

  /** A game counts only once it is in the page, because a framework may be about to put it in another's place. */
  numberFor(setup: string): number {
    if (!onPage.has(this)) this.#setupBeforeJoining = setup;
    else if (!this.#numbers.has(setup)) {
      const taken = [...onPage].map((other) => other.#numbers.get(setup));
      let number = 1;
      while (taken.includes(number)) number++;
      this.#numbers.set(setup, number);
    }
    return this.#numbers.get(setup) ?? 1;
  }

  hostConnected(): void {
    onPage.add(this);
    const setup = this.#setupBeforeJoining;
    this.#setupBeforeJoining = undefined;
    if (setup && this.numberFor(setup) > 1) this.#onLater();
  }

  hostDisconnected(): void {
    onPage.delete(this);
  }
}
