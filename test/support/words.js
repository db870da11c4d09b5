import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hash } from '../../dist/esm/core/engine/hash.js';

/** A pupil's word with some fields changed, written from the format's description. */
export function rewritten(word, changes) {
  const handIn = JSON.parse(strFromU8(inflateSync(Buffer.from(word.slice(8, -7), 'base64url'))));
  const body = Buffer.from(
    deflateSync(strToU8(JSON.stringify({ ...handIn, ...changes }))),
  ).toString('base64url');
  return `PIG1${body.length.toString(36).padStart(4, '0')}${body}${hash(body).toString(36).padStart(7, '0')}`;
}
