import { css } from 'lit';
import { pictureStyles } from '../../ui/pictures/styles.js';
import { chartStyles } from '../../ui/charts/styles.js';
import { sliderStyles } from '../../ui/controls/slider.js';
import { theme } from '../../ui/controls/theme.js';

const layout = css`
  :host {
    margin-block: 1em;
  }
  /* No card: it takes the page's type and colour, and the rest suit a light page and a dark one. */
  .card {
    --paper: var(--pig-background, #0000);
    --ink: currentColor;
    --soft: currentColor;
    --line: #8884;
    --accent: var(--pig-accent, #d6336c);
    --blue: var(--pig-series-1, #3584d6);
    --orange: var(--pig-series-2, #cc6a0a);
    border: 0;
    border-radius: 0.1em;
    box-shadow: 0 0 0 0.4em var(--paper);
    /* With neither colour set, this is invalid, and so the page's colour is inherited. */
    color: var(--pig-text, var(--ink-for-paper));
    font-size: clamp(15px, 0.85em, 17px);
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1.25;
  }
  @supports (color: lch(from light-dark(red, red) clamp(0, 50 - l, 1) c h)) {
    .card {
      --ink-for-paper: lch(from var(--pig-background) clamp(12, (50 - l) * 99, 96) c h);
    }
  }
  figure {
    position: relative;
    gap: 0.6em;
  }
  dl {
    display: flex;
    gap: 1em;
  }
  dl > div {
    display: grid;
    flex: 0 1 13em;
    align-content: space-between;
  }
  dt {
    font-size: 0.875em;
  }
  dd {
    font-size: 1.5em;
    font-weight: 700;
    white-space: nowrap;
  }
  /* Whatever is drawn fits itself to this, so the page never shifts. */
  [part='chart'] {
    height: 15em;
  }
  .duel [part='chart'] {
    height: 10em;
  }
  .policy [part='chart'] {
    height: 20em;
  }
  .map[role='img'] {
    cursor: auto;
  }
  b.note {
    border-color: var(--line);
    -webkit-backdrop-filter: blur(6px);
    backdrop-filter: blur(6px);
  }
  .controls {
    display: flex;
    gap: 0.5em;
  }
  .controls :is(button, input) {
    min-height: 44px;
  }
  .controls button {
    border-color: #8888;
    line-height: 1.1;
  }
  .controls button:hover {
    border-color: var(--accent);
  }
  .controls [type='number'] {
    border-color: #888;
  }
  figcaption {
    font-size: 0.9375em;
    font-style: italic;
    font-weight: 400;
  }
  [part='notice'] {
    margin: 0;
  }
  @media print {
    /* A browser does not print the page's background, so the page's colour may not show on the paper. */
    .card {
      --paper: var(--pig-background, #fff);
      color: var(--ink-for-paper, #000);
    }

    button,
    [type='range'] {
      display: none;
    }
  }
`;

export const styles = [theme, chartStyles, pictureStyles, sliderStyles, layout];
