// Many loose files may be named alike, as in `Ada Okafor - Pig strategy.js`. Only the teacher can say which part is the name.
import { group } from 'd3-array';
import type { Submission } from '../../../stored/bots.js';

const FEWEST_ALIKE = 3;

export interface NamePattern {
  /** The separator and the number of parts. */
  key: string;
  submissions: Submission[];
  /** The indexes of the parts that differ from file to file, and have letters. */
  choices: number[];
}

const separatorIn = (name: string) => [' - ', '_', '-'].find((one) => name.includes(one)) ?? '\n';
export const nameParts = ({ name }: Submission) => name.split(separatorIn(name));
export const patternKeyOf = (one: Submission) =>
  one.from === 'file' ? `${separatorIn(one.name)} ${nameParts(one).length}` : '';

/** A pattern has a part that most of its files share, which therefore is no name. */
export function patternsIn(submissions: Submission[]): NamePattern[] {
  return [...group(submissions, patternKeyOf)].flatMap(([key, alike]) => {
    if (!key || alike.length < FEWEST_ALIKE) return [];
    const columns = nameParts(alike[0]).map((_, at) =>
      alike.map((one) => nameParts(one)[at].toLowerCase()),
    );
    const isShared = (parts: string[]) =>
      2 * Math.max(...[...group(parts, String).values()].map(({ length }) => length)) >
      parts.length;
    const choices = [...columns.keys()].filter(
      (at) => !isShared(columns[at]) && /\p{L}/u.test(columns[at][0]),
    );
    return columns.some(isShared) && choices.length ? { key, submissions: alike, choices } : [];
  });
}
