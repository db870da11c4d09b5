import { chartEnglish } from '../charts/words.js';
import { withNumbers } from '../language/numbers.js';
import { Phrasebook } from '../language/phrasebook.js';

/** A figure's phrases are some of the lab's, so one language file serves both. */
export const wordsFor = withNumbers(new Phrasebook('lab', chartEnglish));
