import { expect } from 'chai';
import fc from 'fast-check';

/** A property-based test, the same on every run. */
export const check = (property, numRuns = 100) => fc.assert(property, { seed: 1945, numRuns });

export const smallRules = fc
  .record({
    target: fc.integer({ min: 1, max: 16 }),
    variant: fc.constantFrom('one-die', 'two-dice', 'big-pig'),
    bust: fc.constantFrom(1, 1, 0, 10),
    others: fc.array(fc.integer({ min: 2, max: 9 }), { minLength: 2, maxLength: 5 }),
    loaded: fc.boolean(),
  })
  .map(({ target, variant, bust, others, loaded }) => ({
    target,
    variant,
    faces: [bust, ...others, ...(loaded ? [bust] : [])],
    ...(bust !== 1 && { bust }),
  }));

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
