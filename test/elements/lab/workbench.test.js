import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { all, mount, part, parts, press, shown, textOf } from '../../support/element.js';
import { busy, copied, mountLab, reading, run, setNumber, settled } from '../../support/lab.js';

describe('<pig-lab>', () => {
  it('shows all five activities as tabs, which arrow keys move through', async () => {
    const lab = await mount('pig-lab');
    expect(parts(lab, 'tab').map(textOf)).to.eql(['Dice', 'Risk', 'Turn', 'Duel', 'Perfect play']);
    part(lab, 'tab').focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect(textOf(all(lab, 'h2')[0])).to.equal('What is perfect play?');
  });

  it('reads a list of activities as typed, and shows one without tabs', async () => {
    expect((await mountLab(' Turn;DICE, turn')).activity).to.eql(['turn', 'dice']);
    expect(parts(await mountLab('risk'), 'tab')).to.eql([]);
  });

  it("gives a bad setting the game's notice", async () => {
    const lab = await mountLab('dice, cards', { variant: 'carpool' });
    expect(await shown(lab, 'notice'))
      .to.contain('variant="carpool" cannot be used')
      .and.contain('activity="dice, cards"');
  });

  it('keeps results behind another tab, and drops them for new rules', async () => {
    const lab = await mountLab('dice, turn');
    await run(lab, 'Roll 10');
    await run(lab, 'Turn');
    expect(await run(lab, 'Dice')).to.contain('10 rolls');
    lab.faces = [1, 2];
    expect(await shown(lab, 'status')).to.contain('No rolls yet');
  });

  for (const [activity, name] of [
    ['dice', 'Roll 1,000'],
    ['turn', 'Play 1,000 turns'],
    ['duel', 'Play 10,000 games'],
  ]) {
    it(`repeats ${activity} for a seed`, async () => {
      const results = [];
      for (const seed of ['a', 'a', 'b']) {
        const lab = await mountLab(activity, { seed, target: 30 });
        await run(lab, name);
        results.push(copied(lab, 0).join());
      }
      expect(results[0]).to.equal(results[1]).and.not.equal(results[2]);
    });
  }

  it('finishes one run before it starts the next', async () => {
    const lab = await mountLab('turn');
    await press(lab, 'Play 100,000 turns');
    expect(await run(lab, 'Play 10 turns')).to.contain('100,010 turns');
  });

  it('stops a long run, and cancels it when a control changes', async () => {
    const lab = await mountLab('duel');
    await press(lab, 'Play 1,000,000 games');
    expect(busy(lab)).to.equal(true);
    expect(await run(lab, 'Stop')).not.to.contain('1,000,000');
    await press(lab, 'Play 1,000,000 games');
    await setNumber(lab, 0, 25);
    expect(reading(lab, 'A wins when it starts')).to.eql(['–', '54.3%']);
  });

  it('says so when a run waits, or is cut short by another tab', async () => {
    const lab = await mountLab('duel, dice');
    await press(lab, 'Play 1,000,000 games');
    await press(lab, 'Play 100 games');
    expect(textOf(all(lab, '.progress')[0])).to.contain('will start after this one');
    await run(lab, 'Dice');
    expect(await run(lab, 'Duel')).to.contain('stopped early');
  });

  it('runs nothing while a typed number is out of range', async () => {
    const lab = await setNumber(await setNumber(await mountLab('turn'), 0, 15), 0, 150);
    expect(await run(lab, 'Play 10 turns')).not.to.contain('Of your');
  });

  it('clears "Copied" when the chart changes, and the sweep on Start again', async () => {
    const lab = await mountLab('duel', { target: 12 });
    await run(lab, 'Try every threshold');
    expect(copied(lab, 0)[0].join()).to.contain('A: Hold at 21. B: Hold at 20');
    await run(lab, 'Start again');
    expect(all(lab, '.copy-box:not([hidden])')).to.eql([]);
    expect(copied(lab, 1)).to.have.length(1);
  });

  it("writes never in the map's table, and refuses to copy a huge one", async () => {
    expect(copied(await mountLab('policy'), 0)[1].at(-1)).to.equal('Never holds');
    const large = await mountLab('policy', { target: 320 });
    await press(large, 'Copy: The turn total where perfect play first holds');
    expect(textOf(all(large, '.problem')[0])).to.contain('100,000 cells');
  });

  it('stops exact work, and takes it up again', async () => {
    const lab = await mount('pig-lab', { activity: 'policy' });
    expect(await run(lab, 'Stop')).to.contain('Stopped');
    expect(await run(lab, 'Work it out')).to.contain('53.1%');
  });

  it('shows any chart as a table, a page at a time', async () => {
    const lab = await mountLab('risk');
    await press(lab, 'Table: What one more roll gains and loses');
    expect(all(lab, 'thead th').map(textOf)).to.eql(['Turn total', 'Average gain', 'Average loss']);
    await press(lab, 'Next');
    expect(all(lab, 'tbody tr:last-child > *').map(textOf)).to.eql(['40', '3.33', '6.67']);
  });

  for (const rules of [
    { target: 1 },
    { target: 2, faces: '1,100' },
    { target: 30, faces: '1,1,1,7', variant: 'two-dice' },
    { target: 10_000 },
    { variant: 'piglet' },
    { variant: 'big-pig', bust: 6, target: 40 },
  ]) {
    it(`draws every activity for ${JSON.stringify(rules)}`, async () => {
      const lab = await mount('pig-lab', rules);
      for (const tab of parts(lab, 'tab')) {
        tab.click();
        await settled(lab);
        all(lab, 'button.primary')[0].click();
        await settled(lab);
        expect(lab.shadowRoot.innerHTML).not.to.match(/NaN|undefined|Infinity|∞/);
        expect(await shown(lab, 'status')).not.to.equal('');
      }
    });
  }
});
