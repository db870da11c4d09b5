import { buttonStyles } from '../../../../ui/controls/buttons.js';
import { dieStyles } from '../../../../ui/controls/dice.js';
import { pigStyles } from '../../../../ui/controls/pig.js';
import { questionStyles } from '../../../../ui/controls/question.js';
import { theme } from '../../../../ui/controls/theme.js';
import { viewportStyles } from '../../../../ui/controls/viewport.js';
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
  pigStyles,
  questionStyles,
  seatStyles,
  middleStyles,
  motionStyles,
  controlStyles,
  layoutStyles,
];
