import { css } from 'lit';
import { chartStyles } from '../../ui/charts/styles.js';
import { buttonStyles } from '../../ui/controls/buttons.js';
import { dataTableStyles } from '../../ui/controls/data-table.js';
import { fieldStyles } from '../../ui/controls/fields.js';
import { qrCodeStyles } from '../../ui/controls/qr-code.js';
import { questionStyles } from '../../ui/controls/question.js';
import { sliderStyles } from '../../ui/controls/slider.js';
import { tabStyles } from '../../ui/controls/tabs.js';
import { theme } from '../../ui/controls/theme.js';
import { gridStyles } from '../../ui/paste/grid-view.js';
import { guessLineStyles } from '../../ui/pictures/guess-line.js';
import { pictureStyles } from '../../ui/pictures/styles.js';
import { benchStyles } from './bench-styles.js';
import { lessonStyles } from './lesson/styles.js';

const layout = css`
  .card {
    position: relative;
    padding: clamp(0.6em, 1.5vmin, 0.9em);
    /* A hundredth of the card's width, or where that cannot be known, of a usual one. */
    --unit: min(1vw, 0.6rem);
  }
  @supports (container-type: inline-size) {
    /* Containment on the host would collapse it in a flex row. Here it can ask for a width. */
    .card {
      --unit: 1cqi;
      container-type: inline-size;
      contain-intrinsic-inline-size: 60em;
    }
  }
  #panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-content: start;
  }
  .run {
    border-color: var(--accent);
  }
  .own-rolls .field {
    max-width: 20em;
  }
  .so-far {
    min-height: 1.7em;
  }
  [part='notice'] {
    margin: 0 0 0.8em;
  }
  [part='unsaved'] {
    margin-top: 0.7em;
  }
  /* Given a height, it scrolls here, under its tabs. */
  .viewport {
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    margin: -0.4em;
    padding: 0.4em;
    overflow: auto;
  }
  /* Says that there is more below. At the end, the last paragraph covers it. */
  .viewport::after {
    content: '';
    position: sticky;
    bottom: -0.4em;
    display: block;
    height: 1.3em;
    margin-top: -1.3em;
    background:
      conic-gradient(from -45deg at bottom, var(--accent) 90deg, #0000 0) 50% 70% / 1em 0.5em
        no-repeat,
      linear-gradient(#0000, var(--paper) 70%);
    pointer-events: none;
  }
  #panel > .rules {
    position: relative;
    z-index: 1;
    min-height: 1.7em;
    background: var(--paper);
  }
  .rules {
    color: var(--soft);
    font-size: 0.875em;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .row button {
    flex: 1 1 auto;
    padding: 0 0.5em;
  }

  textarea {
    display: block;
    width: 100%;
    margin: 0.3em 0 0.5em;
    resize: vertical;
  }

  .own-rolls .pasted,
  .own-rolls .check {
    margin-bottom: 0.5em;
  }

  .outcome {
    position: relative;
    display: grid;
    gap: 0.4em;
    align-content: center;
    min-height: 3.4em;
    padding: 0.3em 0.7em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  .outcome [part='status'] {
    font-size: 0.9375em;
    line-height: 1.25;
  }
  [part='status'] {
    white-space: pre-line;
  }
  .has-problem {
    border: 2px dashed;
    background: none;
  }
  .progress {
    display: flex;
    gap: 1em;
    align-items: center;
  }
  /* It covers the old result, so nothing moves, and it comes late, so quick work does not flash. */
  .running {
    position: absolute;
    inset: 0;
    padding: inherit;
    border-radius: inherit;
    background: inherit;
    animation: wait 0.15s;
  }
  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
  }
  progress {
    flex: 1;
    min-width: 0;
    height: 1.5em;
  }

  .readings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr));
    gap: 0.5em;
  }
  .readings > div {
    display: grid;
    align-content: space-between;
    padding: 0.5em 0.9em;
    border: 2px solid var(--line);
    border-radius: 0.8em;
  }
  .readings p {
    font-weight: 600;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(max-content, 9em));
    gap: 0 0.8em;
  }
  dt {
    color: var(--soft);
    font-size: 0.875em;
  }
  dd {
    font-size: 1.35em;
    font-weight: 700;
    line-height: 1.15;
  }
  .measured dd {
    color: var(--blue);
  }
`;

export const styles = [
  theme,
  buttonStyles,
  tabStyles,
  fieldStyles,
  questionStyles,
  dataTableStyles,
  sliderStyles,
  layout,
  chartStyles,
  pictureStyles,
  guessLineStyles,
  benchStyles,
  lessonStyles,
  qrCodeStyles,
  gridStyles,
];
