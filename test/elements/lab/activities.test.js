import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { all, press, shown } from '../../support/element.js';
import { copied, mountLab, reading, run, setNumber, settled, type } from '../../support/lab.js';

const expectClose = ([measured, exact], expected, within) => {
  expect(exact).to.equal(expected);
  expect(parseFloat(measured)).to.be.closeTo(parseFloat(expected), within);
};

describe('dice', () => {
  it('finds that a 1 is never due', async () => {
    const lab = await mountLab('dice');
    expect(await run(lab, 'Roll 100,000')).to.contain('100,000 rolls');
    expectClose(reading(lab, 'After 6 or more rolls with no 1'), '16.7%', 0.7);
    const [, ...rows] = copied(lab, 0);
    expect(rows.reduce((sum, row) => sum + Number(row[3]), 0)).to.equal(100_000);
  });

  it('follows the faces and the variant', async () => {
    const lab = await mountLab('dice', { faces: '1,2,2,9', variant: 'two-dice' });
    await run(lab, 'Roll 100,000');
    expectClose(reading(lab, 'Rolls with a 1'), '43.8%', 0.7);
    expect(copied(lab, 0).map((row) => `${row[0]} ${row[2]}`)).to.eql([
      'Face Exact',
      '1 0.25',
      '2 0.5',
      '9 0.25',
    ]);
  });
});

describe('risk', () => {
  it('crosses at 20, where 20 and 21 tie at 8.14', async () => {
    const lab = await mountLab('risk');
    const verdicts = [];
    for (const total of [19, 20, 21])
      verdicts.push(/It [^.]+/.exec(await shown(await setNumber(lab, 0, total), 'status'))[0]);
    expect(verdicts).to.eql(['It is worth it', 'It makes no difference', 'It is not worth it']);
    expect(await run(lab, 'Try it 100,000 times')).to.contain('20 and 21 tie for most: 8.14');
    expectClose(reading(lab, 'Average loss'), '3.50', 0.1);
  });

  it('puts the banked score at risk with two dice', async () => {
    const lab = await mountLab('risk', { variant: 'two-dice' });
    expect(await shown(lab, 'status')).to.contain('Holding at 19 scores most: 8.10');
    await setNumber(lab, 0, 55);
    expect(await run(lab, 'Try it 100,000 times')).to.contain('Holding at 14 scores most');
    expectClose(reading(lab, 'Average loss'), '4.28', 0.15);
  });

  it('never puts more at stake than would win the game', async () => {
    const lab = await setNumber(await mountLab('risk', { variant: 'two-dice' }), 0, 95);
    expect(await shown(lab, 'status')).to.contain('With 4 at stake');
  });

  it('keeps a typed number that is out of range, and says what is allowed', async () => {
    const lab = await setNumber(await mountLab('risk'), 0, 999);
    expect(all(lab, '[type=number]')[0].value).to.equal('999');
    expect(all(lab, '.slider small')[0].innerText).to.equal('Use a whole number from 0 to 40.');
    expect(all(lab, '.slider small')[0].offsetHeight).to.be.above(0);
  });
});

describe('turn', () => {
  it('opens on hold at 20, which banks nothing 62.5% of the time', async () => {
    const lab = await mountLab('turn');
    await run(lab, 'Play 100,000 turns');
    expectClose(reading(lab, 'Turns that bank nothing'), '62.5%', 0.7);
    expectClose(reading(lab, 'Mean points a turn'), '8.14', 0.15);
  });

  it('starts afresh for hold after N rolls', async () => {
    const lab = await mountLab('turn');
    await run(lab, 'Play 10 turns');
    type(all(lab, 'select')[0], 'rolls', 'change');
    await setNumber(await settled(lab), 0, 2);
    expect(reading(lab, 'Turns that bank nothing')).to.eql(['–', '30.6%']);
  });
});

describe('duel', () => {
  it('opens on 21 against 20, and a million games close on the exact figures', async () => {
    const lab = await mountLab('duel');
    expect(await run(lab, 'Play 1,000,000 games'))
      .to.contain('B is the better')
      .and.contain('1,000,000 games');
    expectClose(reading(lab, 'A wins when it starts'), '52.6%', 0.3);
    expectClose(reading(lab, 'A wins when B starts'), '45.7%', 0.3);
    expectClose(reading(lab, 'What starting is worth'), '6.8%', 0.4);
    const [games, low, high] = copied(lab, 0).at(-1).map(Number);
    expect(high - low).to.be.closeTo((2 * 1.96 * 0.5) / Math.sqrt(games), 1e-5);
  });

  it('takes perfect play as a player', async () => {
    const lab = await mountLab('duel');
    type(all(lab, 'select')[0], 'optimal', 'change');
    expect(await shown(await settled(lab), 'status'))
      .to.contain('57.1%')
      .and.contain('50.8%');
  });

  it('sweeps every threshold against B', async () => {
    const lab = await mountLab('duel', { target: 30 });
    await run(lab, 'Try every threshold');
    const rows = copied(lab, 1);
    expect(rows).to.have.length(31);
    expect(Number(rows[20][1]) + Number(rows[20][2])).to.be.closeTo(1, 1e-9);
  });

  it("still simulates past the solver's limit, and says why there is no exact figure", async () => {
    const lab = await mountLab('duel', { target: 600 });
    expect(await run(lab, 'Play 100 games')).to.match(/cannot be worked out.*500.*In 100 games/);
  });
});

describe('policy', () => {
  it('opens at 0 to 0, where the first player has 53.1%', async () => {
    const lab = await mountLab('policy');
    expect(await run(lab, 'Play 10,000 games from here')).to.contain(
      'rolls on 2 to 20, holds on 21',
    );
    expectClose(reading(lab, 'Your chance of winning from here'), '53.1%', 1.5);
  });

  it('shows where it rolls again, at a cell chosen by pointer and keyboard', async () => {
    const lab = await mountLab('policy');
    const [map] = all(lab, '[role=application]');
    const { left, bottom, width, height } = map.getBoundingClientRect();
    map.dispatchEvent(
      new MouseEvent('click', {
        clientX: Math.round(left + 0.405 * width),
        clientY: Math.round(bottom - 0.505 * height),
      }),
    );
    map.focus();
    for (const key of ['ArrowRight', 'ArrowDown']) await sendKeys({ press: key });
    expect(await shown(lab, 'status'))
      .to.contain('At 41 against 49')
      .and.contain('holds on 22 to 26, rolls on 27, holds on 28');
    expect(copied(lab, 0)[1 + 41][1 + 49]).to.equal('22');
  });

  it('finds a place where it rolls again, or says that there is none', async () => {
    expect(await run(await mountLab('policy'), 'Find a surprise')).to.match(
      /holds on .*rolls on .*holds on/,
    );
    const small = await mountLab('policy', { target: 10 });
    await press(small, 'Find a surprise');
    expect(await shown(await settled(small), 'status')).to.contain('never rolls between');
  });
});
