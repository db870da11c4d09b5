import type { ReactiveController, ReactiveElement } from 'lit';
import { RELATIVE_COLOUR } from '../controls/theme.js';

/** Picks black or white to go on a page's own colours, in browsers whose CSS cannot. */
export class InkController implements ReactiveController {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    if (!globalThis.CSS?.supports('color', RELATIVE_COLOUR)) host.addController(this);
  }

  hostUpdated(): void {
    const card = this.#host.renderRoot.querySelector<HTMLElement>('.card')!;
    const style = getComputedStyle(card);
    const hasOwnPaper = style.getPropertyValue('--pig-background');
    card.style.setProperty('--ink-for-paper', hasOwnPaper && inkOn(style.backgroundColor));
    // The theme gives the caret the accent, which is how it can be read here as `rgb()`.
    card.style.setProperty('--ink-for-accent', inkOn(style.caretColor));
  }
}

function inkOn(colour: string): string {
  const channels = colour.match(/[\d.]+/g) ?? [];
  const [red, green, blue] = channels.map((value) => (Number(value) / 255) ** 2.2);
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return luminance > 0.19 ? '#000' : '#fff';
}
