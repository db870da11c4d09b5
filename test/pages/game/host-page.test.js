// The game among a page's own forms, dialogs, fonts and accounts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { answer, newUser } from '../../../docs/examples/account-server.js';
import {
  button,
  eventually,
  html,
  load,
  open,
  part,
  sees,
  styleOf,
  winByClicking,
} from '../../support/browser.js';
import { PHONE, click, press, type } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const post = (body, lang = 'en') =>
  server.add(html(`<script src="pig-dice.js"></script>${body}`, `lang="${lang}"`));
const stateOf = (page) => page.locator('pig-dice').evaluate((game) => game.state);

it("Enter in a form's field sends the form, and does not press a slotted Roll", async (t) => {
  const page = await open(
    t,
    post(`<form onsubmit="this.append('Sent'); return false"><input>
    <pig-dice><button slot="roll">Go</button></pig-dice><button>Send</button></form>`),
  );
  await press(page.getByRole('textbox'));
  await sees(page, 'Sent');
  assert.deepEqual((await stateOf(page)).dice, []);
});

it('Escape closes a question or the menu, and only then a modal dialog', async (t) => {
  const page = await open(
    t,
    post(
      `<button onclick="box.showModal()">Play</button><dialog id="box"><pig-dice menu></pig-dice></dialog>`,
    ),
  );
  await click(button(page, 'Play'));
  await load(page, 4);
  await press(button(page, 'Roll'));
  for (const name of ['New game', 'Options']) {
    await press(button(page, name));
    await page.keyboard.press('Escape');
    assert.equal(
      await page.locator('dialog[open], [role=alertdialog], [part~=menu-panel]').count(),
      1,
    );
  }
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'hidden' });
});

it("Escape in an input method leaves the menu and a friend's name", async (t) => {
  const page = await open(t, post('<pig-dice menu></pig-dice>'));
  await press(button(page, 'Options'));
  const field = page.getByRole('textbox', { name: /friend/i });
  await type(field, 'Li ');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.imeSetComposition', {
    text: 'wei',
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.keyboard.press('Escape');
  assert.match(await field.inputValue(), /^Li /);
});

for (const [width, font, lang] of [
  [360, 150, 'en'],
  [360, 200, 'en'],
  [560, 100, 'es'],
  [580, 100, 'fr'],
  [600, 100, 'de'],
]) {
  it(`the footer is whole at ${width} px and ${font}% in ${lang}`, async (t) => {
    const url = post(
      `<style>html { font-size: ${font}% }</style>${lang === 'en' ? '' : `<script src="locales/${lang}.js"></script>`}<pig-dice menu></pig-dice>`,
      lang,
    );
    const page = await open(t, url, { ...PHONE, viewport: { width, height: 900 } });
    const card = await part(page, 'card').boundingBox();
    for (const name of ['new-game', 'reset-wins', 'help', 'menu']) {
      const { x, width } = await part(page, name).boundingBox();
      assert.ok(x >= card.x && x + width <= card.x + card.width, name);
    }
  });
}

it('a figure from a dark post prints dark on white', async (t) => {
  const page = await open(
    t,
    server.add(
      html(
        '<script src="pig-figure.js"></script><body style="background: #111; color: #eee"><pig-figure></pig-figure>',
      ),
    ),
  );
  await page.emulateMedia({ media: 'print' });
  const card = page.locator('pig-figure .card');
  assert.deepEqual(
    [await styleOf(card, 'color'), await styleOf(card, 'backgroundColor')],
    ['rgb(0, 0, 0)', 'rgb(255, 255, 255)'],
  );
});

it('follows a page that changes the background to a gradient later', async (t) => {
  const page = await open(t, post('<pig-dice style="--pig-background: #fff"></pig-dice>'));
  await button(page, 'Roll').waitFor();
  await page
    .locator('pig-dice')
    .evaluate((game) => game.style.setProperty('--pig-background', 'linear-gradient(#000, #111)'));
  await eventually(async () => assert.match(await styleOf(part(page, 'card'), 'color'), /lch\(96/));
  await page
    .locator('pig-dice')
    .evaluate((game) => game.style.setProperty('--pig-background', 'linear-gradient(#fee, #eff)'));
  await eventually(async () => assert.match(await styleOf(part(page, 'card'), 'color'), /lch\(12/));
});

it("the manual's recipe keeps a user's wins and game through two devices, a lost reply and a sign-out", async (t) => {
  server.add(readFileSync('docs/examples/account.js'), { name: 'account.js' });
  const url = post(`<main></main><script type="module">import { showUsersGame } from './account.js';
    window.signIn = () => (window.signOut = showUsersGame(document.querySelector('main'))); signIn();</script>`);
  const users = { ada: newUser(), ben: newUser() };
  const now = { user: 'ada', losesReply: false };
  const before = (page) =>
    page.route('**/api/pig', (route) => {
      const sent = route.request().postDataJSON();
      const json = answer(users[now.user], sent);
      if (!now.losesReply || !sent.changes.length) return route.fulfill({ json });
      now.losesReply = false;
      return route.abort();
    });
  const device = async () => {
    const page = await open(t, url, { before, mayComplain: /Failed to load/ });
    await page.locator('[part~=roll]:not([part~=disabled]), [part~=play-again]').first().waitFor();
    return page;
  };
  const laptop = await device();
  now.losesReply = true;
  await winByClicking(laptop);
  await eventually(() => assert.equal(users.ada.record.wins, 1));
  await laptop.locator('pig-dice').evaluate((game) => game.newGame());
  await press(button(laptop, 'Roll'));
  await eventually(async () =>
    assert.deepEqual(
      users.ada.session,
      await laptop.locator('pig-dice').evaluate((game) => game.session),
    ),
  );

  const phone = await device();
  assert.deepEqual(await stateOf(phone), await stateOf(laptop));
  await winByClicking(phone);
  await eventually(() => assert.equal(users.ada.record.wins, 2));
  await laptop.evaluate(() => dispatchEvent(new Event('focus')));
  await sees(part(laptop, 'wins'), '2');

  await laptop.evaluate(() => window.signOut());
  now.user = 'ben';
  await laptop.evaluate(() => void window.signIn());
  await sees(part(laptop, 'wins'), '0');
  assert.deepEqual(
    [(await stateOf(laptop)).dice, await laptop.evaluate(() => localStorage.length)],
    [[], 0],
  );
});
