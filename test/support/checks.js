import { expect } from '@open-wc/testing';
import fc from 'fast-check';

/** A property-based test, the same on every run. */
export const check = (property, numRuns = 100) => fc.assert(property, { seed: 1945, numRuns });

export const smallRules = fc.record({
  target: fc.integer({ min: 1, max: 16 }),
  variant: fc.constantFrom('one-die', 'two-dice'),
  faces: fc
    .tuple(
      fc.integer({ min: 2, max: 9 }),
      fc.array(fc.integer({ min: 2, max: 9 }), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
    )
    .map(([other, more, loaded]) => [1, other, ...more, ...(loaded ? [1] : [])]),
});

export async function expectRejection(promise, type, message) {
  const error = await promise.then(
    () => expect.fail('it resolved'),
    (error) => error,
  );
  expect(error).to.be.instanceOf(type);
  expect(error.message).to.match(message);
}

/** The path of every phrase in a language. */
export const keysOf = (phrases) =>
  Object.entries(phrases).flatMap(([key, phrase]) =>
    typeof phrase === 'object' ? keysOf(phrase).map((inner) => `${key}.${inner}`) : key,
  );
