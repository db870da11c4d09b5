import { hash } from '../../src/core/engine/hash.js';
import { identityOf } from '../../src/core/game/opponent.js';
import { entryOf } from '../../src/core/settings/players.js';
import type { PageSettings } from '../../src/elements/dice/index.js';
import type { Design } from './design.js';
import type { Reader } from './fields.js';

/**
 * The key under which readers' work on a design is stored, if it stores any. It follows from the
 * design and its random id, so no two designs share one, and an address always gives the same one.
 */
export function storageKeyOf(
  design: Design,
  value: Reader,
  game?: PageSettings,
): string | undefined {
  const { tag, attributes, theme } = design;
  if (tag === 'pig-figure' || (tag === 'pig-puzzle' && !attributes.daily)) return undefined;
  // An address with no id is from before 1.0, and keeps the key that its readers' work is under.
  if (!value('id')) return game ? keyOfRules(game) : attributes['storage-key'];
  if (value('replaces') === 'on' && value('earlier-tag') === tag) return value('earlier-key');
  return `${tag}-${hash(JSON.stringify([value('id'), attributes, theme])).toString(36)}`;
}

/** Made from the values in force, so that the same rules get the same key however they were typed. */
function keyOfRules({
  rules,
  variant,
  seats,
  computerStrategy,
  rollMode,
  seed,
}: PageSettings): string {
  const { target, faces, bust } = rules;
  const text = JSON.stringify([
    target,
    variant,
    faces,
    seats.map(entryOf),
    identityOf(computerStrategy),
    rollMode,
    seed,
    ...(bust === undefined ? [] : [bust]),
  ]);
  // Published pages have keys hashed from UTF-8 bytes. Hashing any other way would lose their saved games.
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `pig-${target}-${hash(bytes.join('')).toString(36)}`;
}
