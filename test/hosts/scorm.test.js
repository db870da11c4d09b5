import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { holdAt, solve } from '../../dist/pig-engine.js';
import { button, html, load, open, part, sees, winByClicking } from '../support/browser.js';
import { launch, scormPage, suitsDarkPhone } from '../support/lms.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const files = unzipSync(readFileSync('dist/pig-dice-scorm.zip'));
const gameWith = (query) => scormPage('pig-dice', query);
const shortGame = (query = '') => gameWith(`target=6&computer-delay=0&${query}`);
const inGame = (sco, act, value) => sco.locator('pig-dice').evaluate(act, value);
const gradeOf = ({ core }) => [core.lesson_status, core.score.raw];
const win = (sco) =>
  inGame(sco, (game) => {
    game.random = () => 0.99;
    game.roll();
  });
const writes = (calls) => calls.filter(([name]) => name === 'SetValue' || name === 'Commit');
const leave = (sco) => sco.goto('about:blank');

const countsIn = (text) =>
  ['finished', 'won', 'wins', 'best'].map((name) => JSON.parse(text)[name]);

async function playAgain(sco) {
  await part(sco, 'new-game').click();
  await winByClicking(sco);
}

describe('the SCORM package', () => {
  it('has its manifest at the root, with one SCO and no mastery score', () => {
    assert.deepEqual(Object.keys(files), ['imsmanifest.xml', 'index.html']);
    assert.match(strFromU8(files['imsmanifest.xml']), /adlcp:scormtype="sco" href="index.html"/);
    assert.doesNotMatch(strFromU8(files['imsmanifest.xml']), /mastery/);
  });

  it('on a first visit is incomplete at once, and completed after one game', async (t) => {
    const { sco, data, calls } = await launch(t, server, gameWith());
    await sees(sco, 'Goal: finish 1 game. Done: 0 of 1.');
    assert.equal((await data()).core.lesson_status, 'incomplete');
    await winByClicking(sco);
    await sees(sco, 'Done: 1 of 1. Goal reached!');
    const { core } = await data();
    assert.deepEqual(
      [core.lesson_status, core.score.raw, core.exit],
      ['completed', '100', 'suspend'],
    );
    assert.equal((await calls()).at(-1)[0], 'Commit');
    assert.equal(await sco.evaluate(() => localStorage.length), 0);
  });

  it('commits when hidden, finishes once, and writes nothing after', async (t) => {
    const { sco, calls } = await launch(t, server, shortGame());
    const before = writes(await calls()).length;
    await sco.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    assert.ok(writes(await calls()).length > before);
    await sco.evaluate(() => dispatchEvent(new Event('pagehide')));
    await winByClicking(sco);
    await leave(sco);
    const log = await calls();
    assert.equal(
      log.findIndex(([name]) => name === 'Finish'),
      log.length - 1,
    );
    assert.match(
      log.findLast(([, name]) => name === 'cmi.core.session_time')[2],
      /^0000:0\d:\d\d\.\d\d$/,
    );
    assert.ok(log.every(([, , value = '']) => typeof value === 'string' && value.length <= 4096));
  });

  it('counts only wins towards a goal of winning, and resumes', async (t) => {
    const page = shortGame('goal=win&games=3');
    const first = await launch(t, server, page);
    await winByClicking(first.sco);
    await part(first.sco, 'new-game').click();
    await load(first.sco, 1, 6);
    await first.sco.locator('pig-dice').evaluate((game) => game.roll());
    await sees(first.sco, 'Computer won');
    await leave(first.sco);
    const { core, suspend_data } = await first.data();
    assert.deepEqual([core.lesson_status, core.score.raw], ['incomplete', '33']);
    assert.deepEqual(countsIn(suspend_data), [2, 1, 1, 1]);

    const { sco, data } = await launch(t, server, page, {
      suspend_data,
      core: { lesson_status: 'incomplete', score: { raw: '33' } },
    });
    await sees(sco, 'Goal: win 3 games. Done: 1 of 3.');
    await sees(sco, 'Wins 1');
    await button(sco, 'Reset wins').click();
    await button(sco, 'Yes').click();
    assert.deepEqual(countsIn((await data()).suspend_data), [2, 1, 0, 1]);
    await playAgain(sco);
    await playAgain(sco);
    assert.equal((await data()).core.lesson_status, 'completed');
  });

  it('opens the suspend data that c287492 wrote', async (t) => {
    const suspend_data = readFileSync('test/fixtures/scorm-v1.json', 'utf8');
    const { sco, stored } = await launch(t, server, shortGame('goal=win&games=3'), {
      suspend_data,
    });
    await sees(sco, 'Done: 2 of 3.');
    await sees(sco, 'Wins 2');
    assert.deepEqual(countsIn((await stored()).suspend_data), countsIn(suspend_data));
  });

  it('never lowers a status or a score', async (t) => {
    const { sco, data } = await launch(t, server, shortGame('games=4'), {
      core: { lesson_status: 'passed', score: { raw: '80' } },
    });
    await winByClicking(sco);
    const { core } = await data();
    assert.deepEqual([core.lesson_status, core.score.raw], ['passed', '80']);
  });

  for (const [situation, cmi, setUp] of [
    ['in review mode', { core: { lesson_mode: 'review' } }],
    ['in browse mode', { core: { lesson_mode: 'browse' } }],
    ['without credit', { core: { credit: 'no-credit' } }],
    ["over a later version's data", { suspend_data: '{"version":3}' }],
    ['when LMSInitialize fails', {}, 'failing.push("Initialize")'],
    ['when reading throws', {}, 'API.LMSGetValue = () => { throw Error() }'],
  ]) {
    it(`plays, records nothing and says so ${situation}`, async (t) => {
      const { sco, calls, stored } = await launch(t, server, shortGame(), cmi, setUp);
      await winByClicking(sco);
      await sees(sco, 'Nothing is recorded');
      await leave(sco);
      const isPreview = /browse|credit/.test(situation);
      assert.deepEqual(
        writes(await calls()),
        isPreview ? [['SetValue', 'cmi.core.lesson_status', 'browsed']] : [],
      );
      if (isPreview) assert.equal((await stored()).core.lesson_status, 'browsed');
    });
  }

  it('plays with no LMS, below a frame of another origin', async (t) => {
    const other = await serve('dist');
    const page = await open(
      t,
      other.add(html(`<iframe height="700" src="${server.add(shortGame())}"></iframe>`)),
    );
    assert.equal(await winByClicking(page.frames()[1]), 6);
    await sees(page.frames()[1], 'Nothing is recorded');
  });

  it('finds the LMS from a new window, and ignores a goal in the address', async (t) => {
    const { host, data } = await launch(t, server, html(''));
    const url = `${server.add(shortGame('games=2'))}?games=1`;
    const [popup] = await Promise.all([
      host.waitForEvent('popup'),
      host.frames()[1].evaluate((url) => void window.open(url), url),
    ]);
    await load(popup, 6);
    await part(popup, 'roll').click();
    assert.equal((await data()).core.score.raw, '50');
  });

  it('states the goal in every language', async (t) => {
    const page = await open(t, 'about:blank');
    for (const lang of readdirSync('src/locales')) {
      await page.goto(server.add(shortGame(`lang=${lang}`)));
      assert.doesNotMatch(await page.getByRole('status').innerText(), /^$|Goal|undefined|#/, lang);
    }
  });

  it('keeps Roll within the 390 px that a small laptop shows, and suits a dark phone', async (t) => {
    const visit = await launch(t, server, gameWith());
    const { sco } = visit;
    const frame = await sco.frameElement();
    await frame.evaluate((frame) => Object.assign(frame, { width: 1000, height: 680 }));
    await sco.waitForFunction(() => innerWidth === 1000);
    const bottom = await part(sco, 'roll').evaluate((roll) => roll.getBoundingClientRect().bottom);
    assert.ok(bottom <= 390);
    await suitsDarkPhone(visit);
  });
});

describe('the grade arrives', () => {
  it('whichever call fails', async (t) => {
    const clean = await launch(t, server, gameWith('target=6'));
    await win(clean.sco);
    await clean.sco.goto('about:blank');
    const { length } = await clean.calls();
    for (let failAt = 0; failAt < length; failAt++) {
      const visit = await launch(t, server, gameWith('target=6'), {}, `failAt = ${failAt}`);
      await win(visit.sco);
      const next = await visit.comeBack();
      assert.deepEqual(gradeOf(await next.stored()), ['completed', '100'], `call ${failAt}`);
      await next.host.close();
    }
  });

  for (const call of ['SetValue', 'Commit']) {
    it(`after the next game when ${call} has failed, and the pupil is told`, async (t) => {
      const { host, sco, data } = await launch(t, server, shortGame('games=2'));
      await host.evaluate((call) => window.failing.push(call), call);
      await winByClicking(sco);
      await sees(sco, 'not saved');
      await host.evaluate(() => window.failing.pop());
      await playAgain(sco);
      assert.equal((await data()).core.score.raw, '100');
      assert.doesNotMatch(await sco.getByRole('status').innerText(), /not saved/);
    });
  }

  it('in the same visit after a refused commit, and the pupil is told the truth', async (t) => {
    const { host, sco, stored } = await launch(t, server, gameWith('target=6'));
    await host.evaluate(() => window.failing.push('Commit'));
    await winByClicking(sco);
    await sees(sco, 'not saved');
    await host.evaluate(() => window.failing.pop());
    await sco.evaluate(() => dispatchEvent(new Event('online')));
    await sees(sco, 'open this activity again');
    assert.equal((await stored()).core.score.raw, '100');
  });

  it('by the next launch after a commit that was lost with no word', async (t) => {
    const visit = await launch(t, server, gameWith('target=6'));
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
      gameWith('target=6&games=3'),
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
    const visit = await launch(t, server, gameWith('goal=win&computer-delay=10000&seed=a'));
    const before = await inGame(visit.sco, (game) => {
      while (game.state.canRoll) game.roll();
      return game.session;
    });
    assert.deepEqual(await inGame((await visit.comeBack()).sco, (game) => game.session), before);
  });

  it("gets the next game's dice after a win", async (t) => {
    const visit = await launch(t, server, gameWith('goal=win&games=2&target=6&seed=a'));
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
      const visit = await launch(t, server, gameWith(query), { suspend_data });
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
    const { sco } = await launch(t, server, gameWith());
    await sco.evaluate(() => {
      for (const type of ['pagehide', 'pageshow'])
        dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    });
    await sees(sco, 'Open the activity again');
  });
});

it("a graded game's menu changes no rules, and stores nothing", async (t) => {
  const { sco } = await launch(t, server, gameWith('menu=on&resume=on'));
  await button(sco, 'Options').click();
  assert.equal(await sco.locator('[name=target], [name=opponent]').count(), 0);
  await sco.getByLabel('Language').selectOption('es');
  await sees(sco, 'Objetivo');
  assert.equal(await sco.evaluate(() => localStorage.length), 0);
});

describe('the goal of good play', async () => {
  const { strategy } = await solve({}, { opponent: holdAt(20) });

  /** Plays until the goal is reached, and gives the mark. */
  async function markFor(test, choose, seed) {
    const query = `goal=quality&games=1&seed=${seed}&computer-delay=0&coach=live&roll-mode=manual`;
    const { sco, host, stored } = await launch(test, server, gameWith(query));
    await host.exposeFunction('choose', choose);
    await sees(sco, 'Luck does not count');
    await sco.locator('pig-dice').evaluate(async (game) => {
      while (!document.querySelector('[role=status]').textContent.includes('reached')) {
        const { scores, turnTotal, canHold, winner } = game.state;
        if (winner !== null) game.newGame();
        else if (canHold)
          game[await window.choose({ score: scores[0], opponentScore: scores[1], turnTotal })]();
        else game.roll();
        await new Promise((next) => setTimeout(next));
      }
    });
    assert.equal(await part(sco, 'roll').count(), 1);
    assert.equal(await sco.locator('pig-dice').evaluate((game) => game.coach), 'review');
    return Number((await stored()).core.score.raw);
  }

  for (const seed of ['a', 'b']) {
    it(`gives best play 100, and holding at once or never under 40, with seed ${seed}`, async (t) => {
      assert.equal(await markFor(t, strategy, seed), 100);
      assert.ok((await markFor(t, holdAt(20), seed)) > 60);
      for (const move of ['hold', 'roll']) assert.ok((await markFor(t, () => move, seed)) < 40);
    });
  }

  it('counts a game that was given up, and sends nothing too early', async (t) => {
    const visit = await launch(t, server, gameWith('goal=quality&target=12'));
    await visit.sco.locator('pig-dice').evaluate((game) => {
      game.random = () => 0.99;
      for (const method of ['roll', 'hold', 'newGame', 'roll', 'roll']) game[method]();
    });
    await sees(visit.sco, 'Choices: 2.');
    const { sco, stored } = await visit.comeBack();
    await sees(sco, 'Done: 1 of 1. Choices: 2.');
    assert.equal((await stored()).core.score.raw, undefined);
  });
});
