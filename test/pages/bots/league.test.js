import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { duel, holdAt } from '../../../dist/pig-engine.js';
import {
  BOTS,
  add,
  downloaded,
  leagueOf,
  openTab,
  result,
  rowsOf,
} from '../../support/bot-page.js';
import { BROKEN, holdingAt } from '../../support/bots.js';

describe('a teacher', () => {
  it('ranks thirty files, with the broken ones named and left out', async (t) => {
    const codes = [
      ...Array.from({ length: 27 }, (_, n) => holdingAt(5 + n)),
      ...[0, 2, 3].map((at) => BROKEN[at][0]),
    ];
    const page = await leagueOf(
      t,
      BOTS,
      Object.fromEntries(codes.map((code, n) => [`=pupil ${n}.js`, code])),
    );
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

  it('ranks a lone bot', async (t) => {
    const page = await leagueOf(t, BOTS, { 'Ada.js': holdingAt(20) });
    assert.match(await result(page, 'Run league'), /^1 ranked/);
    assert.deepEqual(await rowsOf(page, 'Ranking'), [
      ['1', 'Ada', '–', '50.00%', '45.43%', '46.01%'],
    ]);
  });

  it('is told who decides alike, and who has only a simulated score', async (t) => {
    const page = await leagueOf(t, BOTS, {
      'Ada.js': holdingAt(20),
      'Bo.js': "const bot = (p) => (p.turnTotal > 19 ? 'hold' : 'roll');",
      'Cy.js': holdingAt(21),
      'Di.js': holdingAt('Math.random() * 40'),
    });

    const said = await result(page, 'Run league');
    assert.match(said, /^3 ranked, 1 simulated, and 0 left out\. Di: It uses chance/);
    assert.match(said, /Ada, Bo: These decide alike/);
    const [[name, againstHold]] = await rowsOf(page, 'Simulated scores');
    assert.match(`${name} ${againstHold}`, /^Di \S+% \(\S+% to \S+%\)$/);
    assert.match((await downloaded(page, 'Download CSV')).text, /\n,Di,.*,Simulated,/);
  });

  it('has a pairing that never ends named, and the rest ranked', async (t) => {
    const page = await openTab(t, BOTS, 'Grade');
    await page.getByText('Rules:').click();
    await page.getByLabel('Game').selectOption('two-dice');
    await page.getByLabel('Target').fill('50');
    await page.getByLabel('Faces').fill('1,2');
    await add(page, { 'Ada.js': holdingAt(0), 'Bo.js': holdingAt(1), 'Cy.js': holdingAt(50) });
    await page.getByRole('tab', { name: 'League' }).click();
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

  it('keeps the ranking over a reload, and runs only a late student', async (t) => {
    const early = { 'Mia.js': holdingAt(5), 'Noah.js': holdingAt(15) };
    const page = await leagueOf(t, BOTS, early);
    await result(page, 'Run league');
    const ranking = await rowsOf(page, 'Ranking');
    await page.reload();
    assert.deepEqual(await rowsOf(page, 'Ranking'), ranking);
    await page.getByRole('tab', { name: 'Grade' }).click();
    await add(page, { 'Cy.js': holdingAt(20) });
    await page.getByRole('tab', { name: 'League' }).click();
    let sandboxes = 0;
    page.on('frameattached', () => sandboxes++);
    await result(page, 'Run league');
    const afresh = await leagueOf(t, BOTS, { ...early, 'Cy.js': holdingAt(20) });
    await result(afresh, 'Run league');
    assert.deepEqual(
      [sandboxes, await rowsOf(page, 'Pairings')],
      [1, await rowsOf(afresh, 'Pairings')],
    );
  });
});
