import type { Query } from './query.js';

/**
 * The prefix keeps a link from reaching other data on this origin. `:~` opens the names of what is
 * stored beside a record, so a link may not spell it.
 */
export function withPrefixedKey(query: Query, defaultKey: string): Query {
  const key = (query.get('storage-key') ?? defaultKey).trim();
  return new Map(query).set('storage-key', key && `pig-dice:${key}`.replaceAll(':~', ':%7E'));
}
