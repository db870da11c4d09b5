// Storage that is damaged, cleared, full or out of date.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  eventually,
  html,
  load,
  open,
  part,
  sees,
  winByClicking,
} from '../../support/browser.js';
import { startClass } from '../../support/class-form.js';
import { LAPTOP, click, comeBackNextDay, secondTab } from '../../support/gestures.js';
import { PUPILS } from '../../support/term.js';
import { heldRequest, serve } from '../../support/server.js';
import { openWithFaults, setFault, settle } from '../../support/tabs.js';

const site = await serve('demo/dist');
const CLASS = site.url('class.html?roll-mode=manual');
const CUT_SHORT = '{"version":1,"name":"Zoë van';

/** Another page of the same site, whose button clears the storage as many sign-out scripts do. */
const SIGN_OUT = site.add(
  html(`<script>localStorage.token = 1</script>
    <button onclick="localStorage.removeItem('token'); localStorage.clear()">Sign out</button>`),
);

const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));
const allTextIn = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const copiesIn = async (page, key) => JSON.parse((await storedIn(page))[key]);

async function openDamaged(test, url, key, storage = 'localStorage') {
  const page = await open(test, SIGN_OUT, LAPTOP);
  await page.evaluate(
    ([storage, key, text]) => (window[storage][key] = text),
    [storage, key, CUT_SHORT],
  );
  await page.goto(url);
  return page;
}

async function signOutBeside(page) {
  const other = await secondTab(page, SIGN_OUT);
  await click(button(other, 'Sign out'));
  await settle(other);
  return other;
}

async function startClassAndRoll(page) {
  await startClass(page, PUPILS.join('\n'));
  await click(button(page, 'Rolled 5'));
  await sees(part(page, 'round-total'), '5');
}

async function removeAllNames(page) {
  await click(button(page, 'Change class'));
  await click(button(page, 'Remove all names from this device'));
  await click(part(page, 'yes'));
}

async function typeCode(page, text) {
  await click(page.getByRole('textbox', { name: 'Bot', exact: true }));
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(text);
}

describe('a damaged value', () => {
  for (const [path, key, storage] of [
    ['index.html', 'pig-site:~ladder'],
    ['index.html', 'pig-site:~language'],
    ['bots.html', 'pig-dice:pig-bots:~ranking'],
    ['class.html', 'pig-class:~draft', 'sessionStorage'],
  ]) {
    it(`under ${key} gets a notice, and is not lost`, async (t) => {
      const page = await openDamaged(t, site.url(path), key, storage);
      await sees(page, 'cannot be used: it was cut short or edited');
      assert.match(await allTextIn(page), /Zoë van/);
    });
  }

  it('is copied aside when a choice replaces it, and has no notice the next day', async (t) => {
    const page = await openDamaged(t, site.url('classroom.html'), 'pig-lab:~site');
    await click(page.locator('label:has(input[value=predict])'));
    await sees(page, 'The stored choice of lab cannot be used');
    assert.deepEqual(await copiesIn(page, 'pig-lab:~damaged:site'), {
      version: 1,
      texts: [CUT_SHORT],
    });
    const next = await comeBackNextDay(page);
    await next.getByLabel('Your name').waitFor();
    assert.equal(await next.getByText('cannot be used').count(), 0);
  });

  it('that holds names goes with Remove all names', async (t) => {
    const page = await openDamaged(t, CLASS, 'pig-class:~register');
    await startClassAndRoll(page);
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((one) => one.includes(':~game:'));
      localStorage[key] = localStorage[key].slice(0, -9);
      localStorage['pig-class:~game:other'] = 'Zoë van der Berg"]}';
    });
    await page.reload();
    await sees(page, 'The stored game cannot be used');
    for (const name of ['Start', 'Rolled 3']) await click(button(page, name));
    const copies = Object.keys(await storedIn(page)).filter((key) => key.includes(':~damaged:'));
    assert.equal(copies.length, 2);
    await removeAllNames(page);
    assert.doesNotMatch(await allTextIn(page), /Zoë|damaged/);
  });
});

describe('when another page clears the storage', () => {
  const isEmpty = async (page) => assert.deepEqual(await storedIn(page), {});

  it('the code stays on screen with a notice, and is saved at the next key', async (t) => {
    const page = await open(t, site.url('bots.html'), LAPTOP);
    await typeCode(page, '// mine');
    const other = await signOutBeside(page);
    await sees(part(page, 'unsaved'), 'storage was cleared');
    await sees(page, '// mine');
    await isEmpty(other);
    await page.keyboard.type('!');
    await part(page, 'unsaved').waitFor({ state: 'detached' });
    await sees(await comeBackNextDay(page), '// mine!');
  });

  it('a class game stays with a notice, and Remove all names still reaches every tab', async (t) => {
    const first = await open(t, CLASS, LAPTOP);
    await startClassAndRoll(first);
    const second = await secondTab(first);
    await sees(second, 'Zoë');
    const other = await signOutBeside(first);
    for (const page of [first, second]) await sees(part(page, 'unsaved'), 'storage was cleared');
    await isEmpty(other);
    await click(button(first, 'Rolled 3'));
    await sees(part(second, 'round-total'), '8');
    await first.reload();
    await sees(part(first, 'round-total'), '8');

    await removeAllNames(first);
    await button(second, 'Next').waitFor();
    assert.equal(await second.getByText('Zoë').count(), 0);
    for (const page of [first, second]) assert.doesNotMatch(await allTextIn(page), /Zoë/);
  });

  it('the record shows 0, and a computer that plays on stores nothing', async (t) => {
    const game = 'embed.html?resume&menu&target=6&players=Zoë,computer&computer-delay=10000';
    const page = await open(t, site.url(game), LAPTOP);
    await winByClicking(page);
    await sees(page, 'Wins 1');
    await page.locator('pig-dice').evaluate((game) => game.newGame());
    await load(page, 1, 6);
    await click(part(page, 'roll'));
    const other = await signOutBeside(page);
    await sees(page, 'Wins 0');
    await page.locator('pig-dice').evaluate((game) => (game.computerDelay = 0));
    await sees(page, 'Computer won');
    await settle(page);
    await isEmpty(other);
  });
});

it('a class game whose own page has cleared the storage plays on, and says so', async (t) => {
  const page = await open(t, CLASS, LAPTOP);
  await startClassAndRoll(page);
  await page.evaluate(() => localStorage.clear());
  await click(button(page, 'Rolled 3'));
  await sees(part(page, 'notice'), 'Only this class and this game have been saved again');
  await page.reload();
  await sees(part(page, 'round-total'), '8');
  await sees(page, 'Zoë');
});

describe('a tab that is busy', () => {
  /** Blocks the page until `other` has done its work in another tab, and then acts in the same task. */
  async function afterBeingBusy(page, act, other) {
    const { url, release } = await heldRequest();
    const acting = page.evaluate(
      ([url, act]) => {
        const request = new XMLHttpRequest();
        request.open('GET', url, false);
        request.send();
        (0, eval)(act)(document.querySelector('pig-dice, pig-class'));
      },
      [url, String(act)],
    );
    await release(other);
    await acting;
  }

  const win = (game) => {
    game.newGame();
    game.random = () => 0.99;
    game.roll();
  };
  const winsIn = (page) => page.locator('pig-dice').evaluate((game) => game.wins);

  it("adds its win to the other tab's", async (t) => {
    const first = await open(t, site.url('embed.html?target=6'));
    const second = await secondTab(first);
    await afterBeingBusy(first, win, async () => {
      for (let games = 0; games < 2; games++) await second.locator('pig-dice').evaluate(win);
    });
    for (const page of [first, second])
      await eventually(async () => assert.equal(await winsIn(page), 3));
  });

  it('does not bring back the wins that a sign-out cleared', async (t) => {
    const page = await open(t, site.url('embed.html?target=6'));
    await page.locator('pig-dice').evaluate(win);
    const other = await secondTab(page, SIGN_OUT);
    await afterBeingBusy(page, win, () => click(button(other, 'Sign out')));
    await eventually(async () => assert.equal(await winsIn(page), 0));
  });

  it('rolls without touching a class that the other tab has added', async (t) => {
    const first = await open(t, CLASS, LAPTOP);
    await startClassAndRoll(first);
    const second = await secondTab(first);
    await afterBeingBusy(
      first,
      (game) => game.roll(4),
      async () => {
        for (const name of ['Change class', 'New class']) await click(button(second, name));
        await startClass(second, 'Una, Vic');
      },
    );
    await settle(first);
    assert.match((await storedIn(second))['pig-class:~register'], /Zoë.*Vic/);
    await sees(part(first, 'round-total'), '9');
  });
});

describe('full storage', () => {
  it('gets a notice on the Play page, which saves the win once there is room', async (t) => {
    const page = await openWithFaults(t, site.url('index.html'), LAPTOP);
    await setFault(page, 'full');
    await winByClicking(page);
    await sees(page, 'Your progress is not being saved');
    await setFault(page, 'full', false);
    await page.locator('pig-dice').evaluate((game) => game.newGame());
    await page.getByText('not being saved').waitFor({ state: 'detached' });
    const stored = await storedIn(page);
    assert.match(stored['pig-site:~ladder'] + stored['pig-dice'], /"timid":1.*"wins":1/);
  });

  it('holds finished class games back only until the next roll that is saved', async (t) => {
    const page = await openWithFaults(t, `${CLASS}&rounds=1`, LAPTOP);
    await startClassAndRoll(page);
    await setFault(page, 'full');
    for (const name of ['Rolled 1', 'New game', 'Start']) await click(button(page, name));
    await setFault(page, 'full', false);
    await click(button(page, 'Rolled 4'));
    await page.reload();
    await click(button(page, 'Past games'));
    await page.getByRole('row', { name: /Zoë/ }).waitFor();
  });
});

it('two like games on one page each resume their own', async (t) => {
  const game = '<pig-dice resume players="2" roll-mode="manual"></pig-dice>';
  const script = '<script src="pig-dice.js"></script>';
  for (const body of [script + game + game, game + game + script]) {
    const page = await open(t, site.add(html(body)), LAPTOP);
    const games = page.locator('pig-dice');
    const totals = () => games.evaluateAll((all) => all.map(({ state }) => state.turnTotal));
    await click(button(games.first(), 'Rolled 4'));
    await page.reload();
    assert.deepEqual(await totals(), [4, 0]);
    await click(button(games.last(), 'Rolled 6'));
    await page.reload();
    assert.deepEqual(await totals(), [4, 6]);
  }
});
