import { css } from 'lit';
import { dotStyles } from '../../../ui/charts/dots.js';
import { needsYouStyles } from '../../../ui/controls/needs-you.js';
import { gridStyles } from '../../../ui/paste/grid-view.js';
import { buttonStyles } from '../../../ui/controls/buttons.js';
import { dataTableStyles } from '../../../ui/controls/data-table.js';
import { dieStyles } from '../../../ui/controls/dice.js';
import { faceButtonStyles } from '../../../ui/controls/face-buttons.js';
import { fieldStyles } from '../../../ui/controls/fields.js';
import { pigStyles } from '../../../ui/controls/pig.js';
import { questionStyles } from '../../../ui/controls/question.js';
import { theme } from '../../../ui/controls/theme.js';
import { viewportStyles } from '../../../ui/controls/viewport.js';
import { resultStyles } from './result-styles.js';
import { sheetStyles } from './sheet-styles.js';
import { termStyles } from './term-styles.js';

const layout = css`
  .viewport {
    --wanted-width: 64em;
  }
  .spacer {
    height: 38em;
  }
  .card,
  .pupils {
    outline: none;
  }
  .layout {
    padding: 0.7em;
  }
  /* English keeps its full stops on the right, also in a mirrored page. */
  .card:not([dir]) :is([part='status'], .sheet, .keys) {
    direction: ltr;
  }
  .play {
    display: grid;
    flex: 1;
    grid-template:
      'stage' auto 'status' auto 'controls' auto 'room' minmax(8em, 1fr)
      'footer' auto / minmax(0, 1fr);
    gap: 0.4em 1em;
    min-height: 0;
  }
  .wide .play {
    grid-template:
      'stage room' minmax(0, 1fr)
      'status room' auto 'controls room' auto 'footer footer' auto / 17em minmax(0, 1fr);
  }

  .stage {
    display: flex;
    flex-wrap: wrap;
    grid-area: stage;
    gap: 0 0.6em;
    place-content: center space-evenly;
    align-items: center;
    text-align: center;
  }
  h2 {
    width: 100%;
    font-size: 1.3em;
  }
  .class-name {
    width: 100%;
    overflow: hidden;
    color: var(--soft);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .total {
    display: grid;
    min-width: 5.5em;
    font-weight: 600;
  }
  [part='round-total'] {
    color: var(--accent);
    font-size: 4.2em;
    font-weight: 800;
    letter-spacing: -0.04em;
    line-height: 0.95;
  }
  .dice {
    display: flex;
    gap: 0.12em;
    font-size: 4em;
  }
  .mascot {
    flex: none;
    width: 1em;
    height: 1em;
  }
  .of-2 .mascot {
    display: none;
  }
  .wide .stage {
    row-gap: 0.4em;
  }
  .wide .total {
    width: 100%;
  }
  .wide [part='round-total'] {
    font-size: 7.2em;
  }
  .wide .long {
    font-size: 6em;
  }
  .wide .dice {
    font-size: 6em;
  }
  .wide.short [part='round-total'] {
    font-size: 5.5em;
  }
  .wide.short .dice {
    font-size: 4.6em;
  }
  .play [part='status'] {
    grid-area: status;
    min-height: 2.6em;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .wide .play [part='status'] {
    min-height: 3.8em;
  }
  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: 3fr 2fr;
    gap: 0.4em;
  }
  .controls .big {
    grid-column: 1 / -1;
    min-height: 2.4em;
  }
  .footer {
    display: flex;
    flex-wrap: wrap;
    grid-area: footer;
    gap: 0 0.4em;
    justify-content: center;
  }

  .play:not(.over) .footer {
    flex-wrap: nowrap;
  }
  .keys {
    display: none;
  }
  .card .keys.asking {
    display: block;
    color: inherit;
    font-weight: 800;
  }
  @media (any-hover: hover) {
    .wide .keys {
      display: block;
      flex: 1 1 12em;
      align-self: center;
      color: var(--soft);
      font-size: 0.8em;
      line-height: 1.15;
    }
  }
  .footer .quiet[aria-disabled='true'] {
    color: #8a8085;
  }

  .room {
    position: relative;
    grid-area: room;
  }
  .pupils {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(min-content, 4.5em);
    gap: 0.2em;
    overflow: auto;
  }
  .pupils [part~='player'] {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    padding: 0.05em 0.45em;
    border: 0.1em solid var(--accent);
    border-radius: 0.55em;
    outline-offset: -0.3em;
    background: var(--tint);
    color: var(--ink);
    line-height: 1.1;
    text-align: start;
  }
  .pupils .computer {
    border-style: dashed;
  }
  .pupils [part~='absent'] bdi {
    text-decoration: line-through;
  }
  .pupils :is([part~='seated'], [part~='absent']) {
    border-color: var(--line);
    background: none;
    color: var(--soft);
    font-weight: 400;
  }
  .pupils bdi {
    overflow-wrap: anywhere;
  }
  .pupils span {
    display: grid;
    flex: none;
    min-width: 2.1em;
    text-align: end;
  }
  /* Its room is kept, so that no tile moves under the teacher's next tap. */
  .pupils small {
    height: 1.1em;
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
  }

  @media (forced-colors) {
    .pupils [part~='seated'] {
      border-color: Canvas;
    }
  }
`;

export const styles = [
  theme,
  viewportStyles,
  buttonStyles,
  dieStyles,
  faceButtonStyles,
  pigStyles,
  questionStyles,
  needsYouStyles,
  fieldStyles,
  dataTableStyles,
  layout,
  sheetStyles,
  dotStyles,
  resultStyles,
  gridStyles,
  termStyles,
];
