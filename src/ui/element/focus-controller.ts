import type { ReactiveController, ReactiveElement } from 'lit';
import { focusOn, focusedIn } from './slotted.js';

/** Moves the keyboard's focus after an update, and never lets it fall out with a control that goes. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #fallback: () => string;
  #focused?: Element;
  #wanted?: string;

  /** `fallback` gives the selector of the control that matters most at the moment. */
  constructor(host: ReactiveElement, fallback: () => string) {
    this.#host = host;
    this.#fallback = fallback;
    host.addController(this);
  }

  /**
   * Moves the focus after the next update. Call it only after the player's own press, so as never
   * to steal the focus.
   */
  moveTo(selector: string): void {
    this.#wanted = selector;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#focused = focusedIn(this.#host.shadowRoot!);
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const isLost = focused && (!focused.isConnected || !!focused.closest('.covered'));
    const find = (selector: string) => this.#host.renderRoot.querySelector<HTMLElement>(selector);
    const wanted = this.#wanted && find(this.#wanted);
    if (wanted && !wanted.closest('.covered')) focusOn(wanted);
    else if (this.#wanted || isLost) {
      const fallback = find(this.#fallback());
      if (fallback) focusOn(fallback, { preventScroll: true });
    }
    this.#wanted = this.#focused = undefined;
  }
}
