import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { button, open, sees } from '../support/browser.js';
import { launch, scormPage, suitsDarkPhone } from '../support/lms.js';
import { handIn, takeActivity } from '../support/pupil.js';
import { serve } from '../support/server.js';

const server = await serve('dist');
const lessonWith = (query) => scormPage('pig-lab', query);
const reportIn = (sco) => sco.locator('pig-lab').evaluate((lab) => lab.report);

describe('the lesson in an LMS', () => {
  it('goes from the zip to the grade, over two visits', async (t) => {
    const first = await launch(t, server, lessonWith());
    for (const sentence of ['One', '"Two" <b>']) await takeActivity(first.sco, sentence);
    const before = await reportIn(first.sco);
    assert.equal((await first.stored()).core.lesson_status, 'incomplete');

    const { sco, stored, calls, host } = await first.comeBack();
    assert.deepEqual(await reportIn(sco), before);
    await sco.getByRole('tab', { name: 'Turn' }).click();
    for (const sentence of ['3', '4', '5']) await takeActivity(sco, sentence);
    assert.equal((await stored()).core.lesson_status, 'incomplete');
    await handIn(sco);
    const { score, activities } = await reportIn(sco);
    const { core, interactions } = await stored();
    assert.deepEqual([core.lesson_status, core.score.raw], ['completed', String(score)]);
    assert.deepEqual(
      Object.values(interactions)
        .slice(0, 15)
        .map(({ id, result }) => `${id} ${result}`),
      activities.flatMap(({ name, check }) => [
        `${name}-prediction neutral`,
        `${name}-check ${check === 'right' ? 'correct' : check}`,
        `${name}-sentence neutral`,
      ]),
    );
    assert.doesNotMatch(await sco.getByRole('status').first().innerText(), /not saved/);
    assert.ok((await calls()).every(([, , value = '']) => value.length <= 4096));
    assert.deepEqual(
      [
        await button(sco, 'Start as a new pupil').count(),
        await host.evaluate(() => localStorage.length),
      ],
      [0, 0],
    );
  });

  it('writes nothing from an idle visit over the work of another', async (t) => {
    const idle = await launch(t, server, lessonWith());
    await button(idle.sco, 'Save my prediction').waitFor();
    const busy = await idle.alongside();
    for (const sentence of ['One', 'Two']) await takeActivity(busy.sco, sentence);
    await idle.sco.getByRole('tab', { name: 'Duel' }).click();
    for (const { sco } of [busy, idle]) await sco.goto('about:blank');
    const { suspend_data } = await busy.both();
    await sees((await launch(t, server, lessonWith(), { suspend_data })).sco, 'Done: 2 of 5');
  });

  it('writes nothing from a visit that did some work and was left open until the next day', async (t) => {
    const school = await launch(t, server, lessonWith());
    await takeActivity(school.sco, 'One');
    const home = await school.alongside();
    await home.sco.getByRole('tab', { name: 'Risk' }).click();
    for (const sentence of ['Two', 'Three']) await takeActivity(home.sco, sentence);
    await home.sco.goto('about:blank');
    await school.host.clock.setSystemTime(Date.now() + 24 * 3_600_000);
    await school.sco.goto('about:blank');
    const { suspend_data } = await home.both();
    await sees((await launch(t, server, lessonWith(), { suspend_data })).sco, 'Done: 3 of 5');
  });

  it('writes nothing from a visit that was left, and opens again at one press with what was unsaved', async (t) => {
    const { host, sco, stored, calls } = await launch(t, server, lessonWith(), {
      core: { student_id: '7' },
    });
    await host.clock.install();
    await host.evaluate(() => (window.failing = ['Commit']));
    await takeActivity(sco, 'One');
    await host.clock.fastForward(4 * 60_000);
    await sees(sco, 'You have been away');
    await host.evaluate(() => Object.assign(window, { failing: [], calls: [] }));
    await host.clock.fastForward(60_000);
    await sco.evaluate(() =>
      ['online', 'pagehide'].forEach((type) => dispatchEvent(new Event(type))),
    );
    assert.deepEqual(await calls(), []);
    await Promise.all([
      host.waitForEvent('load'),
      sco.getByRole('button', { name: 'Carry on' }).click(),
    ]);
    await sees(host.frames()[2], 'Done: 1 of 5');
    assert.match((await stored()).suspend_data, /One/);
  });

  it('does not send its work again when it is closed two minutes after its last save', async (t) => {
    const { host, sco, calls } = await launch(t, server, lessonWith());
    await host.clock.install();
    await takeActivity(sco, 'One');
    await host.clock.runFor(2 * 60_000);
    await host.evaluate(() => (window.calls = []));
    await sco.goto('about:blank');
    assert.doesNotMatch(String(await calls()), /suspend_data|score/);
  });

  it('sends work again a minute after a commit that was lost in silence', async (t) => {
    const { host, sco, stored } = await launch(t, server, lessonWith());
    await host.clock.install();
    await host.evaluate(() => (window.offline = true));
    await takeActivity(sco, 'One');
    await host.evaluate(() => (window.offline = false));
    await host.clock.fastForward(60_000);
    const { suspend_data } = await stored();
    await sees((await launch(t, server, lessonWith(), { suspend_data })).sco, 'Done: 1 of 5');
  });

  it("gives each question one column, and reaches the summary through the LMS's export", async (t) => {
    const rows = [];
    for (const [student_name, order] of [
      ['Okafor, Ada', ['Dice', 'Risk']],
      ["O'Neil, Ben", ['Risk', 'Dice']],
    ]) {
      const { sco, stored } = await launch(t, server, lessonWith('activity=dice,risk'), {
        core: { student_name },
      });
      for (const name of order) {
        await sco.getByRole('tab', { name }).click();
        await takeActivity(sco, `About ${name}`);
      }
      await handIn(sco);
      const all = Object.values((await stored()).interactions);
      assert.deepEqual(
        [all[2].student_response, all[5].student_response],
        ['About Dice', 'About Risk'],
      );
      rows.push([
        student_name,
        ...all.flatMap(({ id, student_response, result }) => [id, student_response, result]),
      ]);
    }
    const sheet = [
      ['Name', 'Question 0', 'Response 0', 'Result 0'],
      ...rows,
      ['Absent Abe', ''],
    ].map((row) => row.map((cell) => `"${cell}"`).join('\t'));
    const summary = await open(t, server.url('summary.html'));
    await summary.locator('[type=file]').setInputFiles({
      name: 'export.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(sheet.join('\n')),
    });
    await sees(
      summary,
      /Reports found: 2\. New reports: 2\.\s+Rows with no report: 1 \(Absent Abe\)\.$/,
    );
    assert.deepEqual(
      await summary.getByRole('table', { name: 'Pupils' }).locator('tbody th').allInnerTexts(),
      ['Ada Okafor', "Ben O'Neil"],
    );
  });

  it('shows the teacher each choice and sentence as text, and says when it is locked', async (t) => {
    const visit = await launch(
      t,
      server,
      lessonWith('activity=risk'),
      {},
      'refusing = /correct_responses/',
    );
    const sentence = 'النرد لا يتذكر '.repeat(20).trim();
    await takeActivity(visit.sco, sentence, { predictions: [12, 19] });
    await button(visit.sco, 'Hand in').click();
    await sees(visit.sco, 'may lock your work');
    await button(visit.sco, 'Yes').click();
    await sees(visit.sco, 'Handed in.');
    const responses = Object.values((await visit.stored()).interactions)
      .filter(({ id }) => !id.startsWith('report'))
      .map((one) => one.student_response);
    const [{ chosen, checkQuestion }] = (await reportIn(visit.sco)).activities;
    assert.match(responses[0], /^12 → 19 \(With nothing banked/);
    assert.equal(responses[1], `${chosen} (${checkQuestion})`);
    assert.equal(responses.slice(2).join(''), sentence);
    assert.ok(responses.every(({ length }) => length <= 255));
    assert.doesNotMatch(await visit.sco.locator('.banner').innerText(), /not saved/);
    await sees((await visit.comeBack()).sco, 'start a new attempt');
  });

  it('tells a pupil who was signed out how to keep their work', async (t) => {
    const { sco, host } = await launch(t, server, lessonWith('activity=risk'));
    await host.evaluate(() => window.failing.push('Commit'));
    await takeActivity(sco, 'Stop');
    await sees(sco, /signed out.*Download CSV/);
  });

  it('leaves the attempt open after a preview', async (t) => {
    const visit = await launch(t, server, lessonWith(), { core: { lesson_mode: 'browse' } });
    await sees(visit.sco, 'Nothing is recorded');
    await visit.sco.goto('about:blank');
    const { lesson_status, score } = (await visit.stored()).core;
    assert.deepEqual([lesson_status, score?.raw], ['browsed', undefined]);
  });

  it('is light on a dark device, with a banner of one line at 360 px', async (t) => {
    await suitsDarkPhone(await launch(t, server, lessonWith()));
  });

  it('opens suspend data of version 2 whole', async (t) => {
    const cmi = { suspend_data: readFileSync('test/fixtures/scorm-lesson-v2.json', 'utf8') };
    const { sco, stored } = await launch(t, server, lessonWith('activity=risk,dice'), cmi);
    const [{ firstPrediction, prediction, conclusion }] = (await reportIn(sco)).activities;
    assert.deepEqual([firstPrediction, prediction, conclusion], ['12', '19', 'Stop at 20.']);
    assert.equal((await stored()).core.lesson_status, 'completed');
  });

  it('shortens a long sentence before anything else, and says so', async (t) => {
    const visit = await launch(t, server, lessonWith('activity=risk'));
    await takeActivity(visit.sco, '猪"'.repeat(3000));
    await sees(visit.sco, 'only the start of each');
    const [{ conclusion, answer }] = (await reportIn((await visit.comeBack()).sco)).activities;
    assert.deepEqual([answer, conclusion.length > 500 && conclusion.length < 6000], ['20', true]);
  });

  it('keeps earlier work when the LMS can be read only later', async (t) => {
    const cmi = { suspend_data: readFileSync('test/fixtures/scorm-lesson-v1.json', 'utf8') };
    const page = lessonWith('activity=dice,risk&seed=a');
    const { host, sco, stored } = await launch(t, server, page, cmi, 'failing.push("GetValue")');
    await host.evaluate(() => window.failing.pop());
    await takeActivity(sco, 'Never due');
    assert.equal((await reportIn(sco)).activities[1].conclusion, 'Stop at 20.');
    assert.equal((await stored()).core.lesson_status, 'completed');
  });

  it('keeps the questions, the name and the events when the LMS is late and there is no seed', async (t) => {
    const page = lessonWith('activity=risk,dice');
    const first = await launch(t, server, page);
    await takeActivity(first.sco, 'Stop');
    await first.sco.getByRole('tab', { name: 'Report' }).click();
    await first.sco.getByLabel('Your name').fill('Ada');
    await first.sco.getByRole('tab', { name: 'Risk' }).click();
    const verdict = await first.sco.locator('.verdict').innerText();
    const { suspend_data } = await first.data();

    const { host, sco } = await launch(
      t,
      server,
      page,
      { suspend_data },
      'failing.push("GetValue")',
    );
    await sco.getByRole('tab', { name: 'Dice' }).click();
    const lab = await sco.locator('pig-lab').elementHandle();
    await host.evaluate(() => window.failing.pop());
    await takeActivity(sco, 'Never due');
    assert.equal(await sco.getByLabel('Your name').inputValue(), 'Ada');
    await sco.getByRole('tab', { name: 'Risk' }).click();
    assert.equal(await sco.locator('.verdict').innerText(), verdict);
    assert.ok(await lab.evaluate(({ isConnected }) => isConnected));
  });

  it('starts again and says so when the package is replaced, and keeps the earlier work', async (t) => {
    const cmi = { suspend_data: readFileSync('test/fixtures/scorm-lesson-v1.json', 'utf8') };
    const { sco, stored } = await launch(t, server, lessonWith('activity=risk&seed=b'), cmi);
    await sees(sco, 'Done: 0 of 1. This lesson has changed');
    await takeActivity(sco, 'Another');
    const { suspend_data } = await stored();
    const again = await launch(t, server, lessonWith('activity=risk&seed=a'), {
      suspend_data,
    });
    assert.equal((await reportIn(again.sco)).activities[0].conclusion, 'Stop at 20.');
  });

  it('sends its grade after a lost commit', async (t) => {
    const visit = await launch(t, server, lessonWith('activity=dice'), {}, 'offline = true');
    await takeActivity(visit.sco, 'No');
    await handIn(visit.sco);
    await visit.host.evaluate(() => (window.offline = false));
    const { core, interactions } = await (await visit.comeBack()).stored();
    assert.deepEqual([core.lesson_status, interactions[2].student_response], ['completed', 'No']);
  });
});
