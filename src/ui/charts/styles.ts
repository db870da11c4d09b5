import { css } from 'lit';

export const chartStyles = css`
  /* Blue and orange stay apart in every common colour blindness. Each is set to read on the card. */
  .card {
    --blue: #2f7fd1;
    --orange: #cc6a0a;
  }
  @supports (color: lch(from light-dark(red, red) clamp(0, 50 - l, 1) c h)) {
    .card {
      --blue: lch(from var(--paper) clamp(42, (50 - l) * 99, 72) 48 262);
      --orange: lch(from var(--paper) clamp(54, (50 - l) * 99, 76) 76 60);
    }
  }
  .blue {
    color: var(--blue);
  }
  .orange {
    color: var(--orange);
  }
  .ink {
    color: var(--ink);
  }

  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
    gap: 1em;
  }
  figure {
    break-inside: avoid;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: start;
  }
  figcaption {
    font-weight: 700;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1em;
    font-size: 0.875em;
  }
  .legend > span {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  .legend i {
    flex: none;
    width: 1.5em;
    height: 0.9em;
    background: currentColor;
  }
  .legend :is(.line, .marks, .dashes, .dots) {
    height: 0;
    border-top: 3px solid;
    background: none;
  }
  .legend .dashes {
    border-top-style: dashed;
  }
  .legend .dots {
    border-top-style: dotted;
  }
  .legend .cursor {
    width: 2px;
    background: var(--accent);
  }
  .swatches {
    column-gap: 0.7em;
  }
  .swatches i {
    width: 0.9em;
    outline: 1px solid var(--soft);
  }

  .frame {
    display: grid;
    grid-template: 'y-label y-label' 'y-ticks picture' '. x-ticks' 1.5em '. x-label' / 3.2em minmax(
        0,
        1fr
      );
    padding-right: 1em;
    font-size: 0.875em;
  }
  .y-label {
    grid-area: y-label;
    text-align: left;
    margin-bottom: 0.8em;
    color: var(--soft);
  }
  .x-label {
    grid-area: x-label;
    color: var(--soft);
    text-align: center;
  }
  .y-ticks {
    position: relative;
    grid-area: y-ticks;
  }
  .x-ticks {
    position: relative;
    grid-area: x-ticks;
  }
  .y-ticks span {
    position: absolute;
    right: 0.4em;
    transform: translateY(-50%);
    white-space: nowrap;
  }
  .x-ticks span {
    position: absolute;
    top: 0.2em;
    transform: translateX(-50%);
    white-space: nowrap;
  }
  .picture {
    position: relative;
    grid-area: picture;
    border: solid var(--soft);
    border-width: 0 0 1px 1px;
  }
  .picture > svg {
    display: block;
    width: 100%;
    height: clamp(12em, calc(17 * var(--unit)), 20em);
    overflow: visible;
  }
  :where(.picture) path {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  path:is(.bars, .band, .shade) {
    fill: currentColor;
    stroke: none;
  }
  .bars {
    opacity: 0.8;
  }
  .band,
  .shade {
    opacity: 0.22;
  }
  path.dots {
    stroke-dasharray: 3 3;
  }
  path.dashes {
    stroke-dasharray: 8 5;
  }
  .grid {
    stroke: var(--line);
    stroke-width: 1;
  }
  path.note {
    stroke: var(--soft);
    stroke-dasharray: 2 3;
    stroke-width: 1.5;
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 2;
  }
  b.note {
    position: absolute;
    bottom: 0.5em;
    left: var(--at);
    padding: 0 0.4em;
    border: 1px solid var(--soft);
    border-radius: 0.4em;
    background: var(--paper);
    transform: translateX(calc(-1 * var(--at)));
    white-space: nowrap;
  }
  .hint {
    position: absolute;
    inset: 1px 0;
    display: grid;
    align-content: center;
    padding: 1em;
    background: var(--paper);
    text-align: center;
  }

  .map {
    position: relative;
    cursor: crosshair;
    user-select: none;
  }
  canvas {
    display: block;
    width: 100%;
    height: clamp(13em, calc(17 * var(--unit)), 20em);
    image-rendering: pixelated;
  }
  .map i {
    position: absolute;
    width: 1.2em;
    height: 1.2em;
    border: 3px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #000,
      inset 0 0 0 1px #000;
    transform: translate(-50%, 50%);
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3em;
    align-items: center;
  }
  .tools button {
    padding: 0 0.3em;
    border-color: #0000;
    font-weight: 400;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .tools button:is(:hover, [aria-expanded='true']) {
    border-color: var(--accent);
  }
  .data {
    font-size: 0.875em;
  }

  @media (forced-colors) {
    .picture svg,
    .legend i,
    .map {
      --blue: LinkText;
      --orange: CanvasText;
      --ink: CanvasText;
      --soft: CanvasText;
      --line: GrayText;
      --accent: Highlight;
      forced-color-adjust: none;
    }
  }
`;
