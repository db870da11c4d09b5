import { css } from 'lit';
import { faceButtonStyles } from '../../../../ui/controls/face-buttons.js';

export const styles = [
  faceButtonStyles,
  css`
    .controls .faces ~ .big,
    .controls .faces ~ * .big {
      min-height: max(44px, 2.45em);
      font-size: 1.125em;
    }
    .narrow .faces:is(.of-7, .of-8) {
      display: grid;
      grid-template-columns: repeat(4, auto);
      column-gap: 0.7em;
    }
    .layout:not(.narrow, .wide) .faces {
      gap: 0.5em;
    }
    .layout:not(.narrow, .wide) .faces .die {
      font-size: 3em;
    }
    .wide .faces:not(.many) {
      display: grid;
      grid-template: auto auto / repeat(var(--half), auto);
    }
    .wide .controls .faces ~ .big,
    .wide .controls .faces ~ * .big {
      font-size: 1em;
    }
  `,
];
