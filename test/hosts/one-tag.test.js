import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { button, html, open, sees, winByClicking } from '../support/browser.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const TAGS = ['pig-dice', 'pig-class', 'pig-lab', 'pig-figure', 'pig-puzzle'];
const drawn = (page) =>
  page
    .locator('script[data-pig] + *')
    .evaluateAll((all) => all.map((one) => `${one.localName} ${one.id} ${!!one.shadowRoot}`));

for (const how of ['', 'defer', 'async', 'type="module"']) {
  it(`each script draws its element where it stands, twice, when loaded with '${how}'`, async (t) => {
    const both = TAGS.flatMap((tag) => ['a', 'b'].map((id) => [tag, id]));
    const markup = both.map(
      ([tag, id]) => `<p><script ${how} src="${tag}.js" data-pig data-id="${id}"></script></p>`,
    );
    const page = await open(t, server.add(html(markup.join(''))));
    assert.deepEqual(
      await drawn(page),
      both.map(([tag, id]) => `${tag} ${id} true`),
    );
  });
}

it('draws nothing without data-pig, and moves out of the head in order', async (t) => {
  const page = await open(
    t,
    server.add(
      html(`<script src="pig-lab.js"></script>
    <script src="pig-dice.js" data-pig data-target="12"></script>
    <script src="pig-figure.js" data-pig data-caption="<b>Risk</b>" data-style="--pig-accent: red"></script>`),
    ),
  );
  const tags = await page.locator('body > *').evaluateAll((all) => all.map((one) => one.localName));
  assert.deepEqual(tags, ['pig-dice', 'pig-figure']);
  await sees(page, '<b>Risk</b>');
  assert.equal(await winByClicking(page), 12);
});

it("the manual's import map draws a game, and each module exports its class", async (t) => {
  const [markup] = /<script type="importmap">[^`]*/.exec(readFileSync('docs/cdn.md', 'utf8'));
  const page = await open(t, server.add(html(`<body>${markup}`)));
  await button(page, 'Roll').waitFor();
  for (const tag of TAGS) {
    const isDefined = await page.evaluate(
      async (tag) => Object.values(await import(`./${tag}.mjs`))[0] === customElements.get(tag),
      tag,
    );
    assert.ok(isDefined, tag);
  }
});
