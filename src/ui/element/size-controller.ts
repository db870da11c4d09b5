import type { ReactiveController, ReactiveElement } from 'lit';

export interface Size {
  width: number;
  height: number;
  /** The font size in pixels. */
  em: number;
}

type OnResize = (size: Size, box: HTMLElement) => void;

/**
 * Measures a box in its host's shadow root. Container queries would do, but the oldest browsers
 * lack them. What is drawn from the size must not change that size.
 */
export class SizeController implements ReactiveController {
  /** `undefined` until the first frame. */
  size?: Size;
  readonly #host: ReactiveElement;
  readonly #selector: string;
  readonly #onResize: OnResize;
  #observer?: ResizeObserver;
  #box?: Element | null;

  /** By default, a new size updates the host. */
  constructor(
    host: ReactiveElement,
    selector: string,
    onResize: OnResize = () => host.requestUpdate(),
  ) {
    this.#onResize = onResize;
    this.#host = host;
    this.#selector = selector;
    host.addController(this);
  }

  hostUpdated(): void {
    const box = this.#host.renderRoot.querySelector(this.#selector);
    if (box === this.#box || !this.#host.isConnected) return;
    this.#box = box;
    this.#observer?.disconnect();
    if (!box) return;
    // The observer must come from the window that the element is in now.
    const { ResizeObserver } = box.ownerDocument.defaultView ?? window;
    // An app's unit tests have no `ResizeObserver`, and no layout to measure.
    if (!ResizeObserver) return;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (!width) return;
      this.size = { width, height, em: parseFloat(getComputedStyle(box).fontSize) };
      this.#onResize(this.size, box as HTMLElement);
    });
    this.#observer.observe(box);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#box = undefined;
  }
}
