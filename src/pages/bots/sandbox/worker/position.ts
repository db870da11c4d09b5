import type { Position } from '../../../../core/engine/strategies.js';

import type { Hint } from '../messages.js';

export const NAMES = ['score', 'opponentScore', 'turnTotal', 'rolls', 'target'];

/** A beginner's error that hints describe in full. */
export class Slip extends Error {
  constructor(readonly hints: Hint[]) {
    super();
  }
}

const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

/** The position's name that was probably meant: the one that is the same but for case, or else begins alike. */
export function meantBy(name: string): string | undefined {
  const typed = letters(name);
  return (
    NAMES.find((one) => letters(one) === typed) ??
    NAMES.find(
      (one) =>
        typed.length > 2 && (one.startsWith(typed.slice(0, 3)) || letters(one).endsWith(typed)),
    )
  );
}

/**
 * Makes positions that complain where JavaScript would quietly give `undefined` or `NaN`, which would be
 * scored as a strategy. A name that `source` gives a default, as in `{ limit = 20 }`, is no slip.
 */
export function strictPositions(source: string): (position: Position) => Position {
  const whole = (hint: string) => {
    if (hint === 'string') return '[position]';
    throw new Slip([['wholePosition', 'function bot({ turnTotal })']]);
  };
  const unknownNames = new Proxy(
    {},
    {
      get(plain, name, receiver) {
        if (name === Symbol.toPrimitive) return whole;
        if (typeof name !== 'string' || name in plain || name === 'toJSON')
          return Reflect.get(plain, name, receiver);
        if (
          source
            .replace(/\s/g, '')
            .split(/[{,]/)
            .some((part) => /^[\w$]+=(?!=)/.exec(part)?.[0] === `${name}=`)
        )
          return undefined;
        const meant = meantBy(name);
        throw new Slip([
          ['notInPosition', name],
          meant ? ['didYouMean', meant] : ['chooseFrom', NAMES.join(', ')],
        ]);
      },
    },
  );
  class Strict implements Position {
    score = 0;
    opponentScore = 0;
    turnTotal = 0;
    rolls = 0;
    target = 0;

    constructor(position: Position) {
      this.score = position.score;
      this.opponentScore = position.opponentScore;
      this.turnTotal = position.turnTotal;
      this.rolls = position.rolls;
      this.target = position.target;
    }
  }
  // With the names on the prototype too, setting one never reaches the proxy, which is slow.
  Object.assign(Strict.prototype, Object.fromEntries(NAMES.map((name) => [name, 0])));
  Object.setPrototypeOf(Strict.prototype, unknownNames);
  return (position) => new Strict(position);
}
