import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/pig-class.ts';
import { choose, play, toEnd, type } from '../../support/class.js';
import {
  all,
  button,
  mount,
  part,
  press,
  shown,
  textOf,
  useQuickPresses,
} from '../../support/element.js';
import { listen } from '../../support/game.js';

const visit = (attributes) => mount('pig-class', { 'roll-mode': 'manual', ...attributes });
const pointsIn = ({ players, state }) =>
  players.map((name, seat) => `${name} ${state.scores[seat]}`).join(', ');
const question = (game) => textOf(all(game, '[role=alertdialog] b')[0]);
const box = (game, name) =>
  all(game, '.check').find((label) => textOf(label) === name)?.firstElementChild;

async function tick(game, ...names) {
  for (const name of names) {
    box(game, name).click();
    await game.updateComplete;
  }
}

async function start(game, list) {
  await game.updateComplete;
  if (button(game, 'Change class')) await press(game, 'Change class');
  if (list) await type(game, list);
  return toEnd(game);
}

const keys = async (...presses) => {
  for (const press of presses) await sendKeys({ press });
};

describe('the register', () => {
  it("gives each pupil their own points after an edit, and asks before anyone's go", async () => {
    const game = play(
      await start(await visit(), 'Ada, Ben, Cy, Di, Ed, Flo'),
      2,
      '3',
      3,
      '4',
      4,
      '5',
      1,
    );
    await start(game, 'Ada, Ben, Cy, Ed, Flo, Gus');
    expect(question(game)).to.equal('Drop the points of Di?');
    await press(game, 'No');
    expect(pointsIn(game)).to.contain('Di 2');
    await press(await start(game), 'Yes');
    expect(pointsIn(await visit())).to.equal('Ada 0, Ben 0, Cy 0, Ed 5, Flo 9, Gus 0');
  });

  it('seats a latecomer on 0, and changes only the seat that a computer takes', async () => {
    const game = play(await start(await visit(), 'Sam, Ben, Sam'), 2, '0', 3, '1', 4, '2', 6);
    await start(game, 'Late\nSam\nBen\nSam');
    expect([pointsIn(game), game.state.round, game.state.roundTotal]).to.eql([
      'Late 0, Sam 2, Ben 5, Sam 9',
      2,
      6,
    ]);
    await press(await start(game, 'Late\nSam\nRobo:hold-at-20\nSam'), 'Yes');
    expect(pointsIn(game)).to.equal('Late 0, Sam 2, Robo:hold-at-20 0, Sam 9');
  });

  it('keeps the points of a pupil who is renamed, whatever the name looks like', async () => {
    const game = play(await start(await visit(), 'Ada, Bne'), 4, '1');
    await press(game, 'Change class');
    await press(game, 'Rename Bne');
    await sendKeys({ type: 'Average' });
    await keys('Enter');
    await press(game, 'Edit the list');
    await type(game, `${all(game, 'textarea')[0].value}\nOkafor, Cy`);
    expect(pointsIn(await start(game))).to.equal('Ada 0, Average 4, Okafor, Cy 0');
  });

  it('has absentees there next time, and keeps a finished game until it is deleted', async () => {
    let game = await visit({ rounds: 1 });
    await type(game, 'Ada, Ben, Cy, Di');
    await tick(await press(game, 'Next'), 'Ada', 'Ben');
    play(await start(game), 5, '0', 1);
    game = await visit({ rounds: 1 });
    expect(await shown(game, 'status')).to.equal('Class 1 · Cy won with 5!');
    await press(game, 'Change class');
    await tick(game, 'Ada', 'Ben', 'Cy', 'Di');
    await start(game);
    game = await visit({ rounds: 1 });
    expect([pointsIn(game), game.state.winners]).to.eql(['Ada 0, Ben 0', null]);
    await press(game, 'Past games');
    await choose(game, 'Show', all(game, 'option')[1].value);
    expect(all(game, 'bdi').map(textOf)).to.eql(['Cy', 'Di']);
    for (const name of ['Delete this game', 'Yes']) await press(game, name);
    game = await visit({ rounds: 1 });
    await press(game, 'Past games');
    expect(all(game, 'option')).to.eql([]);
  });

  it('keeps a game and choices for each class, and offers only what the page has not set', async () => {
    const game = await visit({ 'safe-rolls': 0 });
    await type(game, 'Ada');
    await press(game, 'Next');
    expect([box(game, 'Real dice'), ...all(game, '[name=safe-rolls]')]).to.eql([undefined]);
    await choose(game, 'Rounds', '3');
    await choose(game, 'Computer to beat', 'timid');
    play(await start(game), 6, 6);
    for (const name of ['Change class', 'New class']) await press(game, name);
    await type(game, '2');
    await choose(await press(game, 'Next'), 'Game', 'piglet');
    await start(game);
    expect([game.players, game.variant, game.rounds]).to.eql([
      ['Player 1', 'Player 2'],
      'piglet',
      5,
    ]);
    const next = await visit({ 'safe-rolls': 0 });
    for (const name of ['Change class', 'Class 1', 'Start']) await press(next, name);
    expect([pointsIn(next), next.rounds]).to.eql(['Ada 0, computer:hold-at-10 12', 3]);
  });

  it('keeps a pasted list as a new class, though it shares a name with the last', async () => {
    const game = await start(await start(await visit(), 'Ann, Ben, Cy'), 'Xi, Ben, Zed');
    for (const name of ['Change class', 'Class 1', 'Start']) await press(game, name);
    expect(game.players).to.eql(['Ann', 'Ben', 'Cy']);
  });

  it('asks before a shortened list is saved by a tap on another class', async () => {
    const game = await start(await start(await visit(), 'Xi, Yu'), 'Ann, Ben, Cy');
    await press(game, 'Change class');
    await type(game, 'Ann');
    await press(game, 'Class 1');
    expect(question(game)).to.equal('Save this list? Pupils taken off it: 2.');
    for (const name of ['No', 'Cancel']) await press(game, name);
    expect((await visit()).players).to.eql(['Ann', 'Ben', 'Cy']);
  });

  it('plays on with more rounds, and asks before other dice end the game', async () => {
    const game = play(await start(await visit(), 'Ada, Ben'), 4, '0');
    await press(game, 'Change class');
    await choose(game, 'Rounds', '8');
    expect([pointsIn(await start(game)), game.rounds]).to.eql(['Ada 4, Ben 0', 8]);
    await press(game, 'Change class');
    await choose(game, 'Game', 'two-dice');
    await press(await start(game), 'Yes');
    expect([pointsIn(game), game.variant]).to.eql(['Ada 0, Ben 0', 'two-dice']);
  });

  it('asks before a game that is not stored is left for another class', async () => {
    const game = await start(await start(await visit({ resume: 'off' }), 'Ada'), 'Ben');
    for (const name of ['Rolled 4', 'Change class', 'Class 1']) await press(game, name);
    expect([question(game), game.players]).to.eql(['Give up this game?', ['Ben']]);
  });

  it('refuses a 21st class with the list kept, and removes every name in one step', async () => {
    const game = await visit();
    for (let number = 1; number <= 21; number++) await start(game, `Pupil${number}`);
    expect([await shown(game, 'status'), all(game, 'textarea')[0].value]).to.eql([
      'Up to 20 classes can be kept. Remove one first.',
      'Pupil21',
    ]);
    for (const name of ['Remove this class', 'Yes']) await press(game, name);
    expect(JSON.stringify(localStorage)).to.contain('Pupil19').and.not.contain('Pupil20');
    for (const name of ['Remove all names from this device', 'Yes']) await press(game, name);
    expect([JSON.stringify(localStorage).includes('Pupil'), game.players]).to.eql([false, []]);
  });

  it('remembers the columns that the teacher ticked for the next sheet like it', async () => {
    const game = await visit();
    await type(game, 'Kin\tCalled\tSet\nLind\tAda\t1\nWei\tBen\t2');
    await press(game, 'Next');
    for (const box of all(game, 'thead input')) {
      if (box.checked !== (box.getAttribute('aria-label') === 'Column 2')) box.click();
      await game.updateComplete;
    }
    const [heading] = all(game, '[aria-label="Row 1"]');
    if (heading.checked) heading.click();
    expect(await shown(game, 'status')).to.equal('2 players: Ada · Ben');
    await toEnd(game);
    for (const name of ['Change class', 'New class']) await press(game, name);
    expect((await start(game, 'Kin\tCalled\tSet\nDiaz\tCy\t1\nEze\tDi\t2')).players).to.eql([
      'Cy',
      'Di',
    ]);
  });

  it('ends a game at the bell and keeps it, and changes a kept game only after a question', async () => {
    const game = play(await start(await visit(), 'Ada, Ben'), 4, '0', 1, 3);
    for (const name of ['Finish now', 'Yes']) await press(game, name);
    expect([pointsIn(await visit()), game.state.winners]).to.eql(['Ada 7, Ben 3', [0]]);
    // Ben never chose to sit, so the bell says nothing of where he would have.
    expect(textOf(all(game, 'tbody tr')[1])).to.contain('at least 4');
    await press(game, 'Undo');
    expect(question(game)).to.equal('This game is kept under Past games. Change it?');
    for (const name of ['No', 'New game', 'Start', 'Past games']) await press(game, name);
    expect(all(game, 'tbody tr').map(textOf)[0]).to.match(/^Ada.*7$/);
  });

  it('counts a sitting as a choice unless the bell caused it, in the last round or between two', async () => {
    const usualAfterBell = async (rounds, ...moves) => {
      const game = play(await visit({ players: 'Ada, Ben', rounds }), ...moves);
      for (const name of ['Finish now', 'Yes']) await press(game, name);
      return all(game, 'tbody tr')
        .slice(0, 2)
        .map((row) => textOf(row.children[3]));
    };
    expect(await usualAfterBell(1, 4, '0', 3)).to.eql(['at least 7', '4']);
    expect(await usualAfterBell(3, 4, '0', 3, '1')).to.eql(['7', '4']);
  });

  it('marks a round as missed afterwards, in play and in Past games', async () => {
    const game = play(await start(await visit({ rounds: 2 }), 'Ada, Max'), 6, '0', '1');
    await choose(await press(game, 'Correct a sitting'), 'Max', 'missed');
    expect(pointsIn(await press(game, 'Done'))).to.equal('Ada 6, Max 0');
    play(game, 5, '0', '1');
    await press(game, 'Past games');
    await choose(game, 'Show', all(game, 'option')[1].value);
    for (const name of ['Correct a sitting', 'Yes']) await press(game, name);
    await choose(game, 'Ada', '-1');
    await choose(await press(game, 'Done'), 'Show', '');
    expect(
      all(game, 'tbody tr')
        .slice(0, 2)
        .map((row) => textOf(row.lastElementChild)),
    ).to.eql(['5*', '5*']);
  });
});

describe('running a round', () => {
  useQuickPresses();

  it('mends a sitting in an earlier round with the rolls kept, and Undo takes that back', async () => {
    const game = play(await visit({ players: 'Ada, Ben, Cy' }), 4, '0', 5, 1, 6);
    await press(game, 'Correct a sitting');
    await choose(game, 'In', '0');
    await choose(game, 'Ada', '');
    await choose(game, 'Ben', '9');
    await press(game, 'Done');
    const again = await visit({ players: 'Ada, Ben, Cy' });
    expect([pointsIn(again), again.state.roundTotal]).to.eql(['Ada 0, Ben 9, Cy 0', 6]);
    await press(game, 'Undo');
    expect([pointsIn(game), game.state.roundTotal]).to.eql(['Ada 0, Ben 0, Cy 0', 6]);
  });

  it('names the new winner when a finished game is corrected', async () => {
    const game = play(await visit({ players: 'Ada, Ben', rounds: 1 }), 4, '0', 5, 1);
    const heard = listen(game, 'game-end');
    await press(game, 'Correct a sitting');
    await choose(game, 'Ben', '9');
    expect(heard.map(({ winners }) => winners)).to.eql([[1]]);
  });

  it('takes a roll, then a name and Space, from wherever the focus is', async () => {
    const game = await visit({ players: 'Ivan, Isla, Émile, Ian' });
    part(game, 'roll').focus();
    await keys('4', 'i', 's', ' ', 'q', ' ', '2', 'e', ' ', 'i', 'i', ' ');
    expect([game.state.scores, game.state.roundTotal]).to.eql([[0, 4, 6, 6], 6]);
  });

  it('takes a whole name, and tells two of one first name apart', async () => {
    const game = await visit({ players: 'Jack Wood, Jack Cooper, Charlie Lewis, Mia Stone' });
    part(game, 'roll').focus();
    await keys(...'4jack c 5mia stone 2wood ');
    expect(game.state.scores).to.eql([11, 4, 0, 9]);
  });

  it('asks which of two namesakes is meant, and still takes a roll', async () => {
    const game = await visit({ players: 'Sam Lee, Ada, Sam Lee' });
    part(game, 'roll').focus();
    await keys(...'4sam ');
    expect(game.shadowRoot.textContent).to.contain('Which one: Sam Lee (1) / Sam Lee (2)?');
    await keys(...'2 3sam 5');
    expect([game.state.scores, game.state.roundTotal]).to.eql([[0, 0, 4], 12]);
  });

  it('never rolls the digits of a numbered pupil', async () => {
    const game = await visit({ players: 15 });
    part(game, 'roll').focus();
    await keys('5', 'p', '1', '2', ' ', '3');
    expect([game.state.scores.indexOf(5), game.state.roundTotal]).to.eql([11, 8]);
  });

  it("rolls the screen's die with 0", async () => {
    const game = await visit({
      players: 15,
      'roll-mode': 'auto',
      'safe-rolls': 5,
      faces: '1,2,2,2,2,2,2,2',
      seed: 'a',
    });
    part(game, 'roll').focus();
    await keys('0', '1', '0', ' ');
    expect([game.state.scores.indexOf(2), game.state.roundTotal]).to.eql([9, 2]);
  });
});
