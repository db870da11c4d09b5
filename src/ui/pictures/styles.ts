import { css } from 'lit';
import { dieStyles } from '../controls/dice.js';
import { mildPigStyles } from '../controls/mild-pig.js';
import { diceRowStyles } from './dice-row.js';
import { pileStyles } from './piles.js';
import { raceStyles } from './race.js';
import { riskStyles } from './risk.js';
import { scoreboardStyles } from './scoreboard.js';

/**
 * A picture fills a `.stage`, whose height its owner sets. `--size` is the unit of what is drawn, and
 * `--row` is the width that a row of dice may take. Neither may be in ems, as they set font sizes.
 */
const stageStyles = css`
  .stage {
    --size: 16px;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    justify-content: center;
    min-width: 0;
  }
  .examples {
    display: grid;
    gap: 0.3em;
  }
  .after-turn {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .under {
    color: var(--soft);
    font-size: 0.8em;
    line-height: 1;
    text-align: center;
  }
  .stage .frame {
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr) 1.5em auto;
    min-height: 0;
  }
  .stage :is(.picture > svg, .map, canvas) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .stage .swatches {
    column-gap: 0.6em;
    font-size: 0.8em;
  }
`;

export const pictureStyles = [
  dieStyles,
  mildPigStyles,
  pileStyles,
  diceRowStyles,
  riskStyles,
  raceStyles,
  scoreboardStyles,
  stageStyles,
];
