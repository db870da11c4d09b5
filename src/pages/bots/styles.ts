import { css } from 'lit';
import { chartStyles } from '../../ui/charts/styles.js';
import { buttonStyles } from '../../ui/controls/buttons.js';
import { dataTableStyles } from '../../ui/controls/data-table.js';
import { fieldStyles } from '../../ui/controls/fields.js';
import { filePickerStyles } from '../../ui/controls/file-picker.js';
import { needsYouStyles } from '../../ui/controls/needs-you.js';
import { pigStyles } from '../../ui/controls/pig.js';
import { qrCodeStyles } from '../../ui/controls/qr-code.js';
import { questionStyles } from '../../ui/controls/question.js';
import { tabStyles } from '../../ui/controls/tabs.js';
import { theme } from '../../ui/controls/theme.js';
import { gradeStyles } from './grade/styles.js';

const layout = css`
  :host {
    flex: none;
    width: min(100%, 80em);
    margin: 0 auto;
  }
  .card {
    --code: #0b5cad;
    --unit: 1em;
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
  header > p {
    flex: 1 1 10em;
  }
  header {
    display: flex;
    flex-wrap: wrap;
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
  #panel {
    margin-top: 1em;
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
  .soft {
    color: var(--soft);
    font-size: 0.875em;
  }
  .message {
    margin-bottom: 0.7em;
    font-weight: 700;
  }
  textarea.code {
    font-family: monospace;
  }
  .goals {
    display: grid;
    gap: 0.35em;
    padding: 0;
  }
  .goals li {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .goals [role='img'] {
    flex: none;
    width: 1.6em;
    height: 1.6em;
    border: 2px solid var(--soft);
    border-radius: 50%;
    font-weight: 800;
    text-align: center;
  }
  .goals .met [role='img'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .goals small {
    margin-inline-start: auto;
    color: var(--soft);
    white-space: nowrap;
  }
  .goal-form > :not(summary) {
    margin-bottom: 0.5em;
  }
  .goal {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 4fr) minmax(0, 2fr) auto;
    gap: 0.3em;
    align-items: end;
  }
  .sheet {
    padding: 0.7em;
    border: 2px solid var(--line);
    border-radius: 0.8em;
    overflow-wrap: anywhere;
  }
  .card .cm-editor .faulty {
    background: var(--tint);
    box-shadow: inset 4px 0 var(--accent);
    text-decoration: underline wavy var(--accent);
  }
  .card .cm-editor .cm-tooltip {
    border-color: var(--soft);
    background: var(--paper);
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
  ul,
  ol {
    padding-inline-start: 1.2em;
  }

  .ends {
    align-items: end;
  }
  .ends .field {
    flex: 1 1 8em;
  }
  .cm-editor {
    direction: ltr;
  }
  header a {
    padding: 0.75em 0.4em;
  }
  a {
    color: var(--accent);
  }
  pre {
    max-height: 22em;
    padding: 0.6em;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    font-size: 0.875em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .whole {
    grid-column: 1 / -1;
  }
  #manual {
    max-width: 48em;
    margin-top: 1em;
  }
  #manual > :not(summary) {
    margin-bottom: 0.8em;
  }
  /* These show in full, because rows hidden in a scrolling box are easy to miss. */
  .table,
  #manual pre {
    max-height: none;
  }
  #manual :is(th, td) {
    padding: 0.2em 0.6em 0.2em 0;
    text-align: start;
    vertical-align: top;
  }
  .fields.wide {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
  }
  .halves {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 27em), 1fr));
  }
  ol li + li {
    margin-top: 0.4em;
  }
  .map[role='img'] {
    cursor: auto;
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
  chartStyles,
  filePickerStyles,
  buttonStyles,
  fieldStyles,
  tabStyles,
  pigStyles,
  dataTableStyles,
  questionStyles,
  needsYouStyles,
  qrCodeStyles,
  layout,
  gradeStyles,
];
