import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import {
  BOTS_PYTHON,
  add,
  gradeOf,
  downloaded,
  editor,
  openTab,
  result,
  rowsOf,
  score,
} from '../../support/bot-page.js';
import { holdingAt, pythonHoldingAt } from '../../support/bots.js';
import { button, open, sees } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const ENDLESS = 'def bot():\n    while True:\n        pass';

const WHOLE_FILE = `"""My Pig bot."""
import math
from dataclasses import dataclass
from typing import Literal


@dataclass
class Plan:
    limit: int = 20


def is_short(total: int) -> bool:
    return total < math.floor(Plan().limit)


def bot(position) -> Literal["roll", "hold"]:
    print("at", position.turn_total)
    return "roll" if is_short(position.turn_total) else "hold"


if __name__ == "__main__":
    print(bot(input("Position? ")))
`;

it("scores a student's whole file from disk, with no request, and saves it as Python", async (t) => {
  const requests = [];
  const before = (page) => page.context().on('request', (request) => requests.push(request.url()));
  const page = await open(t, BOTS_PYTHON, { before });
  assert.match(await editor(page).innerText(), /def bot\(turn_total\)/);
  assert.match(await score(page, WHOLE_FILE), /Hold at 20 53\.47% 46\.53% 50\.00%/);
  assert.match(await page.getByLabel('What it printed').innerText(), /^at 2\nat 3\n/);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('blob:')),
    [BOTS_PYTHON],
  );
  await page.getByLabel('Your name').fill('Ada');
  assert.deepEqual(await downloaded(page, 'Save a file to hand in'), {
    name: 'Ada.py',
    text: WHOLE_FILE,
  });
});

it('shows a line that has no end, and gives a bot that uses chance one score', async (t) => {
  const page = await open(t, BOTS_PYTHON);
  await score(page, `print('ready', end=' ')\n${pythonHoldingAt(20)}`);
  assert.match(await page.getByLabel('What it printed').innerText(), /^ready/);
  const code = `import random, time\n${pythonHoldingAt('random.randint(15, 25) + time.time() % 2')}`;
  const first = await score(page, code);
  assert.match(first, /^Simulated.*10,000 games/);
  assert.equal(await score(page, `${code}\n# Again`), first);
});

it('indents as a beginner types', async (t) => {
  const page = await open(t, BOTS_PYTHON);
  await editor(page).clear();
  await page.keyboard.type(
    "def bot(turn_total):\nif turn_total < 20:\nreturn 'roll'\nelse:\nreturn 'hold'",
  );
  assert.match(await result(page, 'Score'), /53\.47%/);
});

it("the manual's assignment can be done, step by step", async (t) => {
  const page = await open(t, BOTS_PYTHON);
  async function meansOf(limit) {
    const said = await score(page, pythonHoldingAt(limit));
    return [...said.matchAll(/\S+% \S+% (\S+)%/g)].map(([, mean]) => Number(mean));
  }
  assert.equal((await meansOf(20))[0], 50);
  assert.ok((await meansOf(25))[0] > 51);
  assert.ok((await meansOf('100 if opponent_score >= 70 else 20'))[0] > 54);
  const last =
    '100 if max(score, opponent_score) >= 75 or score + opponent_score >= 120 else 20 + (opponent_score - score) / 8';
  assert.ok((await meansOf(last))[1] > 50);
  await score(page, readFileSync('docs/examples/answer.py', 'utf8'));
  await sees(page, 'Goals: 100 out of 100');
});

it('ranks Python with JavaScript, each in a new interpreter, and names what is wrong', async (t) => {
  const page = await openTab(t, BOTS_PYTHON, 'Grade');
  const sound = pythonHoldingAt(20);
  const broken = {
    colon: [sound.replace(':', ''), /^Line 1: SyntaxError: expected ':'/],
    helper: [
      'def ratio(n):\n    return 1 / (n - 7)\ndef bot(turn_total):\n    return ratio(turn_total) and "roll"',
      /^Line 2: ZeroDivisionError.*turn_total=7/,
    ],
    silent: ['def bot():\n    pass', /^Line 1: bot ended without a return at/],
    quotes: ['def bot():\n    return ‘roll’', /^Line 2: ‘ is a curly quote/],
    camel: [
      'def bot(turnTotal):\n    pass',
      /^Line 1: bot has no parameter called turnTotal\. Did you mean turn_total\?/,
    ],
    whole: ['def bot(n):\n    return n < 20', /^Line 2: This parameter is the whole position/],
    bare: ['def bot():\n    return roll', /^Line 2: NameError.* Did you mean 'roll', in quotes\?$/],
    index: [
      'def bot(p):\n    return p["score"]',
      /^Line 2: TypeError.* Read a position with a dot/,
    ],
    unnamed: ['def bot():\n    return score', /^Line 2: score is not a parameter here/],
    lower: [
      'def bot():\n    while true:\n        return "roll"',
      /^Line 2: NameError.*Did you mean: 'True'\?$/,
    ],
    typo: [
      'def bot(turn_total):\n    return turn_totl',
      /^Line 2: NameError.*Did you mean: 'turn_total'\?$/,
    ],
    field: [
      'def bot(position):\n    return position.turntotal',
      /^Line 2: AttributeError.*Did you mean: 'turn_total'\?$/,
    ],
    deep: ['def bot(score):\n    return bot(score)', /^Line 2: A function calls itself/],
    cached: [
      'import functools\n@functools.cache\ndef f(n):\n    return f(n + 1)\ndef bot():\n    return f(0)',
      /A function calls itself/,
    ],
    asks: [`name = input()\n${sound}`, /^Line 1: input\(\) has nobody to answer it/],
    reads: [`import sys\nsys.stdin.readline()\n${sound}`, /^Line 2: input\(\) has nobody/],
    numpy: [`import numpy\n${sound}`, /^Line 1: numpy is not here/],
    turtle: [`import turtle\n${sound}`, /^Line 1: turtle is not in this Python/],
    operator: [sound.replace('<', '=<'), /^Line 2: Write <= in place of =</],
    loop: [ENDLESS, /endless loop/],
  };
  await add(page, {
    'Ada.py': `import math\nmath.limit = 25\n${pythonHoldingAt('math.limit')}`,
    'Bo.py': `import math, random\nprint(random.random(), end=' ')\n${pythonHoldingAt("getattr(math, 'limit', 20)")}`,
    'Cy.js': holdingAt(20),
    'Di.py': `import random\n${pythonHoldingAt('random.randint(10, 30)')}`,
    ...Object.fromEntries(Object.entries(broken).map(([name, [code]]) => [`${name}.py`, code])),
  });
  await page.getByRole('tab', { name: 'League' }).click();
  const said = await result(page, 'Run league');
  assert.match(
    said,
    /^3 ranked, 1 simulated, and 20 left out.*Di: It uses chance.*Bo, Cy: These decide alike/,
  );
  const lines = await page.getByRole('status').getByRole('listitem').allInnerTexts();
  for (const [name, [, complaint]] of Object.entries(broken))
    assert.match(
      lines.find((line) => line.startsWith(`${name}: `)).slice(name.length + 2),
      complaint,
    );
  assert.deepEqual((await rowsOf(page, 'Ranking'))[0].slice(0, 4), [
    '1',
    'Ada',
    '51.17%',
    '51.17%',
  ]);
});

it('lets a Python bot reach nothing', async (t) => {
  const server = await serve('dist');
  const page = await open(t, BOTS_PYTHON, { mayComplain: /Content Security Policy/ });
  const code = `import js
request = js.XMLHttpRequest.new()
request.open('GET', '${server.url('pig-dice.js')}', False)
request.send()
${pythonHoldingAt(20)}`;
  assert.match(await score(page, code), /^Line 4: .*NetworkError/);
  assert.deepEqual(server.requests, []);
});

it('says so where WebAssembly cannot run, and still scores JavaScript', async (t) => {
  const headers = { 'content-security-policy': "script-src 'unsafe-inline' blob:" };
  const address = (await serve('dist')).add(readFileSync('dist/bots-python.html'), { headers });
  const page = await open(t, address, { mayComplain: /Content Security Policy/ });
  assert.match(await result(page, 'Score'), /^Python would not start, as this browser is too old/);
  assert.match(await score(page, holdingAt(20)), /53\.47%/);
});

it('shows how far a league is, and stops it', async (t) => {
  const page = await openTab(t, BOTS_PYTHON, 'Grade');
  await add(page, { 'Ada.js': holdingAt(20), 'Bo.py': ENDLESS, 'Cy.py': `${ENDLESS}\n` });
  await button(page, 'Grade the class').click();
  await sees(page, 'Goals met: 2 of 5');
  assert.equal(await result(page, 'Stop'), 'Stopped.');
  assert.deepEqual(
    [await gradeOf(page, 'Ada').inputValue(), await gradeOf(page, 'Bo').inputValue()],
    ['40', ''],
  );
});
