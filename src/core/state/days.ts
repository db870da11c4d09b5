/** Writes a date as `2027-03-14`. A day past its month's end runs on into the next month. */
export const writtenDate = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

/** Today's date by the reader's own clock, or the date at another moment. */
export function today(now = new Date()): string {
  return writtenDate(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function addDays(date: string, days: number): string {
  const [year, month, day] = date.split('-').map(Number);
  return writtenDate(year, month, day + days);
}

/** A date as readers of a language write it, such as "14 March 2027". */
export const dateInWords = (date: string, tag: string, dateStyle: 'long' | 'medium' = 'long') =>
  new Intl.DateTimeFormat(tag, { dateStyle, timeZone: 'UTC' }).format(new Date(date));
