// Storage that was damaged, or that another page of the site has cleared.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, html, open, part, sees } from '../support/browser.js';
import { LAPTOP, PUPILS, click, comeBackNextDay, paste, secondTab } from '../support/gestures.js';
import { serve } from '../support/server.js';
import { settle } from '../support/tabs.js';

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
  await paste(page.getByRole('textbox').first(), PUPILS.join('\n'));
  await click(button(page, 'Start'));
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
    await button(next, 'Save my prediction').waitFor();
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
    await click(button(page, 'Rolled 3'));
    const copies = Object.keys(await storedIn(page)).filter((key) => key.includes(':~damaged:'));
    assert.equal(copies.length, 2);
    await removeAllNames(page);
    assert.doesNotMatch(await allTextIn(page), /Zoë|damaged/);
  });
});

describe('when another page clears the storage', () => {
  it('the code on screen is saved again', async (t) => {
    const page = await open(t, site.url('bots.html'), LAPTOP);
    await typeCode(page, '// mine');
    const other = await signOutBeside(page);
    await eventually(async () => assert.match(await allTextIn(other), /mine/));
    await sees(page, '// mine');
    await sees(await comeBackNextDay(page), '// mine');
  });

  it('a class plays on, and Remove all names still reaches every tab', async (t) => {
    const first = await open(t, CLASS, LAPTOP);
    await startClassAndRoll(first);
    const second = await secondTab(first);
    await sees(second, 'Zoë');
    const other = await signOutBeside(first);
    await eventually(async () => assert.equal(Object.keys(await storedIn(other)).length, 2));
    await first.reload();
    await click(button(first, 'Rolled 3'));
    await sees(part(second, 'round-total'), '8');

    await removeAllNames(first);
    await button(second, 'Start').waitFor();
    assert.equal(await second.getByText('Zoë').count(), 0);
    await click(button(other, 'Sign out'));
    await eventually(async () => assert.ok((await storedIn(other))['pig-class:~register']));
    await settle(other);
    for (const page of [first, second]) assert.doesNotMatch(await allTextIn(page), /Zoë/);
  });
});
