import { hash } from '../../src/core/engine/hash.js';
import { identityOf } from '../../src/core/game/opponent.js';
import { entryOf } from '../../src/core/settings/players.js';
import { newId } from '../../src/core/state/id.js';
import type { PageSettings } from '../../src/elements/dice/index.js';
import type { Design } from './design.js';
import type { Values, Reader } from './fields.js';

/**
 * Whether a design came from an address of release 1.0 or before. It then has `since`, and keeps
 * the key and the file name that it was published with.
 */
const isEarlier = (value: Reader) => !!value('since');

const ownName = (tag: string, value: Reader) => `${tag}-${hash(value('design')).toString(36)}`;

/** The name of a design's downloaded page. No edit changes it, and no other design has it. */
export const pageNameOf = (value: Reader) =>
  `${isEarlier(value) ? value('tag') : ownName(value('tag'), value)}.html`;

/** Gives an earlier address the identity that it had. `key` is what that address stored under. */
export function withIdentity(given: Values, key?: string): Values {
  const values = Object.entries(given).filter(([name]) => !/^(id|replaces|earlier-.*)$/.test(name));
  // A link such as #tag=pig-figure only begins a design.
  const identity: Values =
    given.id ||
    key !== undefined ||
    given.tag === 'pig-class' ||
    given.tag === 'pig-lab' ||
    given.daily
      ? {
          design: hash(key || JSON.stringify(given)).toString(36),
          since: '1.0',
          'kept-key': key ?? '',
        }
      : { design: newId() };
  return { ...Object.fromEntries(values), ...identity };
}

/** These values as another design: with a new id, and without the address of the last one's file. */
export function asNewDesign(given: Values): Values {
  const values = Object.entries(given).filter(
    ([name]) => !/^(name|edited|since|kept-key|storage-key|page-address)$/.test(name),
  );
  return { ...Object.fromEntries(values), design: newId() };
}

/** The key under which readers' work on a design is stored, if it stores any. No edit changes it. */
export function storageKeyOf(
  design: Design,
  value: Reader,
  game?: PageSettings,
): string | undefined {
  const { tag, attributes, theme } = design;
  if (tag === 'pig-figure' || (tag === 'pig-puzzle' && !attributes.daily)) return undefined;
  if (value('design')) return isEarlier(value) ? value('kept-key') : ownName(tag, value);
  // The rest is how earlier releases made a key, which their addresses are opened with.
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
