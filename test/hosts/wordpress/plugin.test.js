import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { button, open, part, sees } from '../../support/browser.js';
import { recipesFor } from '../../support/recipes.js';
import { serve } from '../../support/server.js';
import { startWordPress } from '../../support/wordpress.js';

const { url, root } = await startWordPress();
const site = await serve('demo/dist');
/** WordPress's own editor complains of much, and asks its makers' site for patterns. */
const options = {
  mayComplain: /^(?!.*pig)/is,
  viewport: { width: 1280, height: 900 },
  before: (page) =>
    page.context().route(
      (address) => address.protocol.startsWith('http') && address.origin !== url,
      (route) => route.abort(),
    ),
};

async function signIn(test, user, path) {
  const page = await open(test, `${url}/wp-login.php`, options);
  await page.request.post(`${url}/wp-login.php`, {
    form: { log: user, pwd: 'password' },
    maxRedirects: 0,
  });
  await page.goto(`${url}/wp-admin/${path}`);
  return page;
}

/** The document that has the post's blocks. */
async function canvasOf(page) {
  await page.waitForFunction(() => window.wp?.data?.select('core/editor')?.getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.locator('[name=editor-canvas], .editor-post-title').first().waitFor();
  return (await page.locator('[name=editor-canvas]').count())
    ? page.frameLocator('[name=editor-canvas]')
    : page;
}

/** Publishes through the same route as the editor, and gives the post's address. With `link`, it edits that post. */
async function post(test, content, link) {
  const page = await signIn(test, 'author', 'post-new.php');
  await canvasOf(page);
  const data = { title: 'A post', status: 'publish', content };
  const path = `/wp/v2/posts/${link ? new URL(link).searchParams.get('p') : ''}`;
  const request = { path, method: 'POST', data };
  return (await page.evaluate((request) => window.wp.apiFetch(request), request)).link;
}

const block = (name, attributes) =>
  `<!-- wp:pig-dice/${name} ${attributes ? `${JSON.stringify(attributes)} ` : ''}/-->`;
const scriptsOf = (page) =>
  page.evaluate(() =>
    [...document.scripts].flatMap(({ src }) => /pig-dice\/(.*)\?/.exec(src)?.[1] ?? []),
  );
const keysOf = (page) =>
  page.locator('[storage-key]').evaluateAll((all) => all.map((one) => one.storageKey));

it('an administrator uploads and activates it', async (t) => {
  const page = await signIn(t, 'admin', 'plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles('dist/pig-dice-wordpress.zip');
  await button(page, 'Install Now').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await sees(page, 'Plugin activated');
  assert.deepEqual(await scriptsOf(await open(t, url, options)), []);
});

it('a snippet that an Author pastes is published as an empty block, and never as code', async (t) => {
  // The writer's recipe is for an editor that keeps HTML, as its guide says.
  const recipes = (await recipesFor(t, site)).filter(({ name }) => name !== 'writing');
  const blocks = recipes.map(({ code }) => `<!-- wp:html -->${code}<!-- /wp:html -->`);
  const page = await open(t, await post(t, blocks.join('')), options);
  assert.equal((await page.locator('.entry-content').innerText()).trim(), '');
});

it('an Author types /pig, sets it in the sidebar, sees it and publishes', async (t) => {
  const page = await signIn(t, 'author', 'post-new.php');
  let canvas = await canvasOf(page);
  await canvas.getByRole('textbox', { name: 'Add title' }).click();
  await page.keyboard.type('One more roll\nSome text.\n/pig', { delay: 20 });
  await page.getByRole('option', { name: 'Pig game' }).click();
  await page.getByLabel('Target score').fill('50');
  await page.getByLabel('Players').fill('Tom & Jo, computer');
  await canvas
    .locator('[inert] pig-dice[target="50"] [part~=player]', { hasText: 'Tom & Jo' })
    .waitFor();
  await button(page, 'Publish').click();
  await button(page.locator('.editor-post-publish-panel'), 'Publish').click();
  const link = await page
    .getByRole('link', { name: 'View Post', exact: true })
    .first()
    .getAttribute('href');

  await page.goto(
    `${url}/wp-admin/post.php?action=edit&post=${new URL(link).searchParams.get('p')}`,
  );
  canvas = await canvasOf(page);
  await canvas.locator('[data-type="pig-dice/game"]').click();
  assert.equal(await page.getByLabel('Players').inputValue(), 'Tom & Jo, computer');

  const reader = await open(t, link, options);
  await button(reader, 'Roll').click();
  assert.match(await part(reader, 'player').innerText(), /Tom & Jo/);
  assert.deepEqual(await scriptsOf(reader), ['pig-dice.js']);
  const [text, game] = [
    await reader.getByText('Some text.').boundingBox(),
    await reader.locator('pig-dice').boundingBox(),
  ];
  assert.deepEqual([game.x, game.width, game.height < 560], [text.x, text.width, true]);
});

it('lists the choices in every sidebar, in words that need no reference', async (t) => {
  const page = await signIn(t, 'author', 'post-new.php');
  await canvasOf(page);
  const sidebar = page.locator('.block-editor-block-inspector');
  for (const name of ['game', 'puzzle', 'figure', 'lab', 'class']) {
    await page.evaluate((name) => {
      const { data, blocks } = window.wp;
      data.dispatch('core/block-editor').insertBlocks(blocks.createBlock(`pig-dice/${name}`));
    }, name);
    await sidebar.getByRole('heading', { name: `Pig ${name}` }).waitFor();
    await button(sidebar, 'More settings').click();
    await sidebar.getByLabel('Losing face').waitFor();
    assert.doesNotMatch(
      await sidebar.textContent(),
      /as in the game|attribute|property|localStorage|undefined/i,
    );
  }
  const choices = (label) => sidebar.getByLabel(label).locator('option').allTextContents();
  assert.deepEqual(await choices('Who rolls'), [
    'Default: The screen',
    'The screen',
    'People, with real dice',
  ]);
  assert.deepEqual((await choices('Variant')).slice(-1), ['Piglet: a coin']);
});

it("keeps each block's work apart, and gives daily puzzles one streak", async (t) => {
  const copied = block('game', { blockId: 'a1' });
  const content = [
    copied,
    copied,
    '[pig-dice]',
    block('lab'),
    block('class'),
    block('puzzle', { daily: 'on' }),
  ].join('\n\n');
  const [first, second] = [
    await open(t, await post(t, content), options),
    await open(t, await post(t, `${content}\n\n[pig-puzzle daily]`), options),
  ];
  const keys = await keysOf(first);
  assert.equal(new Set(keys).size, 6);
  assert.deepEqual(
    (await keysOf(second)).filter((key) => keys.includes(key)),
    [keys[5], keys[5]],
  );
  await first.goto(url);
  await first.goBack();
  assert.deepEqual(await keysOf(first), keys);
});

it("keeps a shortcode's work when others are added above it, or it is edited", async (t) => {
  const first = 'One\n\n[pig-dice]\n\nTwo\n\n[pig-dice target=50]\n\nThree';
  const link = await post(t, first);
  const keysNow = async () => keysOf(await open(t, link, options));
  const keys = await keysNow();
  assert.deepEqual(
    keys.map((key) => key.slice(-10)),
    ['pig-dice-1', 'pig-dice-2'],
  );

  await post(t, `[pig-dice]\n\n[pig-dice coach]\n\n${first}`, link);
  const more = await keysNow();
  assert.deepEqual([more.slice(2), new Set(more).size], [keys, 4]);

  await post(t, `[pig-dice]\n\n[pig-dice coach]\n\n${first.replace('50', '60')}`, link);
  assert.deepEqual(await keysNow(), more);
});

it("opens the numbers that version 1 stored for a post's shortcodes", async (t) => {
  const link = await post(t, '[pig-dice coach]\n\n[pig-dice]');
  const store =
    "require $argv[1]; update_post_meta($argv[2], '_pig_dice_numbers', unserialize(file_get_contents($argv[3])));";
  const id = new URL(link).searchParams.get('p');
  execFileSync('php', [
    '-r',
    store,
    `${root}/wp-load.php`,
    id,
    'test/fixtures/wordpress-numbers-v1.txt',
  ]);
  const keys = await keysOf(await open(t, link, options));
  assert.deepEqual(
    keys.map((key) => key.slice(-10)),
    ['pig-dice-2', 'pig-dice-1'],
  );
});

it("keeps a caption's quotation marks, and each block's place until its script comes", async (t) => {
  const link = await post(
    t,
    '[pig-dice players="A, B, C"]\n\n[pig-figure caption="“Hold” or “roll”"]',
  );
  const heightOf = async (page) => (await page.locator('pig-dice').boundingBox()).height;
  const page = await open(t, link, options);
  assert.equal(await page.locator('[slot=caption]').innerText(), '“Hold” or “roll”');
  const early = await open(t, link, { ...options, javaScriptEnabled: false });
  assert.equal(await heightOf(early), await heightOf(page));
});

it('reads a shortcode as people type it, and keeps all text as text', async (t) => {
  const awkward = '"><img src=x onerror=alert(1)> [pig-lab] &';
  const link = await post(
    t,
    [
      '<!-- wp:paragraph --><p>[pig-dice resume players=“Ada Lee, Ben” TARGET=”30″ onclick="alert(1)"]</p><!-- /wp:paragraph -->',
      block('figure', { show: 'turn', caption: awkward, seed: awkward, onclick: 'alert(1)' }),
    ].join('\n\n'),
  );
  const page = await open(t, link, options);
  await sees(page, '62.5%');
  assert.deepEqual(
    await page
      .locator('pig-dice')
      .evaluate(({ resume, players, target }) => [resume, players, target]),
    [true, ['Ada Lee', 'Ben'], 30],
  );
  assert.match(await page.locator('[slot=caption]').innerText(), /\[pig-lab\] &$/);
  assert.equal(
    await page.evaluate(
      () =>
        document.querySelector('.entry-content :is([onclick], img, pig-lab, p:empty)')?.outerHTML,
    ),
    undefined,
  );
  assert.match(await (await fetch(`${url}/?feed=rss2`)).text(), /<a href="[^"]+">Pig figure<\/a>/);
});

it("follows the site's language", async (t) => {
  const link = await post(t, block('puzzle') + block('figure'));
  writeFileSync(`${root}/language`, 'de_DE_formal');
  t.after(() => rmSync(`${root}/language`));
  const page = await open(t, link, options);
  await sees(page, 'Würfeln oder sichern?');
  assert.deepEqual(await scriptsOf(page), [
    'pig-puzzle.js',
    'locales/puzzle/de.js',
    'pig-figure.js',
    'locales/lab/de.js',
  ]);
});

it('PHP had no complaint of the plugin', () => {
  const log = `${root}/errors.log`;
  assert.doesNotMatch(existsSync(log) ? readFileSync(log, 'utf8') : '', /pig-dice/);
});
