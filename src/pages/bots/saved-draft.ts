import type { KeptFormat } from '../../core/state/kept-value.js';

/** The student's latest score, kept so that the next one can be compared with it. */
export interface LastScore {
  /** The text of the rule fields at the time, as JSON. */
  rules: string;
  isSimulated: boolean;
  /** A mean is `null` where the games almost never end. */
  duels: { rival: string; mean: number | null }[];
}

/** Unfinished work in one browser tab. This is stored, so drafts from earlier releases must stay readable. */
export interface Draft {
  /** Code that has been pasted into the League tab and not yet added. */
  pasted: string;
  /** The student's name, for the file that they hand in. */
  name: string;
  score?: LastScore;
  /** The part of the page that is open. */
  tab?: string;
}

const isScore = (score: LastScore) =>
  Array.isArray(score.duels) && score.duels.every((duel) => typeof duel?.rival === 'string');

export const DRAFT: KeptFormat<Draft> = {
  name: 'draft',
  version: 1,
  fresh: { pasted: '', name: '' },
  read(stored) {
    const { pasted, name, score, tab } = stored as unknown as Draft;
    const isSound = typeof pasted === 'string' && typeof name === 'string';
    return isSound && (!score || isScore(score)) ? { pasted, name, score, tab } : undefined;
  },
};
