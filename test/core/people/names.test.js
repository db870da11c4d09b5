import { expect } from 'chai';
import { compareNames } from '../../../src/core/people/names.ts';

describe('two names', () => {
  const PAIRS = {
    same: ['Zoë Lee| zoe\u0308  LEE ', 'Lee, Sam|Sam Lee', "O'Neil|O’Neil", '王芳|王芳'],
    ask: [
      'Ella|Bella',
      'Maria|Mario',
      'José|Jose',
      'Lee Sam|Sam Lee',
      'Sam|Sam Lee',
      'okaforada|Ada Okafor',
      '|',
    ],
    different: ['Ann|Ben', 'Ada Okafor|Wei Zhang', '王芳|李明'],
  };
  for (const [expected, pairs] of Object.entries(PAIRS)) {
    it(`are "${expected}" in either order for ${pairs.join(', ')}`, () => {
      for (const [a, b] of pairs.map((pair) => pair.split('|')))
        expect([compareNames(a, b), compareNames(b, a)], a).to.eql([expected, expected]);
    });
  }
});
