import type { ReactiveController, ReactiveControllerHost } from 'lit';

interface Renumbered {
  hasBegun(): boolean;
  /** Called when the game turns out to have another number than it was given. */
  reopen(): void;
}

const onPage = new Set<LikeGames>();

/** Numbers the games of a page that have the same storage key and set-up, so that each resumes its own. */
export class LikeGames implements ReactiveController {
  readonly #game: Renumbered;
  /** The number under each set-up that this game has had. */
  readonly #numbers = new Map<string, number>();
  #setupBeforeJoining?: string;

  constructor(host: ReactiveControllerHost, game: Renumbered) {
    this.#game = game;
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
    if (setup && this.numberFor(setup) > 1) this.#game.reopen();
  }

  hostDisconnected(): void {
    onPage.delete(this);
    // A page that fades one view into the next adds the new game before it removes the old one.
    queueMicrotask(() => {
      if (!onPage.has(this)) for (const other of onPage) other.#takeOverFrom(this);
    });
  }

  #takeOverFrom(gone: LikeGames): void {
    const [setup, number = 0] = [...this.#numbers].at(-1) ?? [];
    if (!setup || this.#game.hasBegun() || !(gone.#numbers.get(setup)! < number)) return;
    this.#numbers.delete(setup);
    this.#game.reopen();
  }
}
