// The one list of what is stored. Your data, Remove all names and docs/storage.md all follow from it.
import { MENU, STATISTICS } from '../core/game/menu-formats.js';
import { RECORD } from '../core/game/record.js';
import { SAVED_GAME } from '../core/game/saved-game.js';
import type { Format } from '../core/state/store.js';
import { WHOLE_BACKUP } from './backup.js';
import { DAILY } from './puzzle.js';
import { CARRIED_WORK, SCORM_GAME, SCORM_LESSON } from './scorm.js';
import { SUMMARY, SUMMARY_ANSWERS } from './summary.js';
import * as bots from './bots.js';
import * as classes from './classes.js';
import * as lab from './lab.js';
import * as site from './site.js';

/** The formats of `localStorage` and `sessionStorage`. */
export const IN_BROWSER: Format<object>[] = [
  RECORD,
  SAVED_GAME,
  MENU,
  STATISTICS,
  DAILY,
  classes.REGISTER,
  classes.CHOSEN_CLASS,
  classes.SINGLE_LIST,
  classes.GAME_BY_CLASS,
  classes.GAME_BY_NAMES,
  classes.PAST_GAMES,
  classes.CLASS_DRAFT,
  lab.SAVED_REPORT,
  lab.ROLLS,
  lab.PLACE,
  lab.PUPIL,
  lab.PILES,
  CARRIED_WORK,
  SUMMARY,
  SUMMARY_ANSWERS,
  bots.CODE,
  bots.DESK,
  bots.WORK,
  bots.DECISIONS,
  bots.SCORES,
  bots.GOALS,
  bots.SHEET,
  bots.RANKING,
  bots.BOT_DRAFT,
  bots.RUNS,
  site.PLAY_PROGRESS,
  site.MY_GAMES,
  site.LAST_RESULT,
  site.MISTAKES,
  site.DESIGNS,
  site.SITE_LANGUAGE,
  site.LAB_CHOICES,
];

export const ELSEWHERE: Format<object>[] = [
  SCORM_GAME,
  SCORM_LESSON,
  lab.HAND_IN,
  bots.ASSIGNMENT,
  classes.CLASS_BACKUP,
  WHOLE_BACKUP,
];
