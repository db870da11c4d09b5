import { expect } from '@open-wc/testing';
import '../../src/pig-class.ts';
import { english } from '../../src/elements/class/words.ts';
import { formatFor } from '../../src/core/language/format.ts';
import { languagesOn } from '../../src/core/language/registry.ts';
import { keysOf } from '../support/checks.js';
import { all, mount, part, textOf } from '../support/element.js';

const TAGS = ['es', 'fr', 'de', 'pt', 'zh', 'ar'];

await Promise.all(TAGS.map((tag) => import(`../../src/locales/${tag}/class.ts`)));

describe("the class game's languages", () => {
  for (const tag of TAGS) {
    it(`${tag} has every phrase`, () => {
      const phrases = languagesOn('class')[tag](formatFor(tag));
      expect(keysOf(phrases)).to.have.members(keysOf(english(formatFor('en'))));
    });
  }

  it('lay Arabic out from right to left, with no English', async () => {
    const game = await mount('pig-class', { lang: 'ar', players: 3 });
    const [card] = all(game, '.card');
    const left = (name) => part(game, name).getBoundingClientRect().left;
    expect(getComputedStyle(card).direction).to.equal('rtl');
    expect(left('all-sit')).to.be.above(left('undo'));
    const labels = all(game, '[aria-label]').map((one) => one.getAttribute('aria-label'));
    expect([textOf(card), ...labels].join(' '))
      .to.contain('اللاعب')
      .and.not.match(/[a-z]/i);
  });
});
