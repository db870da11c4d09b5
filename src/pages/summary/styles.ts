import { css } from 'lit';
import { dotStyles } from '../../ui/charts/dots.js';
import { chartStyles } from '../../ui/charts/styles.js';
import { buttonStyles } from '../../ui/controls/buttons.js';
import { dataTableStyles } from '../../ui/controls/data-table.js';
import { fieldStyles } from '../../ui/controls/fields.js';
import { filePickerStyles } from '../../ui/controls/file-picker.js';
import { needsYouStyles } from '../../ui/controls/needs-you.js';
import { questionStyles } from '../../ui/controls/question.js';
import { guessLineStyles } from '../../ui/pictures/guess-line.js';
import { pictureStyles } from '../../ui/pictures/styles.js';
import { theme } from '../../ui/controls/theme.js';

const layout = css`
  :host {
    max-width: 72em;
    margin: auto;
  }
  .card {
    --unit: 0.5rem;
    position: relative;
    gap: 1em;
    padding: min(1.5em, 4vw);
    overflow-wrap: anywhere;
  }
  [role='alertdialog'] {
    position: fixed;
  }
  header,
  .filing {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: end;
  }

  .filing .field {
    flex: 0 1 15em;
  }

  .camera {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 1em;
  }

  .camera video {
    width: min(100%, 32em);
    border-radius: 1em;
  }

  .camera p {
    max-height: 18em;
    overflow: hidden;
    font-size: 1.2em;
    font-weight: 700;
    white-space: pre-line;
  }

  .intake {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
  }
  h2 {
    flex: 1 1 8em;
    font-size: 1.7em;
    line-height: 1.1;
  }
  h3 {
    font-size: 1.35em;
  }
  .mascot {
    width: 3em;
    height: 3em;
  }
  .card .tools {
    gap: 0.4em 0.8em;
  }
  .card .tools button:not(.quiet) {
    padding: 0 0.7em;
    border-color: var(--line);
    font-weight: 700;
    text-decoration: none;
  }
  .tools .field {
    display: flex;
    gap: 0.5em;
    align-items: center;
    max-width: 100%;
  }
  .tools .field select {
    min-width: 0;
  }
  .intake {
    align-items: end;
  }
  .intake > label:first-child {
    flex: 1 1 20em;
  }
  textarea {
    display: block;
    width: 100%;
    resize: vertical;
  }
  .intake .veiled {
    color: #0000;
  }
  .intake [role='status'] {
    width: 100%;
    white-space: pre-line;
  }
  .empty {
    display: grid;
    gap: 1em;
    justify-items: center;
    padding: 1.5em;
    border: 2px dashed var(--line);
    border-radius: 1em;
    text-align: center;
  }
  .about,
  .who,
  section > p,
  .check-question p,
  .when span {
    color: var(--soft);
  }
  section,
  .figures > div,
  .check-question,
  ul,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  section {
    padding-top: 0.8em;
    border-top: 2px solid var(--line);
  }
  section .figures {
    gap: 1em 2.5em;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  .who {
    font-size: 0.875em;
  }
  .who bdi {
    display: inline-block;
    margin-top: 0.15em;
    padding: 0 0.45em;
    border: 1px solid var(--line);
    border-radius: 1em;
  }
  .advice {
    padding: 1em;
    border: 0;
    border-radius: 1em;
    background: var(--tint);
  }
  .advice ol {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    column-gap: 1.5em;
  }
  .advice li > * {
    display: block;
  }
  .sentences {
    display: block;
    columns: 20em;
    column-gap: 2.5em;
  }
  .sentences li {
    margin-bottom: 0.4em;
  }
  li,
  .check-question {
    break-inside: avoid;
  }
  .share {
    display: flex;
    gap: 0.6em;
    align-items: center;
    font-size: 0.875em;
  }
  .share span {
    min-width: 4.5em;
  }
  .share div {
    flex: 1;
    border-radius: 1em;
    background: var(--line);
  }
  .share i {
    display: block;
    height: 0.7em;
    border-radius: inherit;
    background: currentColor;
  }
  .stage {
    --size: 13px;
    --row: min(420px, 80vw);
  }
  .stage .outcomes,
  .stage .race {
    flex: none;
    height: 7.5em;
  }
  .card .guess-line {
    padding-top: 0;
  }
  .chart.crowd {
    height: 4.5em;
    margin: 0 0 0.5em;
    border: 0;
  }
  .exact-answer {
    font-weight: 700;
  }
  .exact-answer::before {
    content: '◆ ' / '';
  }
  .card i.first {
    border: 2px solid var(--blue);
    background: var(--paper);
  }
  .card i.last {
    background: var(--blue);
  }
  .data {
    overflow-wrap: normal;
    white-space: nowrap;
  }
  @media print {
    .card {
      padding: 0;
      border: 0;
      background: none;
      font-size: 10pt;
    }
    .intake,
    .card .tools,
    .copy-box {
      display: none;
    }
    .table {
      max-height: none;
      overflow: visible;
    }
    .data {
      white-space: normal;
    }
    h3,
    h4 {
      break-after: avoid;
    }
  }
`;

export const styles = [
  theme,
  buttonStyles,
  fieldStyles,
  filePickerStyles,
  questionStyles,
  dataTableStyles,
  chartStyles,
  dotStyles,
  pictureStyles,
  guessLineStyles,
  needsYouStyles,
  layout,
];
