import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, load, open, sees } from '../../support/browser.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');

/** Logs the first pitch of every note. */
const before = (page) =>
  page.addInitScript(() => {
    window.pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
const heard = (page) => page.evaluate(() => window.pitches.splice(0).join());

it('a roll, hold, bust and win each have a sound, and then the audio rests', async (t) => {
  const page = await open(t, server.url('embed.html?sound&players=1&target=9'), { before });
  const sounds = [];
  for (const [face, name] of [
    [4, 'Roll'],
    [4, 'Hold'],
    [1, 'Roll'],
    [6, 'Roll'],
  ]) {
    await load(page, face);
    await button(page, name).click();
    sounds.push(await heard(page));
  }
  assert.equal(new Set(sounds.filter(Boolean)).size, 4);
  await page.waitForFunction(() => window.audio.state === 'suspended');
});

it('nothing sounds by default, or before the player acts', async (t) => {
  const page = await open(t, server.url('embed.html'), { before });
  await button(page, 'Roll').click();
  assert.equal(await page.evaluate(() => window.audio), undefined);
  await page.goto(server.url('embed.html?sound&players=computer,You&computer-delay=0'));
  await sees(page, 'Your turn');
  assert.equal(await page.evaluate(() => window.audio), undefined);
});
