import { chartEnglish } from '../../ui/charts/words.js';
import { withNumbers } from '../../core/language/numbers.js';
import { Phrasebook } from '../../core/language/phrasebook.js';

/** A figure's phrases are some of the lab's, so one language file serves both. */
export const wordsFor = withNumbers(new Phrasebook('lab', chartEnglish));
