import { css } from 'lit';

/** The form, and the sheet of corrections. Their middle scrolls, so that the main button stays in view. */
export const sheetStyles = css`
  .sheet {
    display: grid;
    flex: 1;
    grid-template: auto minmax(6em, 1fr) auto / minmax(0, 1fr);
    gap: 0.5em;
    min-height: 0;
    font-size: max(16px, 0.88em);
    overflow-wrap: anywhere;
  }
  .sheet header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.5em;
    align-items: center;
  }
  .sheet h2 {
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: auto;
    font-size: 1.5em;
  }
  .sheet .mascot {
    font-size: 1.6em;
  }
  .sheet header .field {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .sheet > :is(.columns, .fields) {
    position: relative;
    align-content: start;
    padding: 0.3em;
    overflow: auto;
  }
  .sheet > .fields {
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
  }
  .columns,
  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.6em;
    align-content: start;
  }
  .empty {
    display: none;
  }
  .wide .empty {
    display: grid;
    place-content: center;
    height: 13em;
    margin-bottom: 0.6em;
    padding: 1em;
    border: 2px dashed var(--line);
    border-radius: 1em;
    color: var(--soft);
    text-align: center;
  }
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  .wide .for-list {
    grid-template-columns: minmax(19em, 1fr) minmax(0, 1.6fr);
    column-gap: 1.5em;
  }
  .wide .for-sheet {
    grid-template-columns: minmax(0, 1.2fr) minmax(14em, 1fr);
    column-gap: 1.5em;
  }
  .wide .for-sheet {
    --grid-height: 21em;
  }
  .read {
    columns: 11em;
    padding: 0;
    list-style: none;
  }
  .read li {
    padding: 0.1em 0;
    break-inside: avoid;
  }
  .form h2 {
    outline: 0;
  }
  .for-here {
    gap: 0.2em;
  }
  .wide .for-here {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .wide .for-here > :is(.attendance, .rules[open]) {
    grid-column: 1 / -1;
  }
  .wide .for-here > [part='status'] {
    grid-area: 2 / 2;
    align-self: center;
  }
  .choices {
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
  }
  textarea {
    display: block;
    width: 100%;
    margin-top: 0.3em;
  }
  .wide .form textarea {
    height: 12em;
  }
  .classes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    max-height: 6.4em;
    padding: 0.3em;
    overflow: auto;
  }
  .classes [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--tint);
    text-decoration: underline;
    text-underline-offset: 0.3em;
  }
  .attendance legend {
    color: var(--soft);
    font-weight: 400;
  }
  .attendance > div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12em, 1fr));
    gap: 0.2em;
  }
  .attendance div div {
    display: flex;
    border-radius: 0.6em;
    background: var(--tint);
    line-height: 1.1;
  }
  .attendance .check {
    flex: 1;
    gap: 0.4em;
    padding-inline-start: 0.5em;
  }
  .attendance :not(:checked) + span {
    color: var(--soft);
    text-decoration: line-through;
  }
  .attendance .renaming {
    width: 100%;
  }
  .pencil {
    flex: none;
  }
  .pencil .icon {
    width: 1em;
  }
  .changes {
    display: grid;
    gap: 0.6em;
    padding: 0;
    list-style: none;
  }
  .changes b {
    display: block;
  }
  .form .footer {
    grid-area: auto / 1 / auto / -1;
    flex-wrap: wrap;
    row-gap: 0.4em;
    align-content: start;
    font-size: max(16px, 0.85em);
    text-align: start;
    justify-content: start;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.5em;
    align-items: center;
    justify-content: end;
  }
  .actions p {
    flex: 100 1 18em;
    color: var(--soft);
  }
  .actions button {
    flex: 1;
    min-height: 2.3em;
  }
  .wide .actions button {
    flex: 0 0 9em;
  }
`;
