// What real pages do to a widget, tried on the built scripts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, html, load, open, part, sees, styleOf } from '../support/browser.js';
import { serve } from '../support/server.js';

const server = await serve('dist');

/** For each element: a button to press, and what it shows after that many presses. */
const WIDGETS = {
  'pig-dice': { control: 'Roll', shows: (presses) => `0 (+${4 * presses})` },
  'pig-class': {
    attributes: ' players="3" roll-mode="manual"',
    control: 'Rolled 4',
    shows: (presses) => `Round total: ${4 * presses}.`,
  },
  'pig-lab': { control: 'Roll 1,000', shows: (presses) => `${presses},000 rolls` },
};
const TAGS = Object.keys(WIDGETS);

const scriptFor = (tag) => `<script src="${tag}.js"></script>`;
const elementFor = (tag) => `<${tag}${WIDGETS[tag].attributes ?? ''}></${tag}>`;
const scripts = TAGS.map(scriptFor).join('');
const elements = TAGS.map(elementFor).join('');

const visit = (test, body, headers) => open(test, server.add(html(body), { headers }));
const card = (page, tag) => page.locator(`${tag} [role=group]`).first();

async function use(page, tag, presses = 1) {
  if (tag === 'pig-dice') await load(page, 4);
  await button(page.locator(tag), WIDGETS[tag].control).click();
  await sees(page.locator(tag), WIDGETS[tag].shows(presses));
}

async function worksAndIsStyled(page, tag, presses) {
  await use(page, tag, presses);
  assert.equal(await styleOf(card(page, tag), 'backgroundColor'), 'rgb(255, 248, 244)', tag);
}

async function allWork(page, presses) {
  for (const tag of TAGS) await worksAndIsStyled(page, tag, presses);
}

// These need a page for each element, because another element's script would change the result.
for (const tag of TAGS) {
  const [script, element] = [scriptFor(tag), elementFor(tag)];

  describe(`<${tag}> alone on a page that`, () => {
    it('has the two lines, with no other request', async (t) => {
      const requests = [];
      const before = (page) => page.on('request', (request) => requests.push(request.url()));
      const url = server.add(html(script + element));
      await worksAndIsStyled(await open(t, url, { before }), tag);
      assert.deepEqual(requests, [url, server.url(`${tag}.js`)]);
    });

    it('loads it twice, under Trusted Types', async (t) => {
      const headers = {
        'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html",
      };
      await worksAndIsStyled(await visit(t, script + script + element, headers), tag);
    });

    it('removes it in the middle of its work', async (t) => {
      const page = await visit(t, script);
      await page.evaluate(async (tag) => {
        const widget = document.body.appendChild(document.createElement(tag));
        Object.assign(widget, {
          variant: 'two-dice',
          coach: 'live',
          activity: 'policy',
          random: () => 0,
          computerDelay: 9999,
        });
        await widget.updateComplete;
        widget.roll?.();
        await widget.updateComplete;
        widget.remove();
        window.removed = new WeakRef(widget);
      }, tag);
      // A WeakRef that was just read holds on until the end of that task.
      const collected = async () => (
        await page.requestGC(),
        page.evaluate(() => !window.removed.deref())
      );
      let tries = 0;
      while (!(await collected())) assert.ok(++tries < 10, 'it is never collected');
    });
  });
}

describe('the game, the class and the lab on a page that', () => {
  it('loads them as modules', async (t) => {
    await allWork(await visit(t, scripts.replaceAll('src', 'type="module" src') + elements));
  });

  it('has RequireJS', async (t) => {
    const amd =
      '<script>define = Object.assign(() => { throw Error("AMD") }, { amd: {} }); exports = module = {}</script>';
    await allWork(await visit(t, amd + scripts + elements));
  });

  it('is opened from disk', async (t) => {
    const page = await open(t, pathToFileURL('test/pages/fixtures/from-disk.html').href);
    for (const tag of TAGS) {
      await use(page, tag);
      assert.doesNotMatch(await card(page, tag).innerText(), /Ã|â|Â/);
    }
  });

  it('declares windows-1252', async (t) => {
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    await allWork(await visit(t, scripts + elements, headers));
    for (const tag of TAGS)
      assert.ok(
        readFileSync(`dist/${tag}.js`).every((byte) => byte < 128),
        tag,
      );
  });

  it('allows nothing but its own scripts', async (t) => {
    const headers = { 'content-security-policy': "default-src 'none'; script-src 'self'" };
    const page = await open(t, server.add(`<!doctype html>${scripts}${elements}`, { headers }));
    await allWork(page);
    for (const tag of TAGS) {
      const styled = page.locator(`${tag}[style], ${tag} [style]`).first();
      assert.ok(await styled.evaluate((node) => node.style.length), tag);
    }
  });

  it('is a sandboxed frame', async (t) => {
    const inner = server.add(html(scripts + elements));
    const page = await visit(
      t,
      `<iframe sandbox="allow-scripts" width="800" height="700" src="${inner}"></iframe>`,
    );
    await allWork(page.frames()[1]);
  });

  it('shrinks the root font and resets everything', async (t) => {
    const resets =
      '<style>html { font-size: 62.5% } * { margin: 0; padding: 0; border: 0; box-sizing: border-box; line-height: 1 } button, div, p { all: unset }</style>';
    const sizes = [];
    for (const style of ['<style>body { margin: 0 }</style>', resets]) {
      const page = await visit(t, style + scripts + elements);
      sizes.push(await Promise.all(TAGS.map((tag) => card(page, tag).boundingBox())));
    }
    assert.deepEqual(sizes[1], sizes[0]);
  });

  for (const [scheme, background] of [
    ['normal', 'rgb(255, 248, 244)'],
    ['dark', 'rgb(36, 26, 32)'],
  ]) {
    it(`is dark, with color-scheme ${scheme}`, async (t) => {
      const page = await visit(
        t,
        `<style>html { background: #111; color: #eee; color-scheme: ${scheme} }</style>${scripts}${elements}`,
      );
      for (const tag of TAGS) {
        assert.equal(await styleOf(card(page, tag), 'backgroundColor'), background, tag);
        const lightness = Number(/[\d.]+/.exec(await styleOf(card(page, tag), 'color')));
        assert.equal(lightness > 50, scheme === 'dark', tag);
      }
    });
  }

  for (const layout of [
    'display: flex',
    'display: grid; grid-template-columns: auto 1fr',
    'float: left',
  ]) {
    it(`lays them out with ${layout}`, async (t) => {
      const rows = TAGS.map(
        (tag) => `<div style="clear: both; ${layout}">${elementFor(tag)}<p>Beside it</p></div>`,
      );
      const page = await visit(t, scripts + rows.join(''));
      for (const tag of TAGS) assert.ok((await card(page, tag).boundingBox()).width > 400, tag);
    });
  }

  it('puts them in a form', async (t) => {
    const page = await visit(
      t,
      `${scripts}<form><input name="own">${elements}<button>Send</button></form>`,
    );
    const address = page.url();
    for (const tag of TAGS) {
      await use(page, tag);
      for (const control of await page.locator(`${tag} button:visible`).all()) {
        if (await control.isVisible()) await control.press('Enter');
      }
    }
    assert.equal(page.url(), address);
    await button(page, 'Send').click();
    await page.waitForURL(`${address}?own=`);
  });

  it('moves them, then adopts them into another document', async (t) => {
    const page = await visit(
      t,
      `${scripts}${elements}<p></p><iframe width="800" height="700"></iframe>`,
    );
    const widgets = page.locator(TAGS.join());
    await allWork(page);
    await widgets.evaluateAll((all) => document.querySelector('p').append(...all));
    await allWork(page, 2);
    await widgets.evaluateAll((all) => window[0].document.body.append(...all));
    await allWork(page.frames()[1], 3);
  });

  it('sets properties before the scripts have loaded', async (t) => {
    const early = `<script>for (const widget of document.querySelectorAll('${TAGS}'))
      Object.assign(widget, { target: 42, faces: [1, 9] })</script>`;
    const page = await visit(t, elements + early + scripts);
    for (const tag of TAGS) {
      await sees(page.locator(tag), tag === 'pig-class' ? 'Round 1' : /first to 42/i);
      assert.equal(await page.locator(tag).getAttribute('faces'), '1,9', tag);
    }
  });

  it('is machine-translated', async (t) => {
    const page = await visit(t, scripts + elements);
    for (const tag of TAGS) {
      await use(page, tag);
      await page.locator(tag).evaluate(({ shadowRoot }) => {
        const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode())
          if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
        for (const text of texts)
          text.replaceWith(
            Object.assign(document.createElement('font'), { textContent: text.data }),
          );
      });
      await use(page, tag, 2);
    }
  });

  it('has shortcuts and fields of its own', async (t) => {
    const page = await visit(
      t,
      `<input autofocus onkeydown="window.last = event">${scripts}${elements}`,
    );
    await page.locator('body > input').focus();
    await page.locator(TAGS.join()).evaluateAll((widgets) => {
      for (const widget of widgets) {
        widget.target = 2;
        widget.roll?.(4);
        widget.newGame?.();
      }
    });
    await page.keyboard.type('r h ');
    assert.deepEqual(
      await page.evaluate(() => [document.activeElement.value, window.last.defaultPrevented]),
      ['r h ', false],
    );
  });

  it('has a screen reader', async (t) => {
    const page = await visit(t, scripts + elements);
    for (const tag of TAGS) {
      await use(page, tag);
      assert.equal(await page.locator(`${tag} [aria-live=polite]`).count(), 1, tag);
    }
    assert.equal(await page.locator('[disabled], [aria-live=assertive], [role=alert]').count(), 0);
  });

  it('is right to left', async (t) => {
    const page = await open(t, server.add(html(scripts + elements, 'dir="rtl"')));
    await allWork(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 1280);
  });
});

describe('<pig-dice>', () => {
  for (const root of ['dir="rtl"', 'lang="ar-EG"']) {
    it(`is mirrored under ${root}, with the score still in order`, async (t) => {
      const page = await open(
        t,
        server.add(
          html(
            '<script src="pig-dice.js"></script><script src="locales/ar.js"></script><pig-dice></pig-dice>',
            root,
          ),
        ),
      );
      await load(page, 4);
      await part(page, 'roll').click();
      assert.ok(
        (await part(page, 'roll').boundingBox()).x > (await part(page, 'hold').boundingBox()).x,
      );
      const lefts = await part(page, 'score').evaluate(({ firstChild }) =>
        [...firstChild.data].map((_, index) => {
          const range = new Range();
          range.setStart(firstChild, index);
          range.setEnd(firstChild, index + 1);
          return range.getBoundingClientRect().left;
        }),
      );
      assert.deepEqual(
        lefts,
        lefts.toSorted((a, b) => a - b),
      );
    });
  }

  it('takes a language whose script comes first', async (t) => {
    const page = await open(
      t,
      server.add(
        html(
          '<script src="locales/zh.js"></script><script src="pig-dice.js"></script><pig-dice lang="zh"></pig-dice>',
        ),
      ),
    );
    assert.equal(await part(page, 'roll').innerText(), '掷骰');
  });

  it('shows a win from another tab', async (t) => {
    const url = server.add(
      html('<script src="pig-dice.js"></script><pig-dice target="2"></pig-dice>'),
    );
    const first = await open(t, url);
    const second = await first.context().newPage();
    await second.goto(url);
    await load(second, 6);
    await button(second, 'Roll').click();
    await sees(first, 'Wins 1');
  });

  it('works by touch', async (t) => {
    const page = await open(t, server.url('embed.html'), {
      hasTouch: true,
      viewport: { width: 320, height: 640 },
    });
    await load(page, 4);
    await button(page, 'Roll').tap();
    await button(page, 'Hold').tap();
    await sees(page, 'You banked 4');
  });

  it('shares a page with the lab, under the Trusted Types policy that the manual gives', async (t) => {
    const headers = {
      'content-security-policy':
        "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'",
    };
    const page = await open(
      t,
      server.add(
        html(
          '<script src="pig-dice.js"></script><script src="pig-lab.js"></script><pig-dice></pig-dice><pig-lab></pig-lab>',
        ),
        { headers },
      ),
    );
    for (const tag of ['pig-dice', 'pig-lab']) await use(page, tag);
    assert.equal(await page.locator('[part=status]').count(), 2);
  });
});
