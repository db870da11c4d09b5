import { buttonStyles } from '../../../ui/buttons.js';
import { dieStyles } from '../../../ui/dice.js';
import { faceButtonStyles } from '../../../ui/face-buttons.js';
import { fieldStyles } from '../../../ui/fields.js';
import { pigStyles } from '../../../ui/pig.js';
import { questionStyles } from '../../../ui/question.js';
import { theme } from '../../../ui/theme.js';
import { viewportStyles } from '../../../ui/viewport.js';
import { menuStyles } from '../../menu/styles.js';
import { coachStyles } from './coach.js';
import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { middleStyles } from './middle.js';
import { motionStyles } from './motion.js';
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
  middleStyles,
  motionStyles,
  controlStyles,
  coachStyles,
  layoutStyles,
  fieldStyles,
  menuStyles,
];
