import type { Query } from './query.js';

/**
 * Prefixes the storage key, so that a link cannot reach other data on this origin. `:~` is escaped
 * because the stores use it in their own keys, as in `pig-dice:pig-summary:~reports`.
 */
export function withPrefixedKey(query: Query, defaultKey: string): Query {
  const key = (query.get('storage-key') ?? defaultKey).trim();
  return new Map(query).set('storage-key', key && `pig-dice:${key}`.replaceAll(':~', ':%7E'));
}
