import type { ReactiveControllerHost } from 'lit';

/** Something that opens inside the card, over the game. */
export interface Panel {
  /** The selector of the control that opens it, which gets the focus back when it closes. */
  opener: string;
}

/** Keeps at most one panel open. */
export class Panels {
  readonly #host: ReactiveControllerHost;
  #open?: Panel;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get open(): Panel | undefined {
    return this.#open;
  }

  /** With no panel, it closes the one that is open. */
  show(panel?: Panel): void {
    this.#open = panel;
    this.#host.requestUpdate();
  }
}
