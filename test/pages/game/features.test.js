// The ES modules, as an app's bundler splits them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { verify } from '../../../dist/pig-headless.js';
import { bundleApp } from '../../../scripts/bundle-app.js';
import { button, eventually, html, load, open, part, sees } from '../../support/browser.js';
import { press } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const app = await bundleApp('.');
for (const [name, code] of Object.entries(app.files)) server.add(code, { name });

const pageWith = (attributes, script = '') =>
  server.add(
    html(`<pig-dice ${attributes}></pig-dice>
      <script type="module">import './app.js'; const game = document.querySelector('pig-dice'); ${script}</script>`),
  );
const isLater = ({ pathname }) =>
  pathname.endsWith('.js') && !app.first.includes(pathname.split('/').at(-1));

/** Opens a game, and lists what it fetches after the first load. */
async function openGame(t, attributes, script) {
  const fetched = [];
  const before = (page) =>
    page.on('request', (one) => isLater(new URL(one.url())) && fetched.push(one.url()));
  const page = await open(t, pageWith(attributes, script), { before });
  await page.locator('pig-dice').evaluate((game) => game.updateComplete);
  return { page, fetched };
}

it('an app first loads at most 45,000 bytes gzipped, with Lit', () => {
  assert.ok(app.firstBytes <= 45_000, `it is ${app.firstBytes}`);
});

it('a plain game is played to its end by keyboard, and fetches nothing more', async (t) => {
  const { page, fetched } = await openGame(t, 'target="12" menu');
  await load(page, 6);
  await press(button(page, 'Roll'));
  await sees(page, 'You rolled 6');
  await press(button(page, 'Roll'));
  await sees(page, 'You won');
  assert.deepEqual(fetched, []);
});

for (const [feature, attributes, opener, selector] of [
  ['coach', 'coach', undefined, '[part=coach]'],
  ['real dice', 'roll-mode="manual"', undefined, '[part~=roll] [part~=face-6]'],
  ['help', '', 'summary', '[part=help] p'],
  ['menu', 'menu', '[part~=menu]', 'fieldset'],
]) {
  it(`updateComplete waits for the ${feature}`, async (t) => {
    const { page, fetched } = await openGame(
      t,
      attributes,
      `window.isDrawn = (async () => {
        await game.updateComplete;
        if (${!!opener}) game.shadowRoot.querySelector('${opener}').click();
        await game.updateComplete;
        return !!game.shadowRoot.querySelector('${selector}');
      })()`,
    );
    assert.equal(await page.evaluate(() => window.isDrawn), true);
    assert.ok(fetched.length);
  });
}

it('what a page reads and calls is there before any feature has arrived', async (t) => {
  const { page } = await openGame(
    t,
    'coach menu sound roll-mode="manual" computer-strategy="optimal"',
    `const heard = [];
    game.addEventListener('dice-roll', ({ detail }) => heard.push(detail.turnTotal));
    game.roll(4);
    game.roll(5);
    game.undo();
    game.pick({ 'computer-delay': '300' });
    window.read = [heard, game.state.turnTotal, game.coach, game.computerStrategy, game.computerDelay];`,
  );
  assert.deepEqual(await page.evaluate(() => window.read), [[4, 9], 4, 'live', 'optimal', 300]);
});

/** Opens a game whose later fetches fail until `network.isUp` is set. */
async function openCutOff(t, attributes) {
  const network = { isUp: false };
  const page = await open(
    t,
    pageWith(
      attributes,
      "window.errors = []; game.addEventListener('load-error', ({ detail }) => errors.push(detail));",
    ),
    {
      before: (page) =>
        page.route(isLater, (route) => (network.isUp ? route.continue() : route.abort())),
      mayComplain: /Failed to load resource/,
    },
  );
  return { page, network };
}

it('with no coach to be had, the game plays on, says so, and tries again', async (t) => {
  const { page, network } = await openCutOff(t, 'coach');
  await sees(page, 'Part of the game could not be loaded');
  await load(page, 4);
  await press(button(page, 'Roll'));
  await sees(page, 'You rolled 4');
  network.isUp = true;
  await press(button(page, 'Roll'));
  await eventually(async () => assert.match(await part(page, 'coach').innerText(), /%/));
  assert.equal(await page.locator('[part=notice]').count(), 0);
});

it('a perfect computer waits for its solver, says so, and then plays as verify expects', async (t) => {
  const settings = {
    players: 'Robo:optimal, Ada',
    faces: '6,6,6,6,6,6,6,6,6,1',
    seed: '2',
    target: 30,
  };
  const attributes = Object.entries(settings).map(([name, value]) => `${name}="${value}"`);
  const { page, network } = await openCutOff(t, `${attributes.join(' ')} computer-delay="0"`);
  await sees(page, 'Robo is waiting');
  const game = page.locator('pig-dice');
  assert.deepEqual(await game.evaluate((game) => [game.moves.length, window.errors[0]]), [
    1,
    { feature: 'coach' },
  ]);
  network.isUp = true;
  await eventually(async () => assert.ok(await game.evaluate((game) => game.moves.length > 1)));
  assert.equal((await verify(await game.evaluate((game) => game.session), settings)).valid, true);
});

it('a menu that cannot be fetched leaves Roll, and says so in the language of the page', async (t) => {
  const { page } = await openCutOff(t, 'menu lang="es"');
  await page.addScriptTag({ path: 'dist/locales/es.js' });
  await press(button(page, 'Opciones'));
  await sees(page, 'No se ha podido cargar');
  assert.equal(await page.locator('[part~=roll]').isVisible(), true);
  assert.doesNotMatch(await part(page, 'card').innerText(), /could not/);
});

it('pig-dice/eager fetches nothing after its first load', async (t) => {
  const eager = await bundleApp('.', 'eager');
  const site = await serve('dist');
  for (const name of eager.first) site.add(eager.files[name], { name });
  const page = await open(
    t,
    site.add(
      html(
        '<script type="module" src="app.js"></script><pig-dice menu coach sound roll-mode="manual"></pig-dice>',
      ),
    ),
  );
  await sees(page, 'Your chance');
  await press(button(page, 'Options'));
  await part(page, 'menu-panel').waitFor();
  await press(page.locator('summary'));
  await sees(page, 'Reach 100');
});

it('real dice can be entered while their pictures cannot be fetched', async (t) => {
  const { page } = await openCutOff(t, 'roll-mode="manual"');
  await sees(page, 'could not be loaded');
  await press(button(page, '5'));
  assert.equal(await part(page, 'turn-total').innerText(), '5');
});

it('help that could not be fetched comes when it is opened again', async (t) => {
  const { page, network } = await openCutOff(t, '');
  await press(page.locator('summary'));
  await sees(page, 'could not be loaded');
  network.isUp = true;
  await page.keyboard.press('Enter');
  await sees(page, 'Reach 100');
});
