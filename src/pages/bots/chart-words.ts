import { chartEnglish } from '../../ui/charts/words.js';
import { formatFor } from '../../core/language/format.js';
import { numbersFor } from '../../core/language/numbers.js';

const format = formatFor('en');

/** The bot page is not translated, so its charts always use the English phrases. */
export const words = { ...format, ...chartEnglish(format), ...numbersFor('en') };
