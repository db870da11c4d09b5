// Each stored format opens whole, from the fixture that its first commit wrote.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { choose, result } from '../../support/bot-page.js';
import { button, html, open, sees } from '../../support/browser.js';
import { startClass } from '../../support/class-form.js';
import { launch } from '../../support/lms.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const REAL_DICE = 'players="2" roll-mode="manual"';

function openWith(test, name, url, storage = 'localStorage') {
  // A bot's sandbox is a frame that has no storage.
  const fill = ([storage, stored]) => window === top && Object.assign(window[storage], stored);
  const before = (page) => page.addInitScript(fill, [storage, JSON.parse(fixture(name))]);
  return open(test, url, { before });
}

const pageWith = (tag, attributes) =>
  server.add(html(`<script src="${tag}.js"></script><${tag} ${attributes}></${tag}>`));

async function launchWith(test, name, tag, query) {
  const page = strFromU8(unzipSync(readFileSync(`dist/${tag}-scorm.zip`))['index.html']);
  const cmi = { suspend_data: fixture(name) };
  return (await launch(test, server, page.replace('content=""', `content="${query}"`), cmi)).sco;
}

async function hasTheGame(page) {
  const { scores, current, turnTotal } = await page
    .locator('pig-dice')
    .evaluate((game) => game.state);
  assert.deepEqual([scores, current, turnTotal], [[4, 0], 1, 5]);
}

async function hasTheReport(page) {
  const [{ prediction, answer, check, conclusion }] = await page
    .locator('pig-lab')
    .evaluate((lab) => lab.report.activities);
  assert.deepEqual([prediction, answer, !!check, conclusion], ['15', '20', true, 'Stop at 20.']);
}

it('a session', async (t) => {
  const page = await open(t, pageWith('pig-dice', REAL_DICE));
  await page
    .locator('pig-dice')
    .evaluate((game, text) => (game.session = JSON.parse(text)), fixture('session-v1'));
  await hasTheGame(page);
});

it('a game in progress', async (t) => {
  await hasTheGame(await openWith(t, 'saved-game-v1', pageWith('pig-dice', `${REAL_DICE} resume`)));
});

it("the menu's picks and statistics", async (t) => {
  const page = await openWith(t, 'menu-v1', pageWith('pig-dice', 'menu'));
  await sees(page, 'First to 12');
  await button(page, 'Options').click();
  await sees(page, '1 of 1');
});

it('a class list and its game', async (t) => {
  const page = await openWith(t, 'class-v1', pageWith('pig-class', 'roll-mode="manual"'));
  const { players, state } = await page
    .locator('pig-class')
    .evaluate(({ players, state }) => ({ players, state }));
  assert.deepEqual(
    [players, state.round, state.roundTotal, state.scores],
    [['Ada', 'Ben'], 2, 6, [4, 0]],
  );
});

it('a register, with its game and the last results', async (t) => {
  const page = await openWith(t, 'register-v1', pageWith('pig-class', 'roll-mode="manual"'));
  const facts = await page
    .locator('pig-class')
    .evaluate(({ players, rounds, state }) => [players, rounds, state.scores]);
  // Cy was absent on the fixture's day, and is back.
  assert.deepEqual(facts, [['Ada', 'Ben', 'Cy', 'computer:hold-at-10'], 2, [0, 6, 0, 11]]);
  await button(page, 'Past games').click();
  await page.getByLabel('Show').selectOption({ index: 1 });
  await page.getByRole('row', { name: '1 Ada 4' }).waitFor();
});

it('edits on the class form', async (t) => {
  const page = await openWith(t, 'class-draft-v1', server.url('class.html'), 'sessionStorage');
  await button(page, 'Next').click();
  assert.ok(await page.getByLabel('Column 2').isChecked());
  await startClass(page);
  const facts = await page.locator('pig-class').evaluate((game) => [game.players, game.rollMode]);
  assert.deepEqual(facts, [['Ada', 'Ben'], 'manual']);
});

it("a pupil's report", async (t) => {
  const page = await openWith(
    t,
    'lesson-v1',
    pageWith('pig-lab', 'answers="predict" resume activity="risk" seed="a"'),
  );
  await button(page, 'Work with no name').click();
  await hasTheReport(page);
});

it("the game's suspend data", async (t) => {
  await hasTheGame(await launchWith(t, 'scorm-v2', 'pig-dice', 'players=2&roll-mode=manual'));
});

it("the lesson's suspend data", async (t) => {
  await hasTheReport(await launchWith(t, 'scorm-lesson-v1', 'pig-lab', 'activity=risk&seed=a'));
});

it("the bot page's code and league", async (t) => {
  const page = await openWith(t, 'bots-v1', server.url('bots.html'));
  await sees(page, "const bot = () => 'hold'");
  await page.getByRole('tab', { name: 'Grade' }).click();
  await button(page, 'Ada').waitFor();
});

it("the bot page's code by itself", async (t) => {
  await sees(await openWith(t, 'bot-code-v1', server.url('bots.html')), "const bot = () => 'roll'");
});

it("the bot page's draft", async (t) => {
  const page = await openWith(t, 'bot-draft-v1', server.url('bots.html'), 'sessionStorage');
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Zoë');
  await result(page, 'Score');
  const last = page.getByRole('table').filter({ hasText: 'Last score' });
  assert.match(await last.innerText(), /Hold at 20\s+50\.00%/);
  await page.getByRole('tab', { name: 'Grade' }).click();
  assert.match(await page.locator('textarea').inputValue(), /^\/\/ bot: Ada\n/);
});

it("the bot page's ranking", async (t) => {
  const page = await openWith(t, 'ranking-v1', server.url('bots.html'));
  await page.getByRole('tab', { name: 'League' }).click();
  await sees(page, '2 ranked, 1 simulated, and 1 left out.');
  assert.match(
    await page.getByRole('table', { name: 'Ranking' }).innerText(),
    /1\s+Ada\s+99\.64%\s+50\.00%/,
  );
});

it("the lab's own rolls", async (t) => {
  await sees(await openWith(t, 'rolls-v1', pageWith('pig-lab', 'resume')), '5 rolls so far');
});

it("the choices above the site's lab", async (t) => {
  const page = await openWith(t, 'site-v1', (await serve('demo/dist')).url('classroom.html'));
  await sees(page, 'Who are you?');
});

it("the site's language, version 1", async (t) => {
  const kept = JSON.parse(readFileSync('test/fixtures/site-language-v1.json', 'utf8'));
  const before = (page) => page.addInitScript((kept) => Object.assign(localStorage, kept), kept);
  const page = await open(t, (await serve('demo/dist')).url('classroom.html'), { before });
  await page.locator('html[lang=fr] pig-lab').waitFor();
});

it("a league's marks, with its goals and the LMS's sheet", async (t) => {
  const page = await openWith(t, 'marks-v1', server.url('bots.html'));
  await page.getByRole('tab', { name: 'Grade' }).click();
  await sees(page, "Canvas's sheet, grades.csv. People: 2.");
  assert.deepEqual(
    await page.locator('.grade').evaluateAll((all) => all.map(({ value }) => value)),
    ['75', '83.33'],
  );
});

it('an assignment, as a link and as a file', async (t) => {
  const link = readFileSync('test/fixtures/assignment-link-v1.txt', 'utf8');
  await sees(await open(t, server.url('bots.html') + link), '225 marks');
  const page = await open(t, server.url('bots.html'));
  await choose(page, { 'assignment.json': fixture('assignment-v1') });
  await sees(page, '225 marks');
});

it("a learner's runs", async (t) => {
  const page = await openWith(t, 'runs-v1', server.url('bots.html'), 'sessionStorage');
  await page.getByRole('button', { name: /^1\. Five weights/ }).click();
  await sees(page, 'After 10 games');
});

it("a lesson and its open activity, in a tab's storage", async (t) => {
  const page = await openWith(
    t,
    'lab-tab-v1',
    server.url('lab.html?answers=predict'),
    'sessionStorage',
  );
  await page.reload();
  await page.getByRole('tab', { name: 'Duel', selected: true }).waitFor();
  const { activities } = await page.locator('pig-lab').evaluate((lab) => lab.report);
  assert.equal(activities[0].conclusion, 'No memory.');
});

it("a pupil's word in parts, from an LMS", async (t) => {
  const page = await open(t, server.url('summary.html'));
  await page.locator('[type=file]').setInputFiles('test/fixtures/word-parts-v1.txt');
  await sees(page, 'Stop at 20.');
});

it('a class game that was ended at the bell', async (t) => {
  const page = await openWith(t, 'class-game-v4', pageWith('pig-class', 'roll-mode="manual"'));
  const { scores, winners } = await page.locator('pig-class').evaluate(({ state }) => state);
  assert.deepEqual(
    [scores, winners],
    [
      [4, 4],
      [0, 1],
    ],
  );
});
