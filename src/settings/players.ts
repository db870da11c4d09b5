import { MAX_SEATS } from '../engine/rules.js';
import { noticeOf } from './notices.js';
import { entriesOf, whole, type Reader } from './readers.js';
import { nameOf, namedStrategy, type NamedStrategy } from './strategy.js';

export interface Seat {
  /** As typed. Empty for a computer that was given none. */
  name: string;
  /** A computer's strategy, or `computer` for the default one. A person has none. */
  strategy?: NamedStrategy | typeof COMPUTER;
}

export const COMPUTER = 'computer';

export const playerList: Reader<string[]> = {
  allowed: `1 to ${MAX_SEATS} names, or a number of people`,
  read(text, list) {
    const entries = entriesOf(text, list);
    if (entries.length === 1 && /^[-+.\p{Nd}]+$/u.test(entries[0])) {
      const length = whole(1, MAX_SEATS).read(entries[0]);
      return length ? Array.from({ length }, (_, seat) => `Player ${seat + 1}`) : undefined;
    }
    return entries.length && entries.length <= MAX_SEATS ? entries : undefined;
  },
};

export function seatOf(entry: string, notices: string[]): Seat {
  const isComputer = (word: string) => word.toLowerCase() === COMPUTER;
  const colon = entry.lastIndexOf(':');
  if (colon < 0) return isComputer(entry) ? { name: '', strategy: COMPUTER } : { name: entry };
  const name = entry.slice(0, colon).trim();
  const text = entry.slice(colon + 1).trim();
  const strategy = isComputer(text) ? COMPUTER : namedStrategy.read(text);
  if (!strategy) notices.push(noticeOf('players', entry, `Name:${namedStrategy.allowed}`));
  return { name: isComputer(name) ? '' : name, strategy: strategy ?? COMPUTER };
}

/** The entry that reads back as this seat. */
export function entryOf({ name, strategy }: Seat): string {
  if (!strategy) return name;
  if (strategy !== COMPUTER) return `${name || COMPUTER}:${nameOf(strategy)}`;
  return name ? `${name}:${COMPUTER}` : COMPUTER;
}

/** The seat of the only person at a table of computers, or -1. */
export function loneSeat(seats: Seat[]): number {
  const people = seats.filter((seat) => !seat.strategy);
  return people.length === 1 && seats.length > 1 ? seats.indexOf(people[0]) : -1;
}
