import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { duel, holdAt } from '../../../dist/pig-engine.js';
import {
  BOTS,
  choose,
  downloaded,
  openTab,
  result,
  rowsOf,
  status,
  zipOf,
} from '../../support/bot-page.js';
import { BROKEN, holdingAt, pythonHoldingAt } from '../../support/bots.js';
import { button, sees } from '../../support/browser.js';

const openLeague = (t) => openTab(t, BOTS, 'League');
const entrants = (page) => page.locator('.entrant bdi').allInnerTexts();

describe('a teacher', () => {
  it('ranks thirty files, with the broken ones named and left out', async (t) => {
    const page = await openLeague(t);
    const codes = [
      ...Array.from({ length: 27 }, (_, n) => holdingAt(5 + n)),
      ...[0, 2, 3].map((at) => BROKEN[at][0]),
    ];
    await choose(page, Object.fromEntries(codes.map((code, n) => [`=pupil ${n}.js`, code])));
    await sees(page, '30 added');
    assert.match(
      await result(page, 'Run league'),
      /^27 ranked, and 3 left out\. =pupil 27: Line 2.*=pupil 29: It gave no answer/,
    );

    const [heading, winner] = (await downloaded(page, 'Download CSV')).text
      .split('\n')
      .map((row) => row.split(','));
    assert.deepEqual(winner.slice(0, 2), ['1', "'=pupil 20"]);
    const { first, second } = await duel(holdAt(25), holdAt(20));
    for (const column of ['Against =pupil 15', 'Fixed rival: Hold at 20'])
      assert.ok(Math.abs(winner[heading.indexOf(column)] - (first + second) / 2) < 1e-8, column);
  });

  it('pastes several, and is told when they run together', async (t) => {
    const page = await openLeague(t);
    await page.locator('textarea').fill(`${holdingAt(5)}\n${holdingAt(20)}`);
    assert.match(await result(page, 'Add'), /more than one bot/);
    await page
      .locator('textarea')
      .fill(`// bot: Ada\n${holdingAt(5)}\n\n//BOT:Ada\n${holdingAt(20)}`);
    await button(page, 'Add').click();
    await result(page, 'Run league');
    assert.deepEqual(await page.getByLabel('Ranking').locator('tbody th').allInnerTexts(), [
      'Ada (2)',
      'Ada (1)',
    ]);
  });

  it('still has pasted code after a reload, in that tab alone, until it is added', async (t) => {
    const page = await openLeague(t);
    const pastedOnVisit = async (tab) => {
      await tab.goto(BOTS);
      await tab.getByRole('tab', { name: 'League' }).click();
      return tab.locator('textarea').inputValue();
    };
    const code = `// bot: Ada\n${holdingAt(20)}`;
    await page.locator('textarea').fill(code);
    assert.equal(await pastedOnVisit(page), code);
    assert.equal(await pastedOnVisit(await page.context().newPage()), '');
    await button(page, 'Add').click();
    assert.deepEqual([await pastedOnVisit(page), await entrants(page)], ['', ['Ada']]);
  });

  it('runs code that was pasted and not added, and gets a mark for a lone bot', async (t) => {
    const page = await openLeague(t);
    await page.locator('textarea').fill(`// bot: Ada\n${holdingAt(20)}`);
    assert.match(await result(page, 'Run league'), /^1 ranked/);
    assert.deepEqual(await rowsOf(page, 'Ranking'), [
      ['1', 'Ada', '–', '50.00%', '45.43%', '46.01%'],
    ]);
  });

  it('is told who decides alike, and who has only a simulated score', async (t) => {
    const page = await openLeague(t);
    await choose(page, {
      'Ada.js': holdingAt(20),
      'Bo.js': "const bot = (p) => (p.turnTotal > 19 ? 'hold' : 'roll');",
      'Cy.js': holdingAt(21),
      'Di.js': holdingAt('Math.random() * 40'),
    });
    await sees(page, '4 added');
    const said = await result(page, 'Run league');
    assert.match(said, /^3 ranked, 1 simulated, and 0 left out\. Di: It uses chance/);
    assert.match(said, /Ada, Bo: These decide alike/);
    const [[name, againstHold]] = await rowsOf(page, 'Simulated scores');
    assert.match(`${name} ${againstHold}`, /^Di \S+% \(\S+% to \S+%\)$/);
    assert.match((await downloaded(page, 'Download CSV')).text, /\n,Di,.*,Simulated,/);
  });

  it('has a pairing that never ends named, and the rest ranked', async (t) => {
    const page = await openLeague(t);
    await page.getByText('Rules:').click();
    await page.getByLabel('Game').selectOption('two-dice');
    await page.getByLabel('Target').fill('50');
    await page.getByLabel('Faces').fill('1,2');
    await choose(page, { 'Ada.js': holdingAt(0), 'Bo.js': holdingAt(1), 'Cy.js': holdingAt(50) });
    await sees(page, '3 added');
    assert.match(
      await result(page, 'Run league'),
      /^3 ranked.*Ada against Bo: Their games almost never end/,
    );
    const ranking = await rowsOf(page, 'Ranking');
    assert.deepEqual(
      ranking.map((row) => row.slice(0, 2).join(' ')),
      ['1 Ada', '1 Bo', '3 Cy'],
    );
  });

  it('keeps the ranking over a reload, until a corrected file replaces one', async (t) => {
    const page = await openLeague(t);
    await choose(page, { 'Mia.js': holdingAt(5), 'Noah.js': holdingAt(15) });
    await sees(page, '2 added');
    await result(page, 'Run league');
    const ranking = await rowsOf(page, 'Ranking');
    await page.reload();
    await page.getByRole('tab', { name: 'League' }).click();
    assert.deepEqual(await rowsOf(page, 'Ranking'), ranking);

    await choose(page, { 'mia (1).js': holdingAt(20) });
    await sees(page, 'Replaced: Mia.');
    assert.deepEqual(await entrants(page), ['mia', 'Noah']);
    assert.deepEqual(await rowsOf(page, 'Ranking'), []);
    await button(page, 'Undo').click();
    assert.deepEqual(await rowsOf(page, 'Ranking'), ranking);
    await button(page, 'Mia').click();
    assert.equal(await page.getByLabel('The code of Mia').innerText(), holdingAt(5));
  });

  it('is asked before Remove all, and can undo it', async (t) => {
    const page = await openLeague(t);
    await choose(page, { 'Mia.js': holdingAt(5), 'Noah.py': pythonHoldingAt(15) });
    await sees(page, '2 added');
    await button(page, 'Remove all').click();
    await button(page, 'Yes').click();
    await sees(page, '0 added');
    await button(page, 'Undo').click();
    assert.deepEqual(await entrants(page), ['Mia', 'Noah']);
  });
});

describe('a zip', () => {
  const code = holdingAt(20);
  for (const [kind, paths, names] of [
    [
      'Moodle',
      ['Ada King_101_assignsubmission_file_/bot.js', 'Zoë Li_102_assignsubmission_file_pig.py'],
      ['Ada King', 'Zoë Li'],
    ],
    [
      'Moodle, with two of one name',
      ['Al Li_1_assignsubmission_file/bot.js', 'Al Li_2_assignsubmission_file/bot.js'],
      ['Al Li #1', 'Al Li #2'],
    ],
    ['Canvas', ['kingada_11_901_bot.js', 'libo_LATE_12_902_bot-1.js'], ['kingada', 'libo']],
    [
      'Blackboard',
      ['j_li', 'k_li'].map((user) => `Pig_${user}_attempt_2026-03-01-10-00-00_bot.js`),
      ['j_li', 'k_li'],
    ],
    ['Google', ['bot - Ada Okafor.js', 'Bo Li - pig.py'], ['Ada Okafor', 'Bo Li']],
    ['a Moodle team', ['Default group_assignsubmission_file/bot.js'], ['Default group']],
    [
      'students who all chose one name',
      ['pig.js', 'pig(1).js', 'pig(2).js'],
      ['pig', 'pig(1)', 'pig(2)'],
    ],
    ['two sections', ['A/ada/bot.js', 'B/cy/bot.js'], ['A / ada', 'B / cy']],
    ['one student', ['pig/bot.js'], ['all']],
    ['Brightspace', ['12-34 - Ada King - Mar 1, 2026 1000 AM - bot.js'], ['Ada King']],
    ['a folder of folders', ['class/Ada/bot.js', 'class/Bo/src/bot.js'], ['Ada', 'Bo']],
    ['a Mac', ['all/Ada.js', 'all/Bo.js', 'all/.DS_Store', '__MACOSX/all/._Ada.js'], ['Ada', 'Bo']],
  ]) {
    it(`from ${kind} names each bot after its student`, async (t) => {
      const page = await openLeague(t);
      const files = Object.fromEntries(paths.map((path) => [path, code]));
      await choose(page, { 'all.zip': zipOf(files) });
      await sees(page, `${names.length} added`);
      assert.deepEqual(await entrants(page), names);
    });
  }

  it("reads a student's own zip within it, and has a row for one who sent no code", async (t) => {
    const page = await openLeague(t);
    const files = {
      'Ada/pig.zip': zipOf({ 'bot.js': code, 'README.txt': 'My function bot holds at 20.' }),
      'Bo/bot.docx': 'x',
      'Cy/pig.zip': 'damaged',
    };
    await choose(page, { 'all.zip': zipOf(files) });
    await sees(page, '3 added');
    assert.match(await result(page, 'Run league'), /^1 ranked, and 2 left out/);
    const { text } = await downloaded(page, 'Download CSV');
    assert.match(text, /\n1,Ada,[^]*\n,Bo,Left out: This file is a document/);
  });

  it("replaces all of a student's earlier files, and never a namesake's", async (t) => {
    const page = await openLeague(t);
    const moodle = (id, file) => `Sam Wu_${id}_assignsubmission_file/${file}`;
    await choose(page, {
      'a.zip': zipOf({ [moodle(9, 'a.js')]: code, [moodle(9, 'b.js')]: code }),
    });
    await sees(page, '1 added');
    await choose(page, { 'b.zip': zipOf({ [moodle(77, 'bot.js')]: holdingAt(5) }) });
    await sees(page, '2 added');
    await choose(page, { 'c.zip': zipOf({ [moodle(9, 'bot.js')]: holdingAt(6) }) });
    await sees(page, 'Replaced: Sam Wu.');
    assert.deepEqual(await entrants(page), ['Sam Wu #9', 'Sam Wu #77']);
  });

  it('that is too full or damaged is refused, and the league is kept', async (t) => {
    const page = await openLeague(t);
    await choose(page, { 'Ada.js': code });
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`${n}.js`, code]));
    for (const [zip, refusal] of [
      [zipOf(many), 'A league takes up to 100 students, so none of these was added'],
      [zipOf(many).subarray(0, 500), 'all.zip could not be read, so nothing was added'],
    ]) {
      await choose(page, { 'all.zip': zip });
      await sees(page, refusal);
      assert.equal(await status(page), `${refusal}.`);
      assert.deepEqual(await entrants(page), ['Ada']);
    }
  });
});
