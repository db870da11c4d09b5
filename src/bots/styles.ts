import { css } from 'lit';
import { buttonStyles } from '../ui/buttons.js';
import { dataTableStyles } from '../ui/data-table.js';
import { fieldStyles } from '../ui/fields.js';
import { pigStyles } from '../ui/pig.js';
import { questionStyles } from '../ui/question.js';
import { tabStyles } from '../ui/tabs.js';
import { theme } from '../ui/theme.js';

const layout = css`
  :host {
    flex: none;
    width: min(100%, 80em);
    margin: 0 auto;
  }
  .card {
    --code: #0b5cad;
    position: relative;
    padding: 1em;
  }
  @media (prefers-color-scheme: dark) {
    .card {
      --code: #8cc4ff;
    }
  }
  [part='notice'],
  [part='unsaved'] {
    margin: 0 0 0.8em;
  }
  header {
    display: flex;
    gap: 0.8em;
    align-items: center;
    margin-bottom: 0.8em;
  }
  header b {
    display: block;
    font-size: 1.6em;
  }
  .mascot {
    flex: none;
    width: 3.5em;
    height: 3.5em;
  }
  h2 {
    font-size: 1.1em;
  }
  #panel,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  #panel,
  .columns {
    gap: 1.3em;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21em), 1fr));
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
  }
  .big {
    flex: 1;
    min-height: 2.3em;
  }
  .entrant {
    display: flex;
    gap: 0.3em;
    align-items: center;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    padding: 0.7em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  [role='status'] table {
    font-size: clamp(0.8em, 3.5vw, 1.1em);
  }
  [role='status'] td:last-child {
    font-weight: 800;
  }
  ul {
    padding-inline-start: 1.2em;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.875em;
  }
  .legend i {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    forced-color-adjust: none;
  }
  .map {
    display: grid;
    grid-template-columns: auto minmax(0, 24em);
    justify-content: start;
    color: var(--soft);
    font-size: 0.875em;
    text-align: center;
  }
  .map > :first-child {
    writing-mode: vertical-rl;
    transform: rotate(180deg);
  }
  .map > :last-child {
    grid-column: 2;
  }
  canvas {
    width: 100%;
    border: 1px solid var(--soft);
    image-rendering: pixelated;
  }

  .card .cm-editor {
    height: 17em;
    overflow: hidden;
    border: 1px solid var(--soft);
    border-radius: 0.6em;
  }
  .card .cm-editor.cm-focused {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .card .cm-editor .cm-gutters {
    border: 0;
    background: var(--tint);
    color: var(--soft);
  }
  .card .cm-editor .cm-cursor {
    border-color: var(--ink);
  }
  .card .cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground {
    background: #8885 !important;
  }
  textarea {
    font-family: monospace;
  }
  .tok-keyword {
    color: var(--accent);
    font-weight: 700;
  }
  .tok-string,
  .tok-number {
    color: var(--code);
  }
  .tok-comment {
    color: var(--soft);
    font-style: italic;
  }
`;

export const styles = [
  theme,
  buttonStyles,
  fieldStyles,
  tabStyles,
  pigStyles,
  dataTableStyles,
  questionStyles,
  layout,
];
