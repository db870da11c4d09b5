import { css } from 'lit';

export const resultStyles = css`
  .layout .play.over {
    grid-template: 'status' auto 'results' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);
  }
  .layout .over [part='status'] {
    min-height: 0;
    color: var(--accent);
    font-size: 1.2em;
  }
  .layout.wide .over [part='status'] {
    font-size: 1.7em;
  }
  .over .footer {
    row-gap: 0.4em;
  }
  .copy-box {
    order: 1;
    width: 100%;
  }
  [part='results'] {
    display: grid;
    grid-area: results;
    grid-template: max-content 12em 17em / minmax(0, 1fr);
    gap: 0.6em 1.5em;
    overflow: auto;
    outline-offset: -3px;
  }
  .wide [part='results'] {
    grid-template: minmax(7em, 2fr) minmax(11em, 3fr) / repeat(2, minmax(0, 1fr));
  }
  [part='results'] .table {
    max-height: 16em;
  }
  .wide [part='results'] .table {
    grid-row: 1 / 3;
    max-height: none;
  }
  .data {
    font-size: 0.85em;
  }
  .data thead {
    font-size: 0.8em;
    line-height: 1.1;
  }

  figure {
    break-inside: avoid;
    display: flex;
    flex-direction: column;
  }
  figcaption {
    font-weight: 700;
  }
  figure p {
    color: var(--soft);
    font-size: 0.8em;
  }
  .chart svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
  }
  .chart path {
    vector-effect: non-scaling-stroke;
  }
`;
