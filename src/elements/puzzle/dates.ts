import { withPlainDigits, type Reader } from '../../core/settings/readers.js';
import { writtenDate } from '../../core/state/days.js';

/** Only with the year first, as 03/04 is March to some and April to others. */
export const calendarDate: Reader<string, string> = {
  allowed: 'a date with the year first, such as 2027-03-14',
  read(text) {
    const parts = /^(\d{4})\D+(\d\d?)\D+(\d\d?)\D?$/.exec(withPlainDigits(text));
    if (!parts) return undefined;
    const [year, month, day] = parts.slice(1).map(Number);
    const date = writtenDate(year, month, day);
    return `${date.split('-').map(Number)}` === `${[year, month, day]}` ? date : undefined;
  },
};
