import type { ReactiveController, ReactiveElement } from 'lit';
import { RELATIVE_COLOUR } from '../controls/theme.js';

/** Works out the colours that CSS cannot: one that stands for a gradient, and in older browsers the ink. */
export class InkController implements ReactiveController {
  readonly #host: ReactiveElement;
  #background = '';

  constructor(host: ReactiveElement) {
    this.#host = host;
    if (!globalThis.CSS) return;
    host.addController(this);
    host.shadowRoot!.addEventListener('transitionend', (event) => {
      if ((event.target as Element).matches('.card')) host.requestUpdate();
    });
  }

  /** Styles are read before the render, while they are still up to date. */
  hostUpdate(): void {
    this.#background = getComputedStyle(this.#host).getPropertyValue('--pig-background');
  }

  hostUpdated(): void {
    const card = this.#host.renderRoot.querySelector<HTMLElement>('.card')!;
    const style = getComputedStyle(card);
    const isPicture = this.#background && !CSS.supports('color', this.#background);
    const paper = isPicture ? meanColourIn(style.backgroundImage) : '';
    card.style.setProperty('--paper', paper);
    if (CSS.supports('color', RELATIVE_COLOUR)) return;
    card.style.setProperty(
      '--ink-for-paper',
      this.#background && inkOn(paper || style.backgroundColor),
    );
    // The theme gives the caret the accent, which is how it can be read here as `rgb()`.
    card.style.setProperty('--ink-for-accent', inkOn(style.caretColor));
  }
}

/** Panels and buttons are filled with it. A picture that names no colour gets the system's. */
function meanColourIn(image: string): string {
  const stops = image.match(/(rgb|hsl|lab|lch|okl\w+|color)a?\(.*?\)/g) ?? ['Canvas'];
  if (!CSS.supports('color', RELATIVE_COLOUR)) return stops[0];
  return stops.reduce(
    (mean, stop, at) => `color-mix(in srgb, ${mean}, ${stop} ${100 / (at + 1)}%)`,
  );
}

function inkOn(colour: string): string {
  const channels = colour.match(/[\d.]+/g) ?? [];
  const [red, green, blue] = channels.map((value) => (Number(value) / 255) ** 2.2);
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return luminance > 0.19 ? '#000' : '#fff';
}
