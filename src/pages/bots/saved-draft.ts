import type { KeptFormat } from '../../core/state/kept-value.js';

/** What a later score is compared with. */
export interface LastScore {
  /** The rules' fields, as JSON. */
  rules: string;
  isSimulated: boolean;
  /** A mean is `null` where the games almost never end. */
  duels: { rival: string; mean: number | null }[];
}

/** What is under way on the bot page, in one tab. It is a stored format. */
export interface Draft {
  /** League code that has not been added. */
  pasted: string;
  /** The student's. */
  name: string;
  score?: LastScore;
}

const isScore = (score: LastScore) =>
  Array.isArray(score.duels) && score.duels.every((duel) => typeof duel?.rival === 'string');

export const DRAFT: KeptFormat<Draft> = {
  name: 'draft',
  version: 1,
  fresh: { pasted: '', name: '' },
  read(stored) {
    const { pasted, name, score } = stored as unknown as Draft;
    const isSound = typeof pasted === 'string' && typeof name === 'string';
    return isSound && (!score || isScore(score)) ? { pasted, name, score } : undefined;
  },
};
