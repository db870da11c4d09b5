import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { LitElement } from 'lit';
import * as preact from 'preact';
import * as vue from 'vue/dist/vue.runtime.esm-browser.prod.js';
import '../../../src/pig-lab.ts';
import { check } from '../../support/checks.js';
import { mount, part, shown } from '../../support/element.js';
import { helpOf, mountGame, rollAll } from '../../support/game.js';

const camel = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const spelling = (value) =>
  String(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s,;_-]+0*(?=\d)|^0+(?=\d)|[\s,;_-]/g, '');
const DEFAULTS = {
  target: 100,
  'computer-threshold': 20,
  'computer-strategy': 'hold-at-20',
  'computer-delay': 1200,
  'storage-key': 'pig-dice',
  players: ['You', 'computer'],
  variant: 'one-die',
  faces: [1, 2, 3, 4, 5, 6],
  'roll-mode': 'auto',
  coach: 'off',
  seed: null,
};

describe('values as people type them', () => {
  for (const [name, text, value] of [
    ['target', ' 50\n', 50],
    ['target', '５０', 50],
    ['computer-delay', '0', 0],
    ['computer-strategy', ' Hold At 25 ', 'hold-at-25'],
    ['computer-strategy', 'hold-after-1-roll', 'hold-after-1-rolls'],
    ['variant', 'Two-Dice', 'two-dice'],
    ['faces', '1 2;3,,4\t5\r\n5,', [1, 2, 3, 4, 5, 5]],
    ['players', 'Ada Lovelace;\n\n ben\tCOMPUTER,', ['Ada Lovelace', 'ben', 'computer']],
    ['players', '小明，小红', ['小明', '小红']],
    ['players', '3', ['Player 1', 'Player 2', 'Player 3']],
    ['players', 'R2:D2: Optimal', ['R2:D2:optimal']],
    ['players', '"Okafor, Ada", "Team 1: Red"', ['Okafor, Ada', '"Team 1: Red"']],
    ['players', '"Ada", "Bo ""B"", Jr";Cy "C', ['"Ada"', 'Bo "B", Jr', 'Cy "C']],
    ['coach', '', 'live'],
    ['coach', 'TRUE', 'live'],
    ['coach', 'false', 'off'],
    ['seed', ' Class 7B ', 'Class 7B'],
    ['storage-key', 'My Blog', 'My Blog'],
  ]) {
    it(`${name}=${JSON.stringify(text)} is ${value}`, async () => {
      const game = await mountGame({ [name]: text });
      expect(game[camel(name)]).to.eql(value);
      expect(part(game, 'notice')).to.equal(undefined);
    });
  }
});

describe('values that cannot be used', () => {
  const { warn } = console;
  let warnings;
  beforeEach(() => {
    warnings = [];
    console.warn = (text) => warnings.push(text);
  });
  afterEach(() => (console.warn = warn));

  for (const [name, text] of [
    ...['50 points', '0', '10001', '2.5', '-5', '1e2', '1,000', ''].map((text) => ['target', text]),
    ['computer-threshold', 'twenty'],
    ['computer-delay', '10001'],
    ['computer-strategy', 'hold-at-0'],
    ['variant', 'constructor'],
    ['faces', '2,3'],
    ['faces', '1,101'],
    ['players', '101'],
    ['players', ' , '],
    ['roll-mode', '<b>x</b>'],
    ['coach', 'yes please'],
  ]) {
    it(`${name}="${text}" takes the default, with a notice and one warning`, async () => {
      const game = await mountGame({ [name]: text });
      rollAll(game, 4);
      expect(game[camel(name)]).to.eql(DEFAULTS[name]);
      expect(game.state.turnTotal).to.equal(4);
      expect(await shown(game, 'notice'))
        .to.contain(`${name}="${text}"`)
        .and.contain('Allowed');
      expect(warnings).to.have.length(1);
      game.removeAttribute(name);
      expect(await shown(game, 'notice')).to.equal(undefined);
    });
  }

  it('a function is no target', async () => {
    const game = Object.assign(await mountGame(), { target: () => 5 });
    expect(await shown(game, 'notice')).to.contain('target=');
  });

  it('an unknown strategy seats the default computer', async () => {
    const game = await mountGame({ players: 'Ada, Robo:clever', 'computer-threshold': 7 });
    expect(await shown(game, 'notice')).to.contain('Robo:clever');
    expect(await helpOf(game)).to.contain('Robo holds at 7');
  });

  for (const [tag, names] of [
    ['pig-dice', Object.keys(DEFAULTS)],
    ['pig-lab', ['target', 'variant', 'faces', 'seed', 'activity']],
  ]) {
    it(`any text on <${tag}> gives a value or a notice`, async () => {
      const element = await mount(tag);
      const texts = fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.string(),
        fc.integer().map(String),
        fc.stringMatching(/^[\d,;: ]{0,9}$/),
      );
      await check(
        fc.asyncProperty(fc.constantFrom(...names), texts, async (name, text) => {
          const fallback = element[camel(name)];
          element.setAttribute(name, text);
          const value = element[camel(name)];
          const notice = await shown(element, 'notice');
          expect(value).not.to.equal(undefined);
          if (notice && name !== 'players') expect(value).to.eql(fallback);
          // With no notice, the value is what the text spells, and never a silent default.
          if (!notice && name !== 'players' && !(name === 'coach' && !text.trim())) {
            expect(spelling(value), `${name}="${text}"`).to.equal(spelling(text));
          }
          element.removeAttribute(name);
        }),
        200,
      );
    });
  }
});

describe('properties', () => {
  it('have their defaults', async () => {
    const game = await mountGame();
    for (const [name, value] of Object.entries(DEFAULTS))
      expect(game[camel(name)], name).to.eql(value);
    expect(game.getAttributeNames()).to.eql([]);
  });

  it('take text, reflect at once, and go back to the default on null or undefined', async () => {
    const game = await mountGame();
    for (const nothing of [null, undefined]) {
      game.target = '50';
      expect([game.target, game.getAttribute('target')]).to.eql([50, '50']);
      game.target = nothing;
      expect([game.target, game.getAttribute('target')]).to.eql([100, null]);
    }
  });

  it('belong to a LitElement, and work before it is connected', async () => {
    for (const tag of ['pig-dice', 'pig-lab']) {
      const element = Object.assign(document.createElement(tag), { target: 7 });
      await element.updateComplete;
      expect(element).to.be.instanceOf(LitElement).and.include({ target: 7 });
    }
  });

  it('go back to the default when Vue unbinds a camelCase name', async () => {
    const game = await mountGame();
    const bound = { storageKey: 'blog', computerDelay: 5, rollMode: 'manual', target: 9 };
    const parent = document.createElement('div');
    vue.render(vue.h('pig-dice', bound), parent);
    const unbound = Object.keys(bound).map((name) => [name, undefined]);
    vue.render(vue.h('pig-dice', Object.fromEntries(unbound)), parent);
    for (const name of Object.keys(bound)) expect(parent.firstChild[name]).to.equal(game[name]);
    expect(parent.firstChild.getAttributeNames()).to.eql([]);
  });

  it('go back to the default when Preact unbinds them', async () => {
    const parent = await mount('div');
    preact.render(preact.h('pig-dice', { coach: 'review', sound: true, target: 30 }), parent);
    preact.render(preact.h('pig-dice', {}), parent);
    expect(parent.firstChild).to.include({ coach: 'off', sound: false, target: 100 });
    expect(parent.firstChild.getAttributeNames()).to.eql([]);
  });

  it('keep a name with a comma in it whole', async () => {
    const game = await mountGame();
    game.players = ['Lovelace, Ada', 'Ben'];
    expect(game.players).to.eql(['Lovelace, Ada', 'Ben']);
    expect(game.cloneNode().players).to.eql(game.players);
  });

  for (const [name, value] of Object.entries({
    target: 50,
    variant: 'two-dice',
    faces: [1, 4],
    players: 3,
    rollMode: 'manual',
    seed: 'x',
  })) {
    it(`a new ${name} starts a new game before the next read`, async () => {
      const game = await mountGame();
      rollAll(game, 4);
      game[name] = value;
      expect(game.state.turnTotal).to.equal(0);
    });
  }

  it('other changes, and equal values, leave the game alone', async () => {
    const game = await mountGame();
    rollAll(game, 4);
    Object.assign(game, {
      target: ' 100',
      faces: [1, 2, 3, 4, 5, 6],
      players: ['You', 'computer'],
    });
    Object.assign(game, {
      computerThreshold: 5,
      computerDelay: 5,
      coach: 'review',
      storageKey: 'other',
      lang: 'fr',
    });
    expect(game.state.turnTotal).to.equal(4);
  });
});
