import { buttonStyles } from '../../../element/buttons.js';
import { dieStyles } from '../../../element/dice.js';
import { fieldStyles } from '../../../element/fields.js';
import { pigStyles } from '../../../element/pig.js';
import { questionStyles } from '../../../element/question.js';
import { theme } from '../../../element/theme.js';
import { menuStyles } from '../../menu/styles.js';
import { coachStyles } from './coach.js';
import { controlStyles } from './controls.js';
import { feltStyles } from './felt.js';
import { layoutStyles } from './layout.js';
import { seatStyles } from './seats.js';

export const styles = [
  theme,
  buttonStyles,
  dieStyles,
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
