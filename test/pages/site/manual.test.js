import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { JSDOM } from 'jsdom';
import { LOOK_RULES, passesAxe } from '../../support/axe.js';
import { button, open, sees } from '../../support/browser.js';
import { LAPTOP, click, press, tabTo, type } from '../../support/gestures.js';
import { MANUAL, PAGES_WITH_EXAMPLES, sourceOf } from '../../support/manual.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');
const manual = (test, name, options) => open(test, site.url(`docs/${name}`), options);

/** The first code block of a language in one of the Markdown files. */
const codeIn = (name, language) =>
  new RegExp(`(?<=\`\`\`${language}\\n)[^]*?(?=\`\`\`)`).exec(
    readFileSync(`docs/${name}.md`, 'utf8'),
  )[0];

describe('every link', () => {
  it('on the site leads to a file, and to its heading', () => {
    const documents = new Map();
    const documentAt = (path) => {
      if (!documents.has(path)) documents.set(path, JSDOM.fragment(readFileSync(path, 'utf8')));
      return documents.get(path);
    };
    const pages = [
      ...MANUAL.map((name) => `docs/${name}`),
      'index.html',
      'article.html',
      'summary.html',
    ];
    const dead = pages.flatMap((page) =>
      [...documentAt(`demo/dist/${page}`).querySelectorAll('[href], [src]')]
        .map((node) => node.getAttribute('href') ?? node.getAttribute('src'))
        .filter((link) => {
          if (/^(https|data):/.test(link)) return false;
          const [file, id] = link.split('#');
          const path = join('demo/dist', file ? join(dirname(page), file) : page);
          if (link.startsWith('/') || !existsSync(path)) return true;
          return id && id !== 'print' && !id.includes('=') && !documentAt(path).getElementById(id);
        })
        .map((link) => `${page}: ${link}`),
    );
    assert.deepEqual(dead, []);
  });

  it('in the Markdown leads to a file of the repository, and every page is linked to', () => {
    const pages = readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`);
    const targets = [...pages, 'README.md', 'CHANGELOG.md', 'CONTRIBUTING.md'].flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\(([\w./-]+)[)# ]/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    );
    assert.deepEqual(
      targets.filter((path) => !existsSync(path)),
      [],
    );
    assert.deepEqual(
      pages.filter((page) => !targets.includes(page)),
      [],
    );
  });
});

describe('every page', () => {
  const pages = MANUAL.filter((name) => !/^sheet-.*-(?!en|ar|de)\w\w\.html/.test(name));

  it('passes axe, and loads only the scripts of the elements that it shows', async (t) => {
    const page = await open(t, 'about:blank', { ...LAPTOP, reducedMotion: 'reduce' });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    for (const name of pages) {
      requests.length = 0;
      await page.goto(site.url(`docs/${name}`));
      await passesAxe(page).catch((error) => assert.fail(`${name}: ${error.message}`));
      const shown = await page
        .locator('.running > :not(style)')
        .evaluateAll((all) => all.map((one) => `${one.localName}.js`));
      const loaded = requests.flatMap((url) => /pig-\w+\.js$/.exec(url) ?? []);
      assert.deepEqual(loaded.sort(), [...new Set(shown)].sort(), name);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(site.url(''))),
        [],
        name,
      );
    }
  });

  it('fits 320 px, and can be read in the dark', async (t) => {
    const viewport = { width: 320, height: 640 };
    const page = await open(t, 'about:blank', {
      viewport,
      colorScheme: 'dark',
      reducedMotion: 'reduce',
    });
    for (const name of pages) {
      await page.goto(site.url(`docs/${name}`));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
      if (/^(index|pig-figure|react|sheet-young-ar)\./.test(name))
        await passesAxe(page, LOOK_RULES);
    }
  });
});

describe('an example', () => {
  for (const name of PAGES_WITH_EXAMPLES) {
    it(`runs with no notice, each one on ${name}`, async (t) => {
      const page = await manual(t, name);
      const elements = await page.locator('.running > :not(style)').all();
      assert.equal(elements.length, sourceOf(name).split('<live-example>').length - 1);
      for (const element of elements) await element.locator('.card, figure').first().waitFor();
      assert.equal(
        await page.locator('[part=notice], .example > [role=status]:not(:empty)').count(),
        0,
      );
    });
  }

  it('is played and edited by keyboard, logs its events, and stores nothing', async (t) => {
    const page = await manual(t, 'start-blogger.html', LAPTOP);
    await press(page.getByRole('link', { name: 'Skip to the content' }));
    await press(button(page, 'Roll'));
    await sees(page.locator('.log'), 'dice-roll');
    await type(
      page.getByLabel("The example's HTML"),
      '<pig-puzzle turn-total="9" lang="de"></pig-puzzle>',
    );
    await sees(page, 'Würfeln oder sichern?');
    await click(page.getByRole('tab', { name: 'React' }));
    await sees(page, '<PigPuzzle turnTotal={9} lang="de" />');
    await press(page.getByRole('tab', { name: 'React' }), 'ArrowRight');
    await sees(page, "import 'pig-dice/locales/puzzle/de';");
    await click(button(page, 'Reset'));
    await button(page, 'Options').waitFor();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  it("runs none of a reader's scripts, fetches nothing for them, and says so", async (t) => {
    const page = await manual(t, 'start-blogger.html');
    await page.getByLabel("The example's HTML").fill(
      `<img src="x" onerror="ran = 1"><script>ran = 1</script><style>p { background: url(x) }</style>
       <button onclick="ran = 1">Press</button>`,
    );
    await button(page, 'Press').click();
    await sees(page, 'This page does not run: <img>, <script>, CSS that loads a file, onclick.');
    assert.equal(await page.evaluate(() => window.ran), undefined);
    assert.ok(!site.requests.some((url) => url.endsWith('/x')));
  });

  it('gets another try when its script fails, and names only a language file that exists', async (t) => {
    const before = (page) => page.route(/pig-dice\.js/, (route) => route.abort(), { times: 1 });
    const page = await manual(t, 'start-blogger.html', {
      before,
      mayComplain: /ERR_FAILED|pig-dice\.js/,
    });
    await click(button(page, 'Try again'));
    await button(page, 'Roll').waitFor();
    await type(page.getByLabel("The example's HTML"), '<pig-dice lang="pt-BR"></pig-dice>');
    await click(page.getByRole('tab', { name: 'React' }));
    await sees(page, "import 'pig-dice/locales/pt';");
  });
});

it('Downloads has every script, language, page and package, each with its size', async (t) => {
  const page = await manual(t, 'downloads.html');
  const listed = await page
    .locator('a[download]:has(+ .size)')
    .evaluateAll((all) => all.map((one) => one.getAttribute('href').slice(3)));
  const built = readdirSync('dist', { recursive: true }).filter((file) =>
    /^(?!esm).*\.(m?js|css|html|zip)$/.test(file),
  );
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.deepEqual(listed.sort(), [...built, `pig-dice-${version}.tgz`].sort());
});

it('a reader searches, goes to the section, and copies its code', async (t) => {
  const page = await manual(t, 'index.html', { ...LAPTOP, permissions: ['clipboard-read'] });
  await page.keyboard.press('/');
  await page.keyboard.type('openssl\n');
  await page.waitForURL(site.url('docs/cdn.html#pin-the-file'));
  await tabTo(button(page, 'Copy').last());
  await page.keyboard.press('Enter');
  await sees(page, 'Copied');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), codeIn('cdn', 'sh'));
});

it("each page of the teacher's pack prints on one sheet of A4 and of Letter", async (t) => {
  const handouts = MANUAL.filter((name) => /^(plan|key|sheet)-/.test(name));
  assert.equal(handouts.length, 3 * (2 + 7));
  const page = await open(t, 'about:blank', { colorScheme: 'dark' });
  const tooLong = [];
  for (const name of handouts) {
    await page.goto(site.url(`docs/${name}`));
    for (const format of ['A4', 'Letter']) {
      const [, sheets] = /\/Count (\d+)/.exec((await page.pdf({ format })).toString('latin1'));
      if (sheets !== '1') tooLong.push(`${name} on ${format}`);
    }
  }
  assert.deepEqual(tooLong, []);
});

it('one click prints a whole lesson, on three sheets', async (t) => {
  const before = (page) =>
    page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  const page = await manual(t, 'teachers-pack.html', { before });
  for (const at of [0, 1, 2]) {
    await click(page.getByRole('link', { name: 'Print the whole lesson' }).nth(at));
    await page.waitForFunction(() => window.hasPrinted);
    for (const format of ['A4', 'Letter'])
      assert.match((await page.pdf({ format })).toString('latin1'), /\/Count 3\b/);
    await page.goBack();
  }
});
