import { css } from 'lit';

const panelStyles = css`
  [part='coach'] {
    display: grid;
    gap: 0.4em;
    align-content: center;
    min-height: 5em;
    padding: 0.35em 0.6em;
    border-radius: 0.9em;
    background: var(--tint);
    font-size: 0.875em;
    line-height: 1.25;
    text-align: center;
  }
  .reviewing [part='coach'] {
    grid-template-rows: repeat(5, max-content);
    align-content: start;
    min-height: 0;
    padding: 0.7em 0.9em;
    overflow: auto;
    outline-offset: -3px;
    text-align: start;
  }
  .odds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.15em 0.5em;
    text-align: center;
  }
  .odds p {
    padding: 0.1em;
    border: 2px solid #0000;
    border-radius: 0.6em;
  }
  .odds b {
    white-space: nowrap;
  }
  .odds > :first-child b {
    white-space: normal;
  }
  .odds > :first-child {
    grid-column: 1 / -1;
    border: 0;
  }
  .odds .better {
    border-color: var(--accent);
    background: var(--paper);
  }
  .ask {
    font-weight: 700;
  }

  figure {
    position: relative;
    padding-left: 2.8em;
  }
  figure::before,
  figure::after {
    content: '100%';
    position: absolute;
    inset: 0 auto auto 0;
    font-size: 0.875em;
  }
  figure::after {
    content: '0%';
    inset: auto auto 0 0;
  }
  figure svg {
    display: block;
    width: 100%;
    height: 5em;
    overflow: visible;
    border-radius: 0.3em;
    background: var(--paper);
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  figure path {
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--accent);
    opacity: 0.2;
    stroke: none;
  }
  .even {
    stroke: var(--soft);
    stroke-dasharray: 0 6;
  }
  .slip {
    stroke: var(--ink);
    stroke-width: 10;
  }
  @media (forced-colors) {
    .odds p:not(.better) {
      border-color: Canvas;
    }
    figure svg {
      --accent: CanvasText;
      --ink: CanvasText;
      outline: 1px solid CanvasText;
      background: Canvas;
      forced-color-adjust: none;
    }
  }
`;

/** The room that the card makes for the coach, and for its review of a finished game. */
const layoutStyles = css`
  [part='coach'] {
    grid-area: coach;
    margin-bottom: 0.5em;
  }
  .reviewing .play {
    grid-template-rows: auto auto minmax(0, 1fr) auto;
  }
  .reviewing:not(.wide) .middle {
    grid-template: minmax(4.4em, max-content) / minmax(0, 2fr) minmax(0, 3fr);
  }
  .reviewing .trail {
    display: none;
  }
  .reviewing .caption {
    min-height: auto;
    font-size: 0.8em;
  }
  /* The coach takes the room of one button. */
  .wide.short [part='coach'] ~ .controls .moves .place {
    grid-column: auto;
  }
  .wide.short [part='coach'] ~ .controls .big {
    font-size: 1em;
  }
  .wide.reviewing .play {
    grid-template:
      'seats seats' auto 'middle coach' minmax(0, 1fr) 'controls coach' 3.3em / minmax(0, 2fr)
      minmax(0, 3fr);
  }
  .wide.reviewing .moves {
    display: none;
  }
  .wide.reviewing .controls {
    align-self: stretch;
  }
  .wide.reviewing [part='coach'] {
    margin: 0;
  }
`;

export const styles = [panelStyles, layoutStyles];
