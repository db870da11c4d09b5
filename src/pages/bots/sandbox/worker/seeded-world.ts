import { randomSource } from '../../../../core/engine/dice.js';

/** Any date will do, as long as it is always the same. */
const START_MS = Date.UTC(2030, 0);

/**
 * Replaces chance and the clock with ones that run alike on every computer, so that a bot's mark
 * does too. Python reads both through these. It returns a function that says whether chance was used.
 */
export function seedTheWorld(): () => boolean {
  const next = randomSource('bot');
  let wasUsed = false;
  const random = () => {
    wasUsed = true;
    return next();
  };
  Math.random = random;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array!.buffer, array!.byteOffset, array!.byteLength);
    bytes.forEach((_, at) => (bytes[at] = 256 * random()));
    return array;
  };
  // The clock moves at each look, so that a loop which waits for it still ends.
  let ticks = 0;
  performance.now = () => ++ticks;
  Date.now = () => START_MS + ++ticks;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args) => Reflect.construct(RealDate, args.length ? args : [Date.now()]),
  });
  return () => wasUsed;
}
