import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, it } from 'node:test';
import { createGame } from '../../../dist/pig-headless.js';
import { startOrca } from '../../support/orca.js';
import { serve } from '../../support/server.js';

const server = await serve('dist');
const orca = await startOrca();
after(async () => {
  if (process.env.PIG_TRANSCRIPT) console.log(orca.transcript());
  await orca.stop();
});

const heard = (messages) =>
  messages
    .filter(({ state }) => state === 'said')
    .map(({ text }) => text)
    .join(' ');
const assertOnce = (text, ...parts) => {
  for (const part of parts)
    assert.equal(text.split(part).length - 1, 1, `"${part}" once, in: ${text}`);
  const places = parts.map((part) => text.indexOf(part));
  assert.deepEqual(
    places,
    places.toSorted((a, b) => a - b),
    text,
  );
};

// The computer wins the first, and the person the second.
for (const [browser, seed] of [
  ['Firefox', 'p'],
  ['Chromium', 'k'],
]) {
  it(`${browser} speaks each move of a game once and in order, the scores when asked, and the result`, async (t) => {
    const settings = { target: 25, seed, computerThreshold: 10 };
    const twin = createGame({ ...settings, computerDelay: 10_000 });
    t.after(twin.subscribe(() => {}));
    let expected = [];
    let rolls = [];
    twin.on('dice-roll', ({ player, dice: [face] }) =>
      player.seat ? rolls.push(face) : expected.push(`You rolled ${face}`),
    );
    twin.on('turn-end', ({ player, outcome, points }) => {
      const last = outcome === 'hold' ? [] : rolls.splice(-1);
      for (const faces of [rolls, last])
        if (faces.length)
          expected.push(`Computer rolled ${new Intl.ListFormat('en').format(faces.map(String))}.`);
      if (outcome === 'hold') expected.push(`${player.name} banked ${points}`);
      if (outcome === 'win') expected.push(`${player.name} won with`, 'The review');
      rolls = [];
    });

    await orca.visit(
      t,
      browser,
      server.url(`embed.html?target=25&seed=${seed}&computer-threshold=10&coach=review`),
    );
    await orca.tabTo(/^Roll/);
    while (twin.getSnapshot().winner === null) {
      const holds = twin.getSnapshot().turnTotal >= 8;
      if (holds) await orca.press('Tab', /Hold/);
      expected = [];
      twin[holds ? 'hold' : 'roll']();
      twin.skip();
      const { scores, turnTotal, winner } = twin.getSnapshot();
      const messages = await orca.press(
        'space',
        winner === null ? (turnTotal ? /total/ : /Your turn/) : /won/,
      );
      assertOnce(heard(messages), ...expected);
      if (winner !== null) {
        assert.match(heard(messages), /New game/);
        break;
      }
      assert.ok(
        messages.every(({ behind }) => behind <= 1),
        orca.transcript(),
      );
      if (!holds) continue;
      assertOnce(
        heard(await orca.press('alt+s', /You/)),
        `You: ${scores[0]}`,
        `Computer: ${scores[1]}`,
      );
      await orca.press('shift+Tab', /Roll/);
    }
    const review = heard(await orca.press('shift+Tab', /Review/));
    assert.doesNotMatch(review, /clickable/);
  });
}

it('a round of the class game is spoken', async (t) => {
  await orca.visit(t, 'Firefox', server.url('class.html?players=Ada,Ben&roll-mode=manual'));
  await orca.tabTo(/Ada/);
  // Or the reader keeps letters and digits for itself.
  await orca.press('Insert+a Insert+a', /sticky/);
  assertOnce(heard(await orca.press('4', /total/)), 'Rolled 4', 'Round total: 4');
  await orca.press('a', /Ada/);
  assertOnce(heard(await orca.press('space', /sat with/)), 'Ada sat with 4');
  assertOnce(heard(await orca.press('1', /next round/)), 'Bust', 'All stand');
});

it("an activity of the lab's lesson is spoken", async (t) => {
  await orca.visit(t, 'Firefox', server.url('lab.html?activity=dice&answers=predict&seed=a'));
  await orca.tabTo(/Save my prediction/);
  assertOnce(heard(await orca.press('space', /Choose/)), 'Choose one first');
  await orca.press('shift+Tab', /likely/);
  await orca.press('space', /selected/);
  await orca.tabTo(/Save my prediction/);
  assertOnce(heard(await orca.press('space', /Experiment/)), 'Experiment, then');
  await orca.tabTo(/Roll once/);
  assert.match(heard(await orca.press('space', /Rolled/)), /Rolled \d/);
  await orca.tabTo(/Show the answer/);
  assert.match(
    heard(await orca.press('space', /The answer/)),
    /Your prediction: \w+ likely.*The answer: As likely as ever/,
  );
});

/** Runs in the page. F2 plays the game to a win against Tilly, with the same dice each time. */
function winOnKey({ key }) {
  const game = document.querySelector('pig-dice');
  if (key !== 'F2') return;
  game.focus();
  let seed = 777;
  game.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  while (game.state.winner === null) {
    const { canRoll, turnTotal } = game.state;
    game[canRoll ? (turnTotal < 12 ? 'roll' : 'hold') : 'skip']();
  }
}

it("Play's result is spoken, and so is each step through the game", async (t) => {
  const page = `${readFileSync('demo/dist/index.html')}<script>onkeydown = ${winOnKey}</script>`;
  const site = await serve('demo/dist');
  await orca.visit(t, 'Firefox', site.add(page));
  assertOnce(heard(await orca.press('F2', /gave away/)), 'You beat Tilly!', 'gave away');
  await orca.tabTo(/^Move by move/);
  assertOnce(heard(await orca.press('Right', /chance/)), 'You held on 13. You 94, Tilly 58.');
  await orca.tabTo(/^Next mistake/);
  assertOnce(heard(await orca.press('space', /chance/)), 'You rolled', 'You chose', 'Your chance');
});
