import { css } from 'lit';

/** The test of the `@supports` block below. */
export const RELATIVE_COLOUR = 'lch(from light-dark(red, red) clamp(0, 50 - l, 1) c h)';

/** The card, colours and buttons that all the elements share. */
export const theme = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    /* A row of the page that happens to be tall is not a height to fill. */
    height: fit-content;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .card {
    /* Of the page's text styles, only the font's family and size come in. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    font-family: inherit;
    /* It takes any height that the element is given, whether that is a flex box or a block. */
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    box-sizing: border-box;
    min-height: 0;
    max-height: 100%;
    height: 100%;
    /* For older browsers. The system's colours follow the page's scheme, and the rest suit both. */
    --paper: var(--pig-background, Canvas);
    --accent: var(--pig-accent, #d6336c);
    --ink: var(--pig-text, var(--ink-for-paper, CanvasText));
    --on-accent: var(--ink-for-accent, #fff);
    --soft: var(--ink);
    --line: #8885;
    --tint: #d6336c1c;
    caret-color: var(--accent);
    border: 1px solid var(--line);
    border-radius: var(--pig-radius, 1.25em);
    background: var(--pig-background, var(--paper));
    color: var(--ink);
    font-size: max(1em, 16px);
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    overflow-wrap: break-word;
  }
  /* It draws nothing. Its transition tells the element that the page has changed the background. */
  .card::after {
    content: '';
    position: absolute;
    background: var(--pig-background);
    transition: background-color 1ms;
  }

  @supports (transition-behavior: allow-discrete) {
    .card::after {
      transition: background 1ms allow-discrete;
    }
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
  @media print {
    /* Bars, dice and swatches are backgrounds, and the text is chosen to suit the card. */
    .card {
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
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
  /* Dimmed by colour, as opacity would dim the focus ring too. */
  button[aria-disabled='true'] {
    border-color: #0000;
    background: var(--line);
    color: #8a8085;
    box-shadow: none;
    transform: none;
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
    margin: 0.8em 0.8em 0;
    padding: 0.6em;
    border: 2px dashed;
    border-radius: 0.75em;
    font-size: 0.875em;
    white-space: pre-line;
  }
  [part='unsaved'] {
    flex: none;
    color: var(--soft);
    font-size: max(13px, 0.8125em);
    text-align: center;
  }
  [hidden] {
    display: none !important;
  }
  input,
  select,
  textarea {
    min-height: 2.75em;
    max-width: 100%;
    font: inherit;
    accent-color: var(--accent);
  }
  input:not([type='range'], [type='radio'], [type='checkbox']),
  select,
  textarea {
    padding: 0.3em 0.5em;
    border: 1px solid var(--soft);
    border-radius: 0.6em;
    background: var(--paper);
    color: inherit;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
