import { withPlainDigits, type Reader } from '../../core/settings/readers.js';

/** As `2027-03-14`. A day past its month's end runs on into the next. */
const written = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/** By the reader's own clock. */
export function today(): string {
  const now = new Date();
  return written(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function dayBefore(date: string): string {
  const [year, month, day] = date.split('-').map(Number);
  return written(year, month, day - 1);
}

/** Only with the year first, as 03/04 is March to some and April to others. */
export const calendarDate: Reader<string, string> = {
  allowed: 'a date with the year first, such as 2027-03-14',
  read(text) {
    const parts = /^(\d{4})\D+(\d\d?)\D+(\d\d?)\D?$/.exec(withPlainDigits(text));
    if (!parts) return undefined;
    const [year, month, day] = parts.slice(1).map(Number);
    const date = written(year, month, day);
    return `${date.split('-').map(Number)}` === `${[year, month, day]}` ? date : undefined;
  },
};
