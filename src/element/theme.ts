import { css } from 'lit';

/** The test of the `@supports` block below. */
export const RELATIVE_COLOUR = 'lch(from light-dark(red, red) clamp(0, 50 - l, 1) c h)';

/** The card, colours and buttons that both elements share. */
export const theme = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .card {
    /* For older browsers. The system's colours follow the page's scheme, and the rest suit both. */
    --paper: var(--pig-background, Canvas);
    --accent: var(--pig-accent, #d6336c);
    --ink: var(--pig-text, var(--ink-for-paper, CanvasText));
    --on-accent: var(--ink-for-accent, #fff);
    --soft: var(--ink);
    --line: #8885;
    --tint: #d6336c1c;
    caret-color: var(--accent);
    padding: 0.9em;
    border: 1px solid var(--line);
    border-radius: var(--pig-radius, 1.25em);
    background: var(--paper);
    color: var(--ink);
    font-size: max(1em, 16px);
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    text-align: start;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: break-word;
  }
  @supports (color: lch(from light-dark(red, red) clamp(0, 50 - l, 1) c h)) {
    .card {
      --paper: var(--pig-background, light-dark(#fff8f4, #241a20));
      --accent: var(--pig-accent, light-dark(#c2255c, #ff94b8));
      /* Dark or light, whichever reads on the colour behind it. */
      --ink: var(--pig-text, lch(from var(--paper) clamp(12, (50 - l) * 99, 96) c h));
      --on-accent: lch(from var(--accent) clamp(0, (50 - l) * 99, 100) 0 0);
      --soft: color-mix(in srgb, var(--ink) 76%, var(--paper));
      --line: color-mix(in srgb, var(--ink) 14%, var(--paper));
      --tint: color-mix(in srgb, var(--accent) 11%, var(--paper));
    }
  }
  button,
  summary {
    min-width: 2.75em;
    min-height: 2.75em;
    border-radius: 0.75em;
    cursor: pointer;
    touch-action: manipulation;
  }
  summary {
    padding: 0.7em 0;
    font-weight: 700;
  }
  button {
    padding: 0 0.7em;
    border: 2px solid var(--line);
    background: var(--paper);
    color: inherit;
    font: inherit;
    font-weight: 700;
  }
  button:hover {
    border-color: var(--accent);
  }
  button:active {
    transform: translateY(1px);
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  progress {
    accent-color: var(--accent);
  }
  [part='notice'] {
    margin-bottom: 0.8em;
    padding: 0.6em;
    border: 2px dashed;
    border-radius: 0.75em;
    font-size: 0.875em;
    white-space: pre-line;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
