import type { ReactiveElement } from 'lit';
import { SizeController } from './size-controller.js';

/**
 * Also measures its box straight after the first render. A browser counts a layout that waits for
 * the `ResizeObserver` as a shift of the page, even though nobody saw the one before it.
 */
export class EarlySizeController extends SizeController {
  constructor(host: ReactiveElement, selector: string) {
    super(host, selector);
    const measure = () => {
      const box = host.renderRoot.querySelector(selector);
      if (this.size || !box?.clientWidth) return;
      const em = parseFloat(getComputedStyle(box).fontSize);
      this.size = { width: box.clientWidth, height: box.clientHeight, em };
      host.requestUpdate();
    };
    host.addController({ hostUpdated: () => void (this.size || queueMicrotask(measure)) });
  }
}
