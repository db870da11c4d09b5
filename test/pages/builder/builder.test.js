import { readFileSync } from 'node:fs';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { choose, downloaded } from '../../support/bot-page.js';
import { button, eventually, html, open, part, sees, styleOf } from '../../support/browser.js';
import { askFor, codeFor, fillAwkwardly, goTo, keyIn } from '../../support/builder.js';
import { LAPTOP, click, secondTab, type } from '../../support/gestures.js';
import { SCREENS, layoutShift, watchShifts } from '../../support/layout-shift.js';
import { serve } from '../../support/server.js';

const [site, blog] = [await serve('demo/dist'), await serve('dist')];
const builder = (test, design = '', options) =>
  open(test, site.url(`builder.html#${design}`), options);

describe('a design', () => {
  it('survives a reload, and opens from its address', async (t) => {
    const page = await fillAwkwardly(await builder(t));
    const code = await codeFor(page, 'Iframe');
    await page.reload();
    for (const one of [page, await open(t, page.url())]) {
      assert.equal(await one.getByLabel('Code', { exact: true }).inputValue(), code);
    }
  });

  it('has resume and menu on, but not for a set position or a seeded class', async (t) => {
    const page = await builder(t);
    assert.match(await codeFor(page, 'Script tag'), /resume="on".* menu="on"/);
    await button(page, 'A game to finish').click();
    const puzzle = await codeFor(page, 'Script tag');
    assert.match(puzzle, /coach="quiz" start-scores="80, 95" start-turn-total="14"/);
    assert.doesNotMatch(
      puzzle + (await codeFor(await builder(t, 'seed=7B'), 'Script tag')),
      /resume|menu/,
    );
  });

  it('stays in English on a German page, as it was previewed', async (t) => {
    const code = await codeFor(await builder(t), 'Script tag');
    const page = html(`<script src="locales/de.js"></script>${code}`, 'lang="de"');
    await button(await open(t, blog.add(page)), 'Roll').waitFor();
  });

  it('opens at its place from an address that names only a framework', async (t) => {
    const page = await builder(t, 'target=30&format=vue');
    assert.match(
      await page.getByLabel('Code', { exact: true }).inputValue(),
      /<template>\s+<pig-dice target="30"/,
    );
  });

  it('goes to WordPress as a shortcode, with its brackets escaped', async (t) => {
    const page = await builder(t, 'tag=pig-figure&caption=a [b]');
    await goTo(page, 'WordPress');
    assert.equal(
      await page.getByLabel('Code', { exact: true }).inputValue(),
      '[pig-figure show="risk" lang="en" caption="a &#91;b&#93;"]',
    );
  });

  it('goes to Canvas once its file has an address', async (t) => {
    const page = await builder(t, 'place=canvas');
    await sees(page, 'The code appears here once');
    await page.getByLabel('Address of the page').fill('/courses/12/files/345/download');
    assert.match(
      await page.getByLabel('Code', { exact: true }).inputValue(),
      /<iframe src="\/courses\/12\/files\/345\/download"/,
    );
  });

  it('keeps its preview in view while the last colour is set', async (t) => {
    const page = await builder(t, '', { viewport: { width: 1280, height: 800 } });
    for (const fold of ['More rules', 'More colours']) await click(page.getByText(fold));
    await click(button(page, 'Reset colours'));
    const { y, height } = await page.locator('pig-dice').boundingBox();
    assert.ok(y >= 0 && y + height <= 800, `it is at ${y}`);
  });

  for (const design of [
    'players=A, B, C&coach=off',
    'tag=pig-class',
    'tag=pig-lab&answers=predict',
    'tag=pig-figure&caption=Look',
    'tag=pig-puzzle',
  ]) {
    it(`of ${design} does not move a post when its script comes late`, async (t) => {
      const [script, element] = (await codeFor(await builder(t, design), 'Script tag')).split('\n');
      const url = blog.add(html(`${element}<p>${'More of the post. '.repeat(400)}`));
      const page = await open(t, url, { viewport: SCREENS.phone, before: watchShifts });
      await layoutShift(page);
      await page.addScriptTag({ url: /src="(.+?)"/.exec(script)[1] });
      const shift = await layoutShift(page);
      assert.ok(shift < 0.02, `it moved by ${shift}`);
    });
  }

  it('keeps the storage key that the released builder gave it', async (t) => {
    assert.match(
      await codeFor(await builder(t, 'players=Zoë, computer'), 'Script tag'),
      /storage-key="pig-100-1p8bn0q"/,
    );
  });

  it('keeps the storage key that 1.0 gave it', async (t) => {
    assert.equal(await keyIn(await builder(t, 'id=k3x9&target=50')), 'pig-dice-4at2ad');
  });

  it('pins the background that a chosen text colour was seen on', async (t) => {
    assert.match(
      await codeFor(await builder(t, 'text=%23003300'), 'Script tag'),
      /--pig-text: #003300; --pig-background: #fff8f4/,
    );
  });
});

describe('a storage key', () => {
  it('differs between two games with the same rules, so each resumes its own in one post', async (t) => {
    const codes = [
      await codeFor(await builder(t), 'Script tag'),
      await codeFor(await builder(t), 'Script tag'),
    ];
    const post = await open(t, blog.add(html(codes.join(''))));
    const rolls = () =>
      post.locator('pig-dice').evaluateAll((all) => all.map(({ moves }) => moves.length));
    await post.evaluate(() => (Math.random = () => 0.9));
    for (const at of [0, 0, 1]) await button(post, 'Roll').nth(at).click();
    await post.reload();
    assert.deepEqual(await rolls(), [2, 1]);
  });

  for (const design of [
    '',
    'players=Zoë, computer',
    'tag=pig-lab',
    'tag=pig-lab&storage-key=pig-lab-old',
  ]) {
    it(`of "${design}" lasts through edits and reloads, and a copy gets another`, async (t) => {
      const page = await builder(t, design, LAPTOP);
      const first = await keyIn(page);
      await click(button(page, 'Copy code'));
      for (const target of ['50', '70']) {
        await type(page.getByLabel('Target score'), target);
        await page.reload();
        assert.equal(await keyIn(page), first);
      }
      await click(button(page, 'Make a copy'));
      assert.ok(![first, undefined].includes(await keyIn(page)));
      await page.goto(site.url('builder.html'));
      await click(page.locator('.kept button').first());
      assert.deepEqual(
        [await keyIn(page), await page.getByLabel('Target score').inputValue()],
        [first, '70'],
      );
    });
  }

  it('keeps its latest edits through an old bookmark, a second tab and a backup', async (t) => {
    const [page, elsewhere] = [await builder(t, '', LAPTOP), await builder(t, '', LAPTOP)];
    const target = (tab) => tab.getByLabel('Target score');
    const carryOver = async () => {
      const [from, to] = await Promise.all(
        [page, elsewhere].map((one) => secondTab(one, site.url('your-data.html'))),
      );
      await choose(to, { 'backup.json': (await downloaded(from, 'Save a backup')).text });
      await sees(to, 'It added to');
    };
    await type(page.getByLabel('Name of this design'), 'Short');
    await target(page).fill('50');
    const bookmark = page.url();
    await carryOver();
    await target(page).fill('70');
    const other = await secondTab(page, bookmark);
    assert.equal(await target(other).inputValue(), '70');
    await target(other).fill('80');
    await eventually(async () => assert.equal(await target(page).inputValue(), '80'));
    await page.getByLabel('Name of this design').fill('Shorter');
    await carryOver();
    await button(elsewhere, 'Shorter').click();
    assert.equal(await target(elsewhere).inputValue(), '80');
  });

  it('is the one that an address of 1.0 had replaced', async (t) => {
    const design = 'id=k3x9&target=70&replaces=on&earlier-tag=pig-dice&earlier-key=pig-dice-4at2ad';
    assert.equal(await keyIn(await builder(t, design)), 'pig-dice-4at2ad');
  });

  it('goes with a file name, and a second iframe has its own file and code', async (t) => {
    const page = await builder(t, 'design=k1&format=iframe', LAPTOP);
    const fileName = async () => {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        click(button(page, 'Download HTML file')),
      ]);
      return file.suggestedFilename();
    };
    const first = await fileName();
    await type(page.getByLabel('Address of the page'), `https://blog.example/${first}`);
    await type(page.getByLabel('Target score'), '50');
    assert.equal(await fileName(), first);
    await click(button(page, 'Make a copy'));
    assert.notEqual(await fileName(), first);
    assert.doesNotMatch(
      await page.getByLabel('Code', { exact: true }).inputValue(),
      /blog\.example/,
    );
    await click(page.getByRole('radio', { name: 'Figure' }));
    await type(page.getByLabel('Name of this design'), '<b>Risk');
    assert.deepEqual(await page.locator('.kept button').allInnerTexts(), [
      'Game 1',
      'Game 2',
      '<b>Risk',
    ]);
  });

  it('opens from My designs as version 1 stored them', async (t) => {
    const stored = JSON.parse(readFileSync('test/fixtures/designs-v1.json', 'utf8'));
    const before = (page) =>
      page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
    const page = await builder(t, '', { before });
    await click(button(page, 'Quick game'));
    assert.equal(await keyIn(page), 'pig-dice-4at2ad');
  });
});

describe('the words beside a field', () => {
  for (const [design, field, words] of [
    ['games=0', 'games', 'from 1 to'],
    ['goal=win&players=Ada, Ben', 'goal', 'one person against computers'],
    ['goal=win&variant=carpool', 'goal', 'just by tapping'],
    ['strategy=optimal&target=2000', 'target', '1000 or less'],
    ['target=', 'target', 'whole number'],
    ['faces=2,3', 'faces', 'one other'],
    ['coach=live&players=3', 'coach', 'two players'],
    ['players=Robo:clever', 'players', 'After a colon'],
    ['players=101', 'players', '1 to 100'],
    ['tag=pig-lab&activity=', 'activity', 'at least one'],
    ['tag=pig-lab&target=600', 'target', '500 or less'],
    ['format=iframe&page-address=C:\\pig.html', 'page-address', 'on your computer'],
    ['script-address=www.blog.example/pig.js', 'script-address', 'https://'],
    ['script-address=myblog.com', 'script-address', 'https://'],
    ['script-address=https://myblog.com', 'script-address', 'end in pig-dice.js'],
    ['tag=pig-lab&script-address=/js/pig-dice.js', 'script-address', 'Download pig-lab.js'],
    ['format=iframe&page-address=https://blog.example/pig-dice.js', 'page-address', 'needs a page'],
    ['accent=%23000080', 'accent', 'on a dark page'],
    ['background=%23c2255c', 'background', /on a light page and .* on a dark page/],
    ['place=moodle&players=computer, computer', 'goal', 'Add a person'],
    ['tag=pig-figure&show=policy&target=2000', 'target', "solver's limit"],
    ['tag=pig-puzzle&scores=90,0&turn-total=10', 'turn-total', '1 to 9'],
    ['tag=pig-lab&level=young&variant=two-dice', 'variant', 'not for ages 7 to 10'],
    [
      'tag=pig-lab&level=young&activity=dice, duel',
      'activity',
      'Duel and Perfect play are not for ages 7 to 10',
    ],
    ['text=%23fff0f0', 'text', 'hard to read'],
  ]) {
    it(`for ${design} are in sight, and name no attribute`, async (t) => {
      const remark = (await builder(t, design)).locator(`#${field}-remark`);
      await sees(remark, words);
      assert.doesNotMatch(await remark.innerText(), /="|computer-/);
    });
  }

  it('open a fold that was closed on them', async (t) => {
    const page = await builder(t, 'coach=live&players=3');
    await page.getByLabel('Players').fill('2');
    await page.getByText('More rules').click();
    await page.getByLabel('Players').fill('4');
    await sees(page, 'The coach needs exactly two players.');
    assert.ok(await page.locator('#coach-remark').isVisible());
  });
});

it('a script that is downloaded for one language still serves a post in another', async (t) => {
  const page = await builder(t, 'lang=fr');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    askFor(page, 'Download script'),
  ]);
  const script = blog.add(readFileSync(await file.path()), {
    name: `mine/${file.suggestedFilename()}`,
  });
  const post = await open(
    t,
    blog.add(
      html(
        `<script src="${script}"></script><pig-dice lang="es"></pig-dice><pig-dice lang="fr"></pig-dice>`,
      ),
    ),
  );
  for (const name of ['Tirar', 'Lancer']) await button(post, name).waitFor();
});

for (const [design, words] of [
  ['tag=pig-figure&show=dice&controls=off', '600 rolls'],
  ['tag=pig-figure&caption=<b>Hold</b> %26 {{see}}', '<b>Hold</b> & {{see}}'],
  ['tag=pig-figure&show=duel&figure-strategy=Hold after 4 rolls', 'A: Hold after 4 rolls'],
  ['tag=pig-puzzle&scores=80 95&turn-total=14', '95'],
  ['tag=pig-puzzle&daily=on&target=x&lang=de', 'Würfeln oder sichern?'],
]) {
  it(`"${design}" works as a script, an iframe and a file`, async (t) => {
    const page = await builder(t, design);
    await sees(page.locator('#preview'), words);
    await sees(
      await open(
        t,
        blog.add(
          html(`<script src="locales/puzzle/de.js"></script>${await codeFor(page, 'Script tag')}`),
        ),
      ),
      words,
    );
    await sees((await open(t, blog.add(html(await codeFor(page, 'Iframe'))))).frames()[1], words);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      askFor(page, 'Download HTML file'),
    ]);
    await sees(await open(t, blog.add(readFileSync(await file.path()))), words);
  });
}

describe('a download says so when it', () => {
  it('gets another page', async (t) => {
    const page = await builder(t);
    await page.route(/embed\.html|\.zip|pig-dice\.js/, (route) =>
      route.fulfill({ body: html('Sign in') }),
    );
    for (const [name, file] of [
      ['HTML file', 'embed.html'],
      ['SCORM zip', 'pig-dice-scorm.zip'],
      ['script', 'pig-dice.js'],
    ]) {
      await askFor(page, `Download ${name}`);
      await sees(page, `Nothing was downloaded. Something else came in place of ${file}`);
    }
  });

  it('hangs', async (t) => {
    const page = await builder(t, '', { before: (page) => page.clock.install() });
    await page.route(/embed\.html/, () => {});
    await askFor(page, 'Download HTML file');
    await sees(page, 'Fetching');
    await page.clock.runFor(20_000);
    await sees(page, 'took too long');
  });
});

describe('a pasted iframe', () => {
  for (const width of [340, 1280]) {
    for (const design of ['', 'coach=live', 'tag=pig-lab']) {
      it(`of "${design}" has no gap and no scrollbar at ${width} px`, async (t) => {
        const code = await codeFor(await builder(t, design), 'Iframe');
        const page = await open(t, blog.add(html(code)), { viewport: { width, height: 800 } });
        const [, frame] = page.frames();
        // The frame asks for its height in a message, which may come after the page has loaded.
        await eventually(async () => {
          assert.deepEqual(
            await frame.locator('.card').boundingBox(),
            await page.locator('iframe').boundingBox(),
          );
          assert.ok(
            await frame.evaluate(() => document.documentElement.scrollHeight === innerHeight),
          );
        });
      });
    }
  }

  for (const [host, design, paper] of [
    ['light', 'color-scheme=dark', 'rgb(36, 26, 32)'],
    ['dark', 'color-scheme=light', 'rgb(255, 248, 244)'],
    ['dark', '', 'rgb(36, 26, 32)'],
    ['light', '', 'rgb(255, 248, 244)'],
  ]) {
    it(`of "${design}" on a ${host} page has its colours, and no slab`, async (t) => {
      const code = await codeFor(await builder(t, design), 'Iframe');
      const url = blog.add(
        html(`<style>html { color-scheme: ${host}; background: teal }</style>${code}`),
      );
      // With no emulation, which would reach into the frame.
      const page = await open(t, url, { colorScheme: null });
      await part(page.frames()[1], 'roll').waitFor();
      assert.equal(await styleOf(page.frames()[1].locator('.card'), 'backgroundColor'), paper);
      const pixel = (x, y) => page.screenshot({ clip: { x, y, width: 1, height: 1 } });
      assert.deepEqual(await pixel(9, 9), await pixel(1, 1));
    });
  }
});

it('keeps the preview in view on a phone, and light on a dark device', async (t) => {
  const page = await builder(t, '', { viewport: { width: 360, height: 640 }, colorScheme: 'dark' });
  await click(page.getByLabel('Target score'));
  const { y, height } = await page.locator('#preview').boundingBox();
  assert.ok(y >= 0 && y + height < (await page.getByLabel('Target score').boundingBox()).y);
  assert.equal(
    await styleOf(page.locator('#preview .card'), 'backgroundColor'),
    'rgb(255, 248, 244)',
  );
});
