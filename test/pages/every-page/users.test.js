// Each test starts at the top of a page, on a real size of screen, and uses only real gestures.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, eventually, html, load, open, sees } from '../../support/browser.js';
import { startClass } from '../../support/class-form.js';
import {
  LAPTOP,
  PHONE,
  arrowTo,
  choose,
  click,
  comeBackNextDay,
  paste,
  press,
  secondTab,
  tabTo,
  tap,
  type,
} from '../../support/gestures.js';
import { PUPILS } from '../../support/term.js';
import { serve } from '../../support/server.js';

const site = await serve('demo/dist');

/** A blog post with one element, which starts below the first screen. */
const postWith = (tag, attributes) =>
  site.add(
    html(`<h1>A post</h1><p style="height: 900px"><a href="#">A link</a></p>
      <script src="${tag}.js"></script><${tag} ${attributes}></${tag}>`),
  );

/** Waits for a button that is out of use while an element works something out. */
const ready = (page, name) => page.getByRole('button', { name, exact: true, disabled: false });

describe('a reader of a post', () => {
  for (const [means, screen, use] of [
    ['keyboard', LAPTOP, press],
    ['touch', PHONE, tap],
  ]) {
    it(`plays by ${means}, and finishes the game the next day`, async (t) => {
      const page = await open(t, postWith('pig-dice', 'resume menu target="12"'), screen);
      await load(page, 6);
      await use(button(page, 'Roll'));
      await sees(page, '0 (+6)');

      const nextDay = await comeBackNextDay(page);
      await sees(nextDay, '0 (+6)');
      await load(nextDay, 6);
      await use(button(nextDay, 'Roll'));
      await sees(nextDay, 'Wins 1');
    });
  }

  it("changes the game's language in Options by keyboard", async (t) => {
    const page = await open(t, site.url('embed.html?menu'), LAPTOP);
    await press(button(page, 'Options'));
    await choose(page.getByLabel('Language'), 'Español');
    await sees(page, 'Meta');
  });

  it("answers a daily puzzle on a phone, and gets the next day's five", async (t) => {
    const page = await open(t, postWith('pig-puzzle', 'daily'), PHONE);
    await tap(ready(page, 'Hold'));
    await tap(ready(page, 'Next'));
    await page.getByRole('img', { name: 'Puzzle 2 of 5' }).waitFor();
    await (await comeBackNextDay(page)).getByRole('img', { name: 'Puzzle 1 of 5' }).waitFor();
  });

  it("moves a figure's slider by keyboard", async (t) => {
    const page = await open(t, postWith('pig-figure', 'show="stopping"'), LAPTOP);
    await sees(page, 'Hold at 20 banks nothing');
    await press(page.getByRole('slider'), 'ArrowRight');
    await sees(page, 'Hold at 21 banks nothing');
  });
});

describe('a teacher with a laptop', () => {
  it('pastes 30 pupils, plays a round, and has the class the next day', async (t) => {
    const page = await open(t, site.url('whole-class.html'), LAPTOP);
    const pupil = (tab, name) => tab.locator('[part~=player]', { hasText: name });
    await startClass(page, PUPILS.join('\n'), { hasRealDice: true });
    await click(button(page, 'Rolled 5'));
    await click(pupil(page, PUPILS.at(-1)));
    await click(button(page, 'Rolled 1'));

    const other = await secondTab(page);
    assert.match(await pupil(other, PUPILS.at(-1)).innerText(), /\b5\b/);
    const nextDay = await comeBackNextDay(page);
    for (const name of PUPILS) await sees(nextDay, name);
  });

  it('designs a game in the builder by keyboard, and tries the preview', async (t) => {
    const page = await open(t, site.url('builder.html'), LAPTOP);
    await type(page.getByLabel('Target score'), '30');
    await sees(page, 'First to 30 wins');
    await load(page, 4);
    await press(button(page, 'Roll'));
    await sees(page, '0 (+4)');
    const code = page.getByLabel('Code', { exact: true });
    await tabTo(code);
    assert.match(await code.inputValue(), /target="30"/);
  });
});

describe('a pupil', () => {
  it('takes an activity by keyboard, and the teacher reads what was handed in', async (t) => {
    const lab = await open(t, site.url('lab.html?answers=predict&activity=risk'), LAPTOP);
    await press(lab.getByRole('slider'), 'ArrowLeft');
    await press(button(lab, 'Save my prediction'));
    await press(ready(lab, 'Show the answer'));
    await press(lab.locator('.lesson').getByRole('radio').first(), 'Space');
    await press(button(lab, 'Check my answer'));
    await type(lab.locator('.lesson textarea'), 'Stop at twenty');
    await press(button(lab, 'Next'));
    await type(lab.getByLabel('Your name'), PUPILS[1]);
    await press(button(lab, 'Hand in'));
    const word = await lab.getByLabel('The code as text').inputValue();

    const summary = await open(t, site.url('summary.html'), LAPTOP);
    await paste(summary.getByRole('textbox', { name: 'Reports' }), word);
    await press(button(summary, 'Add'));
    const nextDay = await comeBackNextDay(summary);
    for (const text of [PUPILS[1], 'Stop at twenty']) await sees(nextDay, text);
  });

  it("rolls dice in the site's lab on a phone, and opens another activity", async (t) => {
    const page = await open(t, site.url('classroom.html'), PHONE);
    await tap(button(page, 'Roll 1,000'));
    await sees(page, '1,000 rolls');
    await tap(page.getByRole('tab', { name: 'Risk' }));
    await sees(page, 'Is one more roll worth it?');
  });

  it('types a bot, scores it by keyboard, and has it the next day', async (t) => {
    const page = await open(t, site.url('bots.html'), LAPTOP);
    const editor = (tab) => tab.getByRole('textbox', { name: 'Bot', exact: true });
    await type(editor(page), "const bot = () => 'hold'");
    // The editor indents with Tab, until Escape is pressed.
    await page.keyboard.press('Escape');
    await press(button(page, 'Score'));
    await sees(page, 'Play against it');
    await arrowTo(page.getByRole('tab', { name: 'League' }));

    const nextDay = await comeBackNextDay(page);
    await eventually(async () => assert.match(await editor(nextDay).innerText(), /=> 'hold'$/));
  });
});

describe("a page's call of focus()", () => {
  for (const [tag, attributes, control] of [
    ['pig-dice', '', (page) => button(page, 'Roll')],
    ['pig-class', '', (page) => page.getByRole('textbox')],
    ['pig-lab', '', (page) => page.getByRole('tab', { name: 'Dice' })],
    ['pig-figure', 'show="stopping"', (page) => page.getByRole('slider')],
    ['pig-puzzle', '', (page) => button(page, 'Roll')],
  ]) {
    it(`reaches the main control of ${tag}, even before it is drawn`, async (t) => {
      const script = `<script>document.querySelector('${tag}').focus()</script>`;
      const page = await open(
        t,
        site.add(html(`<script src="${tag}.js"></script><${tag} ${attributes}></${tag}>${script}`)),
      );
      await control(page).and(page.locator(':focus')).waitFor();
    });
  }
});

describe('a keyboard alone finishes a game', () => {
  for (const [where, address] of [
    ['from the single file', () => postWith('pig-dice', '')],
    ['on the Play page', () => site.url('index.html')],
  ]) {
    it(where, async (t) => {
      const page = await open(t, address(), { ...LAPTOP, reducedMotion: 'reduce' });
      await load(page, 6);
      await tabTo(button(page, 'Roll'));
      for (let roll = 0; roll < 17; roll++) await page.keyboard.press('Enter');
      await sees(page, 'You won with 102 points');
    });
  }
});
