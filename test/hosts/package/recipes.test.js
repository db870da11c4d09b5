// Every recipe, twice over, in a post that has a header, a menu, a form and other Pig elements.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, eventually, html, open, sees } from '../../support/browser.js';
import { EDITORS } from '../../support/editors.js';
import { click } from '../../support/gestures.js';
import { recipesFor } from '../../support/recipes.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');

const post = (code, scheme) =>
  html(`<style>html { color-scheme: ${scheme} } body { max-width: 44em; margin: auto; padding: 0 1em; font: 18px serif }</style>
    <header><button>Menu</button> <form onsubmit="document.title = 'sent'; return false"><input aria-label="Search" /><output></output></form></header>
    <script src="pig-figure.js"></script><pig-figure show="turn"></pig-figure>
    <article>${code}</article><article>${code}</article>`);

const innerScrollOf = (frame) =>
  frame.evaluate(() => {
    const inside = document
      .querySelector('main > :last-child')
      .shadowRoot.querySelector('.viewport');
    return Math.max(
      ...[document.documentElement, inside ?? document.body].map(
        (box) => box.scrollHeight - box.clientHeight,
      ),
    );
  });

async function works(test, { name, kind, tag, code, mayScroll }, scheme, width) {
  const page = await open(test, site.add(post(code, scheme)), { viewport: { width, height: 800 } });
  for (const at of [0, 1]) {
    const article = page.locator('article').nth(at);
    const root = kind === 'iframe' ? article.frameLocator('iframe') : article;
    await root.locator(`${tag} .card`).waitFor();
    assert.equal(await root.locator('[part=notice]').count(), 0, name);
    if (tag === 'pig-dice') {
      await root.locator('[part~=roll]').click();
      assert.ok(await root.locator(tag).evaluate(({ moves }) => moves.length), name);
    }
  }
  for (const frame of mayScroll ? [] : page.frames().slice(1))
    await eventually(async () =>
      assert.ok((await innerScrollOf(frame)) <= 1, `${name} scrolls at ${width} px`),
    );
  assert.deepEqual(
    await page.evaluate(() => [document.title === 'sent', document.documentElement.scrollWidth]),
    [false, width],
    name,
  );
  await page.close();
}

let recipes;
const allRecipes = async (test) => (recipes ??= await recipesFor(test, site));

for (const [scheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  it(`each works in a ${scheme} post at ${width} px`, async (t) => {
    for (const recipe of await allRecipes(t)) await works(t, recipe, scheme, width);
  });
}

it('after TinyMCE, one tag and an iframe still work, and two lines have lost their element', async (t) => {
  const all = await allRecipes(t);
  const saved = await EDITORS["TinyMCE with Moodle's settings"](
    t,
    all.map(({ code }) => code).join('<hr>'),
  );
  for (const [at, code] of saved.split('<hr>').entries()) {
    const recipe = all[at];
    if (recipe.kind === 'lines')
      assert.doesNotMatch(code, new RegExp(`<${recipe.tag}`), recipe.name);
    // The lab is taller than any fixed frame, as the guide says.
    else await works(t, { ...recipe, code, mayScroll: recipe.tag === 'pig-lab' }, 'light', 1280);
  }
});

it("the writer's recipe ties each sentence to its own figure", async (t) => {
  const { code } = (await allRecipes(t)).find(({ name }) => name === 'writing');
  const page = await open(t, site.add(post(code, 'light')));
  await click(button(page, 'Try 30').last());
  await sees(page.locator('article').first(), 'one more roll loses 1.67 points');
  await sees(page.locator('article').last(), 'one more roll loses 5.00 points');
});
