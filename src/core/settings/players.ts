import { MAX_SEATS } from '../engine/rules.js';
import type { Source } from './attributes.js';
import { SEPARATORS, entriesOf, whole, type Reader } from './readers.js';
import { nameOf, namedStrategy, type NamedStrategy } from './strategy.js';

export const COMPUTER = 'computer';

export interface Seat {
  /** The name as it was typed. It is empty for a computer that was given none. */
  name: string;
  /** A computer's strategy, or `computer` for the default one. A person has none. */
  strategy?: NamedStrategy | typeof COMPUTER;
}

/** One entry in quotes, with `""` for each quote inside. */
const QUOTED = /^"((?:[^"]|"")*)"$/;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
const isComputer = (word: string) => word.toLowerCase() === COMPUTER;
const needsQuotes = (name: string) =>
  SEPARATORS.test(name) || name.includes(':') || isComputer(name);

/** Quotes count only around a name that needs them. Any others are part of the name. */
export function unquoted(entry: string): string | undefined {
  const name = QUOTED.exec(entry)?.[1].replaceAll('""', '"');
  return name && needsQuotes(name) ? name : undefined;
}

/** Splits at the separators that are not within a quoted entry. */
export function splitEntries(text: string): string[] {
  const separator = SEPARATORS.source;
  const inQuotes = new RegExp(` *("(?:[^"]|"")*") *(?:${separator}|$)`, 'y');
  const plain = new RegExp(`(.*?)(?:${separator}|$)`, 'ys');
  const entries: string[] = [];
  for (let from = 0; from < text.length;) {
    inQuotes.lastIndex = plain.lastIndex = from;
    const match = inQuotes.exec(text);
    const [whole, entry] = match && unquoted(match[1]) ? match : plain.exec(text)!;
    entries.push(entry);
    from += whole.length;
  }
  return entries;
}

export const numberedPlayers = (length: number) =>
  Array.from({ length }, (_, seat) => `Player ${seat + 1}`);

export const playerList: Reader<string[], string | number | readonly string[]> = {
  allowed: `1 to ${MAX_SEATS} names, or a number of people`,
  read(text, list) {
    const entries = entriesOf(text, list ?? splitEntries(text));
    if (entries.length === 1 && /^[-+.\p{Nd}]+$/u.test(entries[0])) {
      const length = whole(1, MAX_SEATS).read(entries[0]);
      return length ? numberedPlayers(length) : undefined;
    }
    return entries.length && entries.length <= MAX_SEATS ? entries : undefined;
  },
};

export function seatOf(entry: string, refuse: Source['refuse']): Seat {
  const person = unquoted(entry)?.trim();
  if (person) return { name: person };
  const colon = entry.lastIndexOf(':');
  if (colon < 0) return isComputer(entry) ? { name: '', strategy: COMPUTER } : { name: entry };
  const name = entry.slice(0, colon).trim();
  const text = entry.slice(colon + 1).trim();
  const strategy = isComputer(text) ? COMPUTER : namedStrategy.read(text);
  if (!strategy) refuse('players', `Name:${namedStrategy.allowed}`, entry);
  return { name: isComputer(name) ? '' : name, strategy: strategy ?? COMPUTER };
}

/** Writes a seat as one entry of `players`, in the form that `seatOf` reads back. */
export function entryOf({ name, strategy }: Seat): string {
  if (!strategy)
    return name.includes(':') || isComputer(name) || unquoted(name) ? quoted(name) : name;
  if (strategy !== COMPUTER) return `${name || COMPUTER}:${nameOf(strategy)}`;
  return name ? `${name}:${COMPUTER}` : COMPUTER;
}

/** Joins entries into the text of `players`, with quotes around any name that needs them. */
export function playersText(entries: readonly string[], separator = ', '): string {
  const isPersonWithSeparator = (entry: string) =>
    SEPARATORS.test(entry) && !entry.includes(':') && !unquoted(entry);
  return entries.map((one) => (isPersonWithSeparator(one) ? quoted(one) : one)).join(separator);
}

/** Whether this text looks like an array that a server has joined, with a comma inside one of its names. */
export const isJoinedArray = (text: string) => /,\S/.test(text) && text.includes(', ');

/** The seat of the only person at a table of computers, or -1. */
export function loneSeat(seats: Seat[]): number {
  const people = seats.filter((seat) => !seat.strategy);
  return people.length === 1 && seats.length > 1 ? seats.indexOf(people[0]) : -1;
}

/** The attribute's text for an array that is assigned to `players`. */
export const textOfPlayers = (value: unknown) =>
  Array.isArray(value)
    ? playersText(
        value.map((entry) => String(entry ?? '')),
        ',',
      )
    : undefined;
