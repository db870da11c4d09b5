import { expect } from '@open-wc/testing';
import { phrasebook } from '../../src/elements/dice/words.ts';
import { formatFor } from '../../src/core/language/format.ts';
import { keysOf } from '../support/checks.js';
import { fixture, mount, part, shown, textOf, until } from '../support/element.js';
import { helpOf, mountGame, rollAll } from '../support/game.js';

const ROLL = { es: 'Tirar', fr: 'Lancer', de: 'Würfeln', pt: 'Lançar', zh: '掷骰', ar: 'ارمِ' };

await Promise.all(Object.keys(ROLL).map((tag) => import(`../../src/locales/${tag}/game.ts`)));

describe('languages', () => {
  const loaded = window[Symbol.for('pig-dice:phrases:3:game')];
  const all = { ...loaded };
  afterEach(() => Object.assign(loaded, all));

  it('apply when they load after the game, with no restart', async () => {
    delete loaded.fr;
    const game = await mountGame({ lang: 'fr' });
    rollAll(game, 4);
    expect(await shown(game, 'roll')).to.equal('Roll');
    await import('../../src/locales/fr/game.ts?again');
    expect([await shown(game, 'roll'), game.state.turnTotal]).to.eql(['Lancer', 4]);
  });

  it('are passed over for English in a file from an older release', async () => {
    delete loaded.es;
    const text = await fixture('locale-es-c287492.js');
    document.head.append(Object.assign(document.createElement('script'), { text }));
    expect(await shown(await mountGame({ lang: 'es' }), 'roll')).to.equal('Roll');
  });

  for (const [lang, label] of [
    ['zh-TW', 'zh-Hans'],
    ['zh-Hant', 'zh-Hans'],
    ['zh-CN', 'zh-CN'],
    ['pt-BR', 'pt-BR'],
  ]) {
    it(`under ${lang} are labelled ${label}`, async () => {
      expect(part(await mountGame({ lang }), 'roll').closest('[lang]').lang).to.equal(label);
    });
  }

  for (const [lang, roll] of Object.entries(ROLL)) {
    it(`${lang} leaves no English in a coached game, and its status fits at 240 px`, async () => {
      const game = await mountGame({
        lang,
        coach: 'live',
        variant: 'two-dice',
        'roll-mode': 'manual',
        target: 30,
        'computer-delay': 0,
      });
      game.style.width = '240px';
      await until(async () => /%|٪/.test(await shown(game, 'coach')));
      for (const dice of [[2, 2], [], [6, 6], [1, 1], [6, 6], [6, 6], [6, 6]]) {
        if (dice.length) game.roll(...dice);
        else game.hold();
        await game.updateComplete;
        expect(textOf(game.shadowRoot)).not.to.match(
          /undefined|NaN|#|\b(the|you|your|roll|hold|turn|wins)\b/i,
        );
        const bottom = (name) => part(game, name).getBoundingClientRect().bottom;
        expect(bottom('status')).to.be.at.most(
          part(game, 'status').parentElement.getBoundingClientRect().bottom + 1,
        );
      }
      game.rollMode = 'auto';
      expect([await shown(game, 'roll'), part(game, 'roll').closest('[lang]').lang]).to.eql([
        roll,
        lang,
      ]);
    });
  }

  for (const tag of Object.keys(ROLL)) {
    it(`${tag} has every phrase`, async () => {
      // To check a key that it does not know, a game fetches the English of every feature.
      const game = Object.assign(await mountGame(), { words: { unknown: 'key' } });
      await game.updateComplete;
      const english = phrasebook.englishIn(formatFor('en'));
      expect(keysOf(loaded[tag](formatFor(tag)))).to.have.members(keysOf(english));
    });
  }

  it('come from the nearest valid lang, for each element', async () => {
    const section = await mount('div', { lang: 'de' });
    const rolls = [];
    for (const own of [{}, { lang: 'PT-br' }, { lang: 'not a tag' }, { lang: 'sw' }]) {
      rolls.push(await shown(await mountGame(own, section), 'roll'));
    }
    expect(rolls).to.eql([ROLL.de, ROLL.pt, ROLL.de, 'Roll']);
    section.lang = 'es';
    await until(async () => (await shown(section.firstChild, 'roll')) === ROLL.es);
  });

  it("follow a change of lang in a host's shadow root", async () => {
    const host = await mount('div');
    const section = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('p'));
    const game = await mountGame({}, section);
    section.lang = 'es';
    await game.updateComplete;
    expect(await shown(game, 'roll')).to.equal(ROLL.es);
  });

  it("use the language's plurals and numbers", async () => {
    const game = await mountGame({ lang: 'ar', variant: 'carpool' });
    for (const [count, form] of [
      [2, 'شخصان'],
      [3, 'أشخاص'],
    ]) {
      game.roll(count);
      expect(await shown(game, 'status')).to.contain(form);
    }
    expect(await helpOf(await mountGame({ lang: 'de' }))).to.contain('16,7 %');
  });

  it('lay Arabic out from right to left', async () => {
    const game = await mountGame({ lang: 'ar' });
    expect(part(game, 'roll').offsetLeft).to.be.above(part(game, 'hold').offsetLeft);
  });
});
