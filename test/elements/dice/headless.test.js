import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame } from '../../../src/core/game/headless/index.ts';
import { check } from '../../support/checks.js';
import { EVENTS, listen, mountGame, rollAll, useClock } from '../../support/game.js';

describe('the game with no page, beside the element', () => {
  const clock = useClock();

  it('gives the same events, state and session for any moves, settings and ticks', () => {
    const set = (name, ...values) => fc.constantFrom(...values).map((value) => [name, value]);
    const step = fc.oneof(
      {
        weight: 14,
        arbitrary: fc.constantFrom(['roll'], ['roll'], ['hold'], ['tick'], ['tick'], ['undo']),
      },
      fc.constantFrom(['newGame'], ['resetWins'], ['skip']),
      fc.oneof(
        set('target', 8, 20),
        set('players', null, 3, ['Okafor, Ada', 'b:keep-pace'], 'computer, computer'),
        set('variant', null, 'two-dice'),
        set('rollMode', null, 'manual'),
        set('starter', 'rotate', null),
        set('computerStrategy', 'hold-after-2-rolls', () => 'hold', null),
      ),
    );
    return check(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), async (steps) => {
        const settings = { target: 15, seed: String(steps.length), storageKey: '' };
        const element = Object.assign(await mountGame(), settings);
        const game = createGame(settings);
        const unsubscribe = game.subscribe(() => {});
        await element.updateComplete;
        const [fromElement, fromGame] = [listen(element), []];
        for (const type of EVENTS) game.on(type, (detail) => fromGame.push({ type, ...detail }));
        for (const [index, [name, ...value]] of steps.entries()) {
          const faces = Array(element.variant === 'two-dice' ? 2 : 1).fill(1 + (index % 6));
          if (value.length) {
            element[name] = value[0];
            game.configure({ [name]: value[0] });
          } else if (name === 'tick') clock.tick(2);
          else for (const one of [element, game]) one[name](...(name === 'roll' ? faces : []));
          await element.updateComplete;
          expect(game.getSnapshot()).to.deep.include({ ...element.state, wins: element.wins });
        }
        expect([fromGame, game.session]).to.eql([fromElement, element.session]);
        unsubscribe();
        element.remove();
      }),
      30,
    );
  });

  it("reads the element's session and stored values, and writes its own for it", async () => {
    const element = await mountGame({ resume: '', target: 12 });
    rollAll(element, 6);
    expect(createGame({ target: 12, session: element.session }).getSnapshot().turnTotal).to.equal(
      6,
    );
    createGame({ resume: true, target: 12, storage: localStorage, random: () => 0.99 }).roll();
    element.remove();
    const again = await mountGame({ resume: '', target: 12 });
    expect([element.state.turnTotal, again.wins, again.session.number]).to.eql([6, 1, 2]);
  });
});
