import { css, html, nothing } from 'lit';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  erase: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  help: 'M12 2a10 10 0 1 0 .01 0M9 9.500a3 3 0 1 1 4.500 2.500q-1.500.8-1.500 2M12 17.500h0',
  options: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  skip: 'M5 6l7 6-7 6M12 6l7 6-7 6',
};

export const strokes = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = (name: keyof typeof ICONS) => strokes(ICONS[name]);

export interface Button {
  label: string;
  act(click: MouseEvent): void;
  part?: string;
  /** CSS classes. */
  look?: string;
  icon?: keyof typeof ICONS;
  enabled?: boolean;
  expanded?: boolean;
  /** Whether a double click is meant as two presses. */
  repeats?: boolean;
  /** A description that a screen reader says after the label. */
  description?: string;
}

/** A page cannot select an attribute through `::part()`, so being disabled is a part too. */
export const partsOf = (part: string, enabled: boolean) => (enabled ? part : `${part} disabled`);

/** A button that uses `aria-disabled`, because a `disabled` one drops the keyboard's focus. */
export function button({ label, act, part, look = '', enabled = true, ...rest }: Button) {
  const onClick = (click: MouseEvent) => {
    if (enabled) act(click);
  };
  return html`<button
    type="button"
    part=${part ? partsOf(part, enabled) : nothing}
    class=${look}
    aria-disabled=${!enabled}
    aria-expanded=${rest.expanded ?? nothing}
    aria-description=${rest.description ?? nothing}
    ?data-repeats=${rest.repeats}
    @click=${onClick}
  >
    ${rest.icon ? icon(rest.icon) : ''}<span .textContent=${label}></span>
  </button>`;
}

export const buttonStyles = css`
  .icon {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .big {
    padding: 0 0.3em;
    border-color: var(--accent);
    border-radius: 0.7em;
    box-shadow: inset 0 -0.18em #0002;
    font-size: 1.3em;
    font-weight: 700;
    line-height: 1.1;
  }
  .big:active {
    box-shadow: none;
  }
  .quiet,
  .quiet[aria-disabled='true'] {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    padding: 0 0.4em;
    border: 0;
    background: none;
    font-weight: 700;
    line-height: 1.1;
  }
  .quiet {
    color: var(--soft);
  }
  .quiet > span {
    font-size: 0.875em;
  }
  .quiet:hover,
  .quiet[aria-expanded='true'] {
    background: var(--tint);
  }
`;
