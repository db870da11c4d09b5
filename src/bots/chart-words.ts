import { chartEnglish } from '../charts/words.js';
import { formatFor } from '../language/format.js';
import { numbersFor } from '../language/numbers.js';

const format = formatFor('en');

/** The bot page is in English alone. */
export const words = { ...format, ...chartEnglish(format), ...numbersFor('en') };
