import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { serve } from '../../support/server.js';
import { drive, startOldFirefox } from '../../support/webdriver.js';

const site = await serve('demo/dist');
const firefox = await drive(await startOldFirefox());
after(() => firefox.quit());

const styleOf = (selector, property) =>
  firefox.run(($, _, selector, name) => getComputedStyle($(selector))[name], selector, property);

it('is the real Firefox 102', () => assert.match(firefox.version, /^102\./));

it('plays a whole coached game, through a reload', async () => {
  const url = site.url('embed.html?seed=a&target=40&computer-delay=0&coach=live&resume');
  await firefox.visit(url);
  await firefox.click('[part~=roll]');
  const state = () => firefox.run((_, game) => game.state);
  const { dice } = await state();
  await firefox.visit(url);
  assert.equal(dice.length, 1);
  assert.notDeepEqual((await state()).dice, []);
  assert.ok(await firefox.run(($) => $('[part~=die]').offsetHeight > 60));
  for (let now = await state(); now.winner === null; now = await state()) {
    if (now.canRoll) await firefox.click(now.turnTotal < 15 ? '[part~=roll]' : '[part~=hold]');
  }
  await firefox.sees('[part=status]', /won with/);
  await firefox.sees('[part=coach]', /From the dice/);
});

for (const [query, paper, ink, onAccent] of [
  ['color-scheme=light', '255, 255, 255', '0, 0, 0', '255, 255, 255'],
  ['color-scheme=dark', '28, 27, 34', '251, 251, 254', '255, 255, 255'],
  ['background=navy&accent=yellow', '0, 0, 128', '255, 255, 255', '0, 0, 0'],
]) {
  it(`has a card, bars and readable text with ${query}`, async () => {
    await firefox.visit(site.url(`embed.html?${query}`));
    assert.equal(await styleOf('.card', 'backgroundColor'), `rgb(${paper})`);
    assert.equal(await styleOf('[part=score]', 'color'), `rgb(${ink})`);
    assert.equal(await styleOf('[part~=roll]', 'color'), `rgb(${onAccent})`);
    assert.notEqual(await styleOf('[part=bar]', 'backgroundColor'), 'rgba(0, 0, 0, 0)');
  });
}

for (const [activity, found] of Object.entries({
  dice: /1 roll/,
  risk: /3\.33/,
  turn: /62\.5%/,
  duel: /100 games/,
  policy: /53\.1%/,
})) {
  it(`runs the lab's ${activity}`, async () => {
    await firefox.visit(site.url(`lab.html?activity=${activity}`));
    await firefox.click('button.primary');
    await firefox.sees('[part=status]', found);
    const { width, height } = await firefox.run(($) => {
      const drawn = new Range();
      drawn.selectNodeContents($('[part=picture]'));
      return drawn.getBoundingClientRect().toJSON();
    });
    assert.ok(width > 100 && height > 100, `its picture is ${width} by ${height}`);
  });
}

it('plays a class game', async () => {
  await firefox.visit(site.url('class.html?players=3&rounds=1&roll-mode=manual'));
  for (const part of ['[data-face="4"]', '[part~=all-sit]']) await firefox.click(part);
  await firefox.sees('[part=status]', /won with 4/);
});

for (const page of ['index.html', 'classroom.html', 'builder.html']) {
  it(`opens the site's ${page}`, async () => {
    await firefox.visit(site.url(page));
    await firefox.sees('[part=status]', /First to 100|No rolls yet/);
  });
}
