import { chartEnglish } from '../../ui/charts/words.js';
import { formatFor } from '../../core/language/format.js';
import { numbersFor } from '../../core/language/numbers.js';

const format = formatFor('en');

/** The bot page is in English alone. */
export const words = { ...format, ...chartEnglish(format), ...numbersFor('en') };
