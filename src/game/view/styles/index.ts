import { buttonStyles } from '../../../element/buttons.js';
import { dieStyles } from '../../../element/dice.js';
import { faceButtonStyles } from '../../../element/face-buttons.js';
import { fieldStyles } from '../../../element/fields.js';
import { pigStyles } from '../../../element/pig.js';
import { questionStyles } from '../../../element/question.js';
import { theme } from '../../../element/theme.js';
import { viewportStyles } from '../../../element/viewport.js';
import { menuStyles } from '../../menu/styles.js';
import { coachStyles } from './coach.js';
import { controlStyles } from './controls.js';
import { feltStyles } from './felt.js';
import { layoutStyles } from './layout.js';
import { seatStyles } from './seats.js';

export const styles = [
  theme,
  viewportStyles,
  buttonStyles,
  dieStyles,
  faceButtonStyles,
  pigStyles,
  questionStyles,
  seatStyles,
  feltStyles,
  controlStyles,
  coachStyles,
  layoutStyles,
  fieldStyles,
  menuStyles,
];
