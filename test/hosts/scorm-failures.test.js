import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { button, sees, winByClicking } from '../support/browser.js';
import { launch } from '../support/lms.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const page = strFromU8(unzipSync(readFileSync('dist/pig-dice-scorm.zip'))['index.html']);
const pageWith = (query) => page.replace('content=""', `content="${query}"`);
const inGame = (sco, act, value) => sco.locator('pig-dice').evaluate(act, value);
const gradeOf = ({ core }) => [core.lesson_status, core.score.raw];
const win = (sco) =>
  inGame(sco, (game) => {
    game.random = () => 0.99;
    game.roll();
  });

describe('the grade arrives', () => {
  it('whichever call fails', async (t) => {
    const clean = await launch(t, server, pageWith('target=6'));
    await win(clean.sco);
    await clean.sco.goto('about:blank');
    const { length } = await clean.calls();
    for (let failAt = 0; failAt < length; failAt++) {
      const visit = await launch(t, server, pageWith('target=6'), {}, `failAt = ${failAt}`);
      await win(visit.sco);
      const next = await visit.comeBack();
      assert.deepEqual(gradeOf(await next.stored()), ['completed', '100'], `call ${failAt}`);
      await next.host.close();
    }
  });

  it('in the same visit after a refused commit, and the pupil is told the truth', async (t) => {
    const { host, sco, stored } = await launch(t, server, pageWith('target=6'));
    await host.evaluate(() => window.failing.push('Commit'));
    await winByClicking(sco);
    await sees(sco, 'not saved');
    await host.evaluate(() => window.failing.pop());
    await sco.evaluate(() => dispatchEvent(new Event('online')));
    await sees(sco, 'open this activity again');
    assert.equal((await stored()).core.score.raw, '100');
  });

  it('by the next launch after a commit that was lost with no word', async (t) => {
    const visit = await launch(t, server, pageWith('target=6'));
    await visit.host.evaluate(() => (window.offline = true));
    await win(visit.sco);
    await visit.host.evaluate(() => (window.offline = false));
    assert.deepEqual(gradeOf(await (await visit.comeBack()).stored()), ['completed', '100']);
  });

  it('when the LMS can be read only later, with the earlier games', async (t) => {
    const suspend_data = readFileSync('test/fixtures/scorm-v1.json', 'utf8');
    const { host, sco, stored } = await launch(
      t,
      server,
      pageWith('target=6&games=3'),
      { suspend_data },
      'failing.push("GetValue")',
    );
    await host.evaluate(() => window.failing.pop());
    await win(sco);
    assert.deepEqual(gradeOf(await stored()), ['completed', '100']);
  });
});

describe('a pupil who comes back', () => {
  it('finds the game that was going badly', async (t) => {
    const visit = await launch(t, server, pageWith('goal=win&computer-delay=10000&seed=a'));
    const before = await inGame(visit.sco, (game) => {
      while (game.state.canRoll) game.roll();
      return game.session;
    });
    assert.deepEqual(await inGame((await visit.comeBack()).sco, (game) => game.session), before);
  });

  it("gets the next game's dice after a win", async (t) => {
    const visit = await launch(t, server, pageWith('goal=win&games=2&target=6&seed=a'));
    await win(visit.sco);
    assert.equal(await inGame((await visit.comeBack()).sco, (game) => game.session.number), 2);
  });

  const faces = Array.from({ length: 100 }, (_, n) => n + 1);
  for (const [moves, dice] of [
    [1000, [1, 100]],
    [1500, []],
  ]) {
    it(`after ${moves} moves of the largest dice keeps the progress${dice.length ? ' and the game' : ''}`, async (t) => {
      const query = `players=2&games=5&variant=two-dice&roll-mode=manual&faces=${faces}`;
      const suspend_data = readFileSync('test/fixtures/scorm-v1.json', 'utf8');
      const visit = await launch(t, server, pageWith(query), { suspend_data });
      await inGame(
        visit.sco,
        (game, moves) => {
          while (moves--) game.roll(1, 100);
        },
        moves,
      );
      const { sco } = await visit.comeBack();
      await sees(sco, 'Done: 2 of 5');
      assert.deepEqual(await inGame(sco, (game) => game.state.dice), dice);
    });
  }

  it("from the browser's page cache is told to open it again", async (t) => {
    const { sco } = await launch(t, server, page);
    await sco.evaluate(() => {
      for (const type of ['pagehide', 'pageshow'])
        dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    });
    await sees(sco, 'Open the activity again');
  });
});

it("a graded game's menu changes no rules, and stores nothing", async (t) => {
  const { sco } = await launch(t, server, pageWith('menu=on&resume=on'));
  await button(sco, 'Options').click();
  assert.equal(await sco.locator('[name=target], [name=opponent]').count(), 0);
  await sco.getByLabel('Language').selectOption('es');
  await sees(sco, 'Objetivo');
  assert.equal(await sco.evaluate(() => localStorage.length), 0);
});
