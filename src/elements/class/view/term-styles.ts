import { css } from 'lit';

export const termStyles = css`
  .past header {
    display: flex;
    flex-wrap: wrap;
    grid-area: status;
    gap: 0.2em 1em;
    align-items: center;
    justify-content: space-between;
  }
  .past h2 {
    width: auto;
    outline: 0;
  }
  .past h2 small {
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .past header .field {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: max(16px, 0.8em);
  }
  .past header .field > span {
    flex: none;
  }
  .past .footer {
    align-items: center;
    font-size: max(16px, 0.8em);
  }
  .no-games {
    display: grid;
    grid-area: results;
    gap: 0.6em;
    place-content: center;
    justify-items: center;
    text-align: center;
  }
  .no-games .mascot {
    font-size: 5em;
  }
  .no-games p {
    max-width: 28em;
  }

  .term {
    display: grid;
    grid-area: results;
    grid-template: 22em max-content / minmax(0, 1fr);
    gap: 0.6em 1.5em;
    overflow: auto;
  }
  .wide .term {
    grid-template: minmax(14em, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  }
  .scores {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }
  .wide .scores .table {
    max-height: none;
  }
  .scores > p {
    color: var(--soft);
    font-size: max(13px, 0.7em);
  }
  .scores .data {
    font-size: max(14px, 0.75em);
  }
  .scores [scope='row'] bdi {
    display: block;
    width: max-content;
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wide .scores [scope='row'] bdi {
    max-width: 14em;
  }

  .stops .story {
    color: inherit;
    font-size: 0.9em;
  }
  .stops .usual {
    stroke: var(--accent);
    stroke-linejoin: round;
  }
  .stops .best {
    stroke-dasharray: 8 5;
    stroke-width: 2;
  }
  .stops path.each {
    opacity: 0.25;
    stroke-linecap: round;
    stroke-width: 6;
  }
  .chart i.at-least {
    border: 0;
    border-radius: 0;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .key i {
    display: inline-block;
    width: 1.5em;
    margin-inline-end: 0.35em;
    border-top: 3px solid var(--accent);
    vertical-align: middle;
  }
  .key .best {
    border-top: 2px dashed var(--ink);
  }
  .key .each {
    width: 0;
    border: 3px solid var(--soft);
    border-radius: 50%;
  }

  .backups {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-items: center;
  }
  .past .backups {
    margin-inline-end: auto;
  }
  .backups small {
    color: var(--soft);
  }
  .report:not(:empty) {
    flex: none;
    margin-top: 0.4em;
    padding: 0.3em 0.6em;
    border-radius: 0.6em;
    background: var(--tint);
    font-size: max(16px, 0.8em);
  }
`;

export const printStyles = css`
  @page {
    size: landscape;
    margin: 10mm;
  }
  body {
    --paper: #fff;
    --ink: #000;
    --soft: #444;
    --line: #bbb;
    --tint: #eee;
    --accent: #c2255c;
    margin: 0;
    font:
      9pt/1.2 system-ui,
      sans-serif;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  body * {
    margin-block: 0;
  }
  h1 {
    font-size: 13pt;
  }
  .stops {
    height: 135pt;
    margin: 0 0 4pt;
  }
  .scores {
    font-size: var(--table-size);
  }
  .scores .table {
    max-height: none;
    overflow: visible;
  }
  .scores :is(.data, p) {
    font-size: var(--table-size);
    line-height: 1.1;
  }
  .scores .data :is(th, td) {
    padding: 0 0.2em;
    border-width: 0.2pt;
  }
  .scores [scope='row'] bdi {
    max-width: 16em;
  }
`;
