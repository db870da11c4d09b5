// All that the rest of the project may use of the lab. It defines no tag: src/pig-lab.ts does.
export {
  CHECKSUM_DIGITS,
  LENGTH_DIGITS,
  MARK,
  checksumOf,
  partsOf,
  withPartsJoined,
  codeFor,
  codeOf,
} from './lesson/hand-in.js';
export { CodeParts } from './lesson/code-parts.js';
export { scenarioFor } from './lesson/scenario.js';
export { TURNS, pointsAtStake, rollsInATurn } from './young/questions.js';
export { pose, type Lesson, type Posed } from './lesson/pose.js';
export type { Control, Option, Solved } from './lesson/question.js';
export { cellOf, choiceCell } from './lesson/report-page.js';
export { reportOf, withVariation, type Report } from './lesson/report.js';
export { setupOf } from './lesson/saved-report.js';
export { PigLab } from './pig-lab.js';
export {
  ACTIVITIES_AT,
  SETTINGS,
  parseSettings,
  type ActivityName,
  type Level,
  type Settings,
} from './settings.js';
export type { PigLabEventMap } from './types.js';
export { wordsFor, type Phrases, type Words } from './words.js';
