import { expect } from '@open-wc/testing';
import { holdAt, solve } from '../../../src/core/engine/index.ts';
import '../../../src/pig-puzzle.ts';
import { all, button, mount, part, press, shown, textOf, until } from '../../support/element.js';

await Promise.all(
  ['es', 'fr', 'de', 'pt', 'zh', 'ar'].map(
    (tag) => import(`../../../src/locales/${tag}/puzzle.ts`),
  ),
);
const perfect = await solve();

async function mountPuzzle(attributes) {
  const puzzle = await mount('pig-puzzle', attributes);
  await until(() => puzzle.position);
  await puzzle.updateComplete;
  return puzzle;
}

function answer(puzzle, move) {
  const heard = new Promise((resolve) =>
    puzzle.addEventListener('puzzle-answer', ({ detail }) => resolve(detail)),
  );
  part(puzzle, move).click();
  return heard;
}

async function takeFive(date) {
  const puzzle = await mountPuzzle({ daily: '', date, 'storage-key': '' });
  const five = [];
  for (let at = 0; at < 5; at++) {
    five.push({ ...puzzle.position, ...(await answer(puzzle, 'roll')) });
    if (at < 4) await press(puzzle, 'Next');
  }
  puzzle.remove();
  return five;
}

describe('<pig-puzzle>', () => {
  it('has no answer before the choice, then both chances and the reason, and plays no further', async () => {
    const puzzle = await mountPuzzle({ scores: '30 88', 'turn-total': 25 });
    expect(puzzle.shadowRoot.innerHTML).not.to.match(/\d%<|best|✓/);
    expect(await answer(puzzle, 'hold')).to.eql({
      choice: 'hold',
      correct: false,
      ...perfect.moves(30, 88, 25),
    });
    expect(await shown(puzzle, 'status')).to.match(
      /^Not this time. Roll is best. Your rival is only 12 short/,
    );
    expect(all(puzzle, '.move p').map(textOf).join()).to.match(/^✓ wins \d+\.\d%,wins \d+\.\d%$/);
    await press(puzzle, 'Roll');
    expect([await shown(puzzle, 'status'), puzzle.position.turnTotal].join()).to.match(
      /^Not this time.*,25$/,
    );
    puzzle.turnTotal = 5;
    await puzzle.updateComplete;
    expect((await answer(puzzle, 'roll')).correct).to.equal(true);
  });

  it('takes either choice where the gap is too small to matter', async () => {
    for (const move of ['roll', 'hold']) {
      const puzzle = await mountPuzzle({ scores: '41, 49', 'turn-total': 27 });
      expect((await answer(puzzle, move)).correct).to.equal(true);
      expect(await shown(puzzle, 'status')).to.contain('about the same');
    }
  });

  it('answers against its rival and rules, also when pressed before they are solved', async () => {
    const puzzle = await mountPuzzle({ variant: 'two-dice', target: 60, rival: 'hold at 10' });
    const { roll } = await answer(puzzle, 'roll');
    const reply = await solve({ variant: 'two-dice', target: 60 }, { opponent: holdAt(10) });
    expect(roll).to.equal(reply.moves(0, 0, 20).roll);
  });

  for (const [attributes, notice] of [
    [{ scores: '90,0', 'turn-total': 10 }, 'from 1 to 9'],
    [{ scores: '99,0' }, 'any roll wins'],
    [{ target: 2000 }, "solver's limit"],
    [{ daily: '', date: '03/04/2027' }, 'year first'],
    [{ daily: '', date: '2027-02-30' }, 'year first'],
  ]) {
    it(`names what is wrong with ${JSON.stringify(attributes)}`, async () => {
      expect(await shown(await mountPuzzle(attributes), 'notice')).to.contain(notice);
    });
  }

  for (const [date, positions] of [
    ['2027-01-01', '58 11 36, 69 36 30, 20 86 15, 0 89 41, 17 79 14'],
    ['2027/3/14', '43 0 24, 59 35 19, 12 87 28, 23 0 40, 0 11 38'],
    ['2040-02-29', '31 16 29, 79 22 20, 62 25 19, 37 13 29, 0 0 36'],
  ]) {
    it(`asks the same five on ${date} in every release`, async () => {
      const five = await takeFive(date);
      expect(
        five
          .map(({ score, opponentScore, turnTotal }) => `${score} ${opponentScore} ${turnTotal}`)
          .join(', '),
      ).to.equal(positions);
    });
  }

  it('has something at stake in each of the five, both answers, and two that the usual rule gets wrong', async () => {
    for (let day = 10; day < 25; day++) {
      const five = await takeFive(`2028-02-${day}`);
      expect(
        five.every(
          ({ roll, hold, score, turnTotal }) =>
            Math.abs(roll - hold) >= 0.01 && score + turnTotal < 100,
        ),
      ).to.equal(true);
      expect(new Set(five.map(({ correct }) => correct)).size).to.equal(2);
      expect(
        five.filter(({ correct, turnTotal }) => correct !== turnTotal < 20).length,
      ).to.be.above(1);
    }
  });

  it('gives a second copy no second try', async () => {
    const [first, second] = [await mountPuzzle({ daily: '' }), await mountPuzzle({ daily: '' })];
    const asked = first.position;
    part(first, 'roll').click();
    part(second, 'hold').click();
    await until(() => button(first, 'Next'));
    expect(second.position).not.to.eql(asked);
    expect(Object.values(JSON.parse(localStorage['pig-puzzle:~daily']).choices)).to.eql([['roll']]);
  });

  for (const lang of ['es', 'fr', 'de', 'pt', 'zh', 'ar']) {
    it(`speaks ${lang} at 300 px`, async () => {
      const puzzle = await mountPuzzle({ lang, daily: '', style: 'width:300px' });
      await answer(puzzle, 'hold');
      await puzzle.updateComplete;
      expect(textOf(puzzle.shadowRoot)).not.to.match(/undefined|Roll|Next|rival is/);
      expect(all(puzzle, '.card')[0].scrollWidth).to.be.at.most(300);
    });
  }
});
