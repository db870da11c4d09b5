import type { ReactiveController, ReactiveElement } from 'lit';

/** Moves the keyboard's focus after an update, and never lets it fall out with a control that goes. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #fallback: () => string;
  #focused?: Element | null;
  #wanted?: string;

  /** `fallback` gives the selector of the control that matters most at the moment. */
  constructor(host: ReactiveElement, fallback: () => string) {
    this.#host = host;
    this.#fallback = fallback;
    host.addController(this);
  }

  /** Only in answer to the player's own press, so that the page's focus is never taken. */
  moveTo(selector: string): void {
    this.#wanted = selector;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot!.activeElement;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const isLost = focused && (!focused.isConnected || !!focused.closest('.covered'));
    const find = (selector: string) => this.#host.renderRoot.querySelector<HTMLElement>(selector);
    const wanted = this.#wanted && find(this.#wanted);
    if (wanted && !wanted.closest('.covered')) wanted.focus();
    else if (this.#wanted || isLost) find(this.#fallback())?.focus({ preventScroll: true });
    this.#wanted = this.#focused = undefined;
  }
}
