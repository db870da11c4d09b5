import { expect } from '@open-wc/testing';
import { english } from '../../src/elements/lab/words.ts';
import { formatFor } from '../../src/core/language/format.ts';
import { keysOf } from '../support/checks.js';

const TAGS = ['es', 'fr', 'de', 'pt', 'zh', 'ar'];

await Promise.all(TAGS.map((tag) => import(`../../src/locales/${tag}/lab.ts`)));

describe("the lab's languages", () => {
  const loaded = window[Symbol.for('pig-dice:phrases:3:lab')];

  for (const tag of TAGS) {
    it(`${tag} has every phrase`, () => {
      expect(keysOf(loaded[tag](formatFor(tag)))).to.have.members(keysOf(english(formatFor('en'))));
    });
  }
});
