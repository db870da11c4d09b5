import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { duel, holdAt } from '../../../dist/pig-engine.js';
import { BOTS, downloaded, editor, result, rowsOf, score } from '../../support/bot-page.js';
import { BROKEN, confined, holdingAt, pythonHoldingAt } from '../../support/bots.js';
import { button, load, open, sees } from '../../support/browser.js';
import { click, secondTab, type } from '../../support/gestures.js';
import { serve } from '../../support/server.js';

describe('a student', () => {
  it('scores a bot exactly, sees its worst mistakes, plays it, and keeps the code', async (t) => {
    const page = await open(t, BOTS);
    assert.equal(page.frames().length, 1);
    assert.match(await result(page, 'Score'), /Keep pace.*Optimal play/);
    assert.match(await score(page, holdingAt(20)), /Hold at 20 53\.47% 46\.53% 50\.00%/);
    const costs = (
      await page.getByLabel('Mistakes', { exact: true }).locator('td:last-child').allInnerTexts()
    ).map(parseFloat);
    assert.ok(costs.length > 1);
    assert.deepEqual(
      costs,
      costs.toSorted((a, b) => b - a),
    );

    await load(page, 1, 6);
    await button(page, 'Roll').click();
    await sees(page, 'Your bot banked 24');
    await page.reload();
    assert.match(await editor(page).innerText(), /turnTotal < 20/);
  });

  it('changes the rules, and may count rolls', async (t) => {
    const page = await open(t, BOTS);
    await page.getByText('Rules:').click();
    await page.getByLabel('Game').selectOption('two-dice');
    await page.getByLabel('Target').fill('201');
    assert.match(await result(page, 'Score'), /1 to 200/);
    await page.getByLabel('Target').fill(' 40');
    const bot = ({ rolls }) => (rolls < 2 ? 'roll' : 'hold');
    const { first } = await duel(bot, holdAt(19), { variant: 'two-dice', target: 40 });
    assert.ok(
      (await score(page, `export const bot = ${bot}`)).includes(
        `Hold at 19 ${(100 * first).toFixed(2)}%`,
      ),
    );
  });

  it('is told what is wrong, and the page lives on', async (t) => {
    const page = await open(t, BOTS);
    for (const [code, complaint] of BROKEN) assert.match(await score(page, code), complaint);
    assert.match(
      await score(page, 'postMessage({ kind: "decided" }); const bot = 1'),
      /message of its own/,
    );
    assert.match(await score(page, holdingAt(20)), /50\.00%/);
    assert.equal(page.frames().length, 1);
  });

  it('has a reversed sign, a chain, a printed move and a wrong word named at their lines', async (t) => {
    const page = await open(t, BOTS);
    for (const [line, complaint] of [
      ["if (position.turnTotal => 20) return 'hold';", /Line 2: => makes a function/],
      ["if (0 <= position.turnTotal < 20) return 'hold';", /Line 2: JavaScript cannot chain/],
      ["return console.log('roll');", /Line 2: This prints the move/],
      ["if (position.rolls) return 'Hold';", /Line 2: It returned "Hold"/],
      ['return position.turnTotal < 20;', /Line 2: It returned true/],
      ["if (turnTotal) return 'hold';", /Line 2: .*function bot\(\{ turnTotal \}\)\.$/],
    ])
      assert.match(
        await score(page, `function bot(position) {\n${line}\nreturn 'roll';\n}`),
        complaint,
      );
  });

  it('sees first the mistakes that cost most over a game, and advice that adds up', async (t) => {
    const page = await open(t, BOTS);
    await result(page, 'Score');
    const [costliest] = await rowsOf(page, 'Mistakes');
    assert.deepEqual(costliest.slice(0, 5), ['0', '0', '15', 'Holds', '0.19']);
    const advice = await page.locator('section', { hasText: 'What to change' }).innerText();
    assert.match(advice, /With both scores under 30 you hold \d+ too soon, which costs/);
    const [total, ...shares] = [...advice.matchAll(/(\d+)\.(\d\d) percentage points/g)].map(
      ([, whole, hundredths]) => Number(whole + hundredths),
    );
    assert.equal(total, 1090);
    assert.equal(
      shares.reduce((sum, share) => sum + share),
      total,
    );
  });

  it('sees the last score beside the new one', async (t) => {
    const page = await open(t, BOTS);
    await score(page, holdingAt(20));
    await editor(page).fill(holdingAt(25));
    await sees(page, 'The code has changed since this score.');
    await result(page, 'Score');
    const last = await page.getByRole('table').filter({ hasText: 'Last score' }).innerText();
    assert.match(last, /Hold at 20\s+50\.00%\s+▲ \+1\.17 percentage points/);
  });

  it('still has the last score and their name after a reload, but no score under other rules', async (t) => {
    const page = await open(t, BOTS);
    const last = page.getByRole('table').filter({ hasText: 'Last score' });
    await score(page, holdingAt(20));
    await page.getByLabel('Your name').fill('Zoë');
    await page.reload();
    await score(page, holdingAt(25));
    assert.match(await last.innerText(), /Hold at 20\s+50\.00%\s+▲ \+1\.17 percentage points/);
    assert.equal((await downloaded(page, 'Save a file to hand in')).name, 'Zoë.js');

    await page.getByText('Rules:').click();
    await page.getByLabel('Target').fill('90');
    assert.match(await result(page, 'Score'), /^Your chance/);
    assert.equal(await last.count(), 0);
  });

  it('may export the bot in any usual way, log every position, and name globals freely', async (t) => {
    const page = await open(t, BOTS);
    const body = "{\n  return p.turnTotal < 20 ? 'roll' : 'hold';\n}";
    for (const code of [
      `function bot(p) ${body}\nexport default bot;`,
      `export default function (p) ${body}`,
      `module.exports = function bot(p) ${body}`,
      `function bot(p) ${body}\nmodule.exports = {\n  bot,\n}`,
      `var performance = 1;\nfunction bot(p) ${body.replace('return', 'console.log(p.turnTotal); console.info(p); return')}`,
    ])
      assert.match(await score(page, code), /^Your chance.*53\.47%/, code);
    assert.match(await page.getByLabel('What it printed').innerText(), /^2\n\{"score":0,/);
  });

  it('gets a simulated score, never an exact one, for a bot with chance or memory', async (t) => {
    const page = await open(t, BOTS);
    const counting = await score(
      page,
      "let n = 0; function bot(p) { if (p.rolls === 1) n = 0; return ++n >= 5 ? 'hold' : 'roll' }",
    );
    assert.match(counting, /^Simulated chance.*in the same way/);
    const [low, high] = /Hold at 20 (\S+)% to (\S+)%/.exec(counting).slice(1).map(Number);
    // It plays as holding after five rolls. Three times the interval makes a miss negligible.
    assert.ok(Math.abs((low + high) / 2 - 47.78) < 1.5 * (high - low), counting);

    const drawing = `const limit = 10 + Math.floor(Math.random() * 20);\n${holdingAt('limit')}`;
    assert.match(await score(page, drawing), /^Simulated chance.*It uses chance/);
    assert.equal(await page.getByText(/exact/i).filter({ visible: true }).count(), 0);
  });

  it('gets an exact score whatever chance no move depends on, and no higher one by tampering', async (t) => {
    const page = await open(t, BOTS);
    const ownTest =
      'let ones = 0;\nfor (let n = 0; n < 1e6; n++) ones += Math.random() < 1 / 6;\nconsole.log(ones);';
    assert.match(await score(page, `${ownTest}\n${holdingAt(20)}`), /^Your chance.*50\.00%/);
    const honest = holdingAt('19 + Math.random() * 2');
    const first = await score(page, honest);
    assert.match(first, /^Simulated/);
    const tampering =
      'Array.prototype.entries = function* () { for (let n = 0; n < 9; n++) yield [0, this[0]]; };';
    assert.equal(await score(page, `${tampering}\n${honest}`), first);
  });

  it('has names completed, a slip marked at its line, and the goals ticked', async (t) => {
    const page = await open(t, BOTS);
    await type(editor(page), 'function bot(position) {\nreturn position.turnT');
    await page.getByRole('option', { name: /turnTotal/ }).waitFor();
    // The list ignores keys for its first moment, so that quick typing is not caught by it.
    await page.waitForTimeout(150);
    await page.keyboard.press('Enter');
    await page.keyboard.type(" < limit ? 'roll' : 'hold';\n}");
    assert.match(await result(page, 'Score'), /^Line 2: ReferenceError: limit/);
    assert.match(await page.locator('.cm-line.faulty').innerText(), /position\.turnTotal < limit/);
    await score(page, holdingAt(25));
    await sees(page, 'Goals: 60 out of 100');
    assert.equal(await page.getByRole('img', { name: 'Met', exact: true }).count(), 3);
  });

  it('has no score on show under rules that another tab changed', async (t) => {
    const page = await open(t, BOTS);
    await score(page, holdingAt(20));
    const other = await secondTab(page);
    await click(other.getByText('Rules:'));
    await type(other.getByLabel('Target'), '50');
    await sees(page, 'Press Score to run your bot');
  });

  it('is sent to the page with Python', async (t) => {
    const page = await open(t, BOTS);
    assert.match(await score(page, pythonHoldingAt(20)), /Python, which needs bots-python\.html/);
  });

  it('saves a file to hand in, under their name', async (t) => {
    const page = await open(t, BOTS);
    await editor(page).fill(holdingAt(21));
    await button(page, 'Save a file to hand in').click();
    await sees(page, 'Type your name first');
    await page.getByLabel('Your name').fill(' Zoë / Okafor ');
    assert.deepEqual(await downloaded(page, 'Save a file to hand in'), {
      name: 'Zoë Okafor.js',
      text: holdingAt(21),
    });
  });

  it('finds the manual and its assignment in the page', async (t) => {
    const page = await open(t, BOTS);
    await page.getByRole('link', { name: 'How to write a bot' }).click();
    await page.getByRole('heading', { name: 'An assignment' }).waitFor();
  });

  it('can leave the editor by keyboard', async (t) => {
    const page = await open(t, BOTS);
    await editor(page).press('Tab');
    assert.ok(await button(page, 'Score').evaluate((node) => node.matches(':focus')));
  });
});

describe('the sandbox', () => {
  it('lets a bot reach nothing', async (t) => {
    const server = await serve('dist');
    const page = await open(t, BOTS, { mayComplain: /Content Security Policy/ });
    assert.match(await score(page, confined(server.url('pig-dice.js'))), /53\.47%/);
    assert.deepEqual(server.requests, []);
  });

  it('says so where no worker can start', async (t) => {
    const headers = { 'content-security-policy': "worker-src 'none'" };
    const address = (await serve('dist')).add(readFileSync('dist/bots.html'), { headers });
    const page = await open(t, address, { mayComplain: /Content Security Policy/ });
    assert.match(await result(page, 'Score'), /no bot was run/);
  });
});

it('bots.html is under 1.3 MB, with its seven languages', () => {
  assert.ok(readFileSync('dist/bots.html').length < 1_300_000);
});

it('CodeMirror is in no other bundle', () => {
  for (const name of ['pig-dice.js', 'pig-class.js', 'pig-lab.js', 'embed.html', 'lab.html']) {
    assert.doesNotMatch(readFileSync(`dist/${name}`, 'utf8'), /cm-editor/);
  }
});

it('speaks each language, with the frame around it, and keeps the choice and the code', async (t) => {
  const site = await serve('demo/dist');
  const page = await open(t, site.url('bots.html?lang=es'), {
    viewport: { width: 360, height: 640 },
  });
  await button(page, 'Evaluar').click();
  for (const text of ['Qué cambiar', 'Guardar en 20', 'Descargas']) await sees(page, text);
  await type(page.locator('.cm-content'), "function bot() { return 'go'; }");
  await button(page, 'Evaluar').click();
  await sees(page, /Línea 1: Devolvió/);
  await type(page.locator('.cm-content'), "const bot = (p) => p.turntotal || 'go';");
  await button(page, 'Evaluar').click();
  await sees(page, 'Línea 1: Una posición no tiene turntotal. ¿Querías decir turnTotal?');
  for (const lang of ['fr', 'de', 'pt', 'zh', 'ar']) {
    await page.locator('[name=lang]').selectOption(lang);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const text = await page.locator('bot-workbench .card').first().innerText();
      assert.doesNotMatch(
        text.split('import ')[0],
        /undefined|NaN|Goals|Grade the|Run league|Press /,
        lang,
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, lang);
    }
  }
  await page.reload();
  await page.getByRole('tab').first().click();
  await sees(page, "p.turntotal || 'go'");
  assert.deepEqual(await page.evaluate(() => [document.dir, document.documentElement.lang]), [
    'rtl',
    'ar',
  ]);
});
