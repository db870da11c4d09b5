import { expect } from '@open-wc/testing';
import { DEFAULT_RULES } from '../../../src/core/engine/rules.ts';
import { countMarked } from '../../../src/elements/lab/own-rolls/count-rolls.ts';
import { readRollGrid } from '../../../src/elements/lab/own-rolls/read-rolls.ts';
import { all, button, shown, textOf } from '../../support/element.js';
import { copied, mountLab, run, type } from '../../support/lab.js';

const countsOf = (lab) =>
  copied(lab, 0)
    .slice(1)
    .map((row) => row[3])
    .join('');

/** Pastes, and accepts the table as it was marked if one is shown. */
async function paste(text, attributes, lab) {
  lab ??= await mountLab('dice', attributes);
  const [box] = all(lab, 'textarea');
  type(box, text);
  let status = await run(lab, 'Count these rolls');
  const waited = status.includes('Check the table');
  if (waited) status = await run(lab, 'Count the marked cells');
  return { lab, status, waited, kept: box.value, counts: countsOf(lab) };
}

describe("the class's own rolls", () => {
  const PLAIN = [
    '4 2 6 1 4 3 5 4',
    '4,2,6,1,4,3,5,4,',
    '4; 2; 6; 1; 4; 3; 5; 4.',
    '4-2-6-1-4-3-5-4',
    '4.2.6.1.4.3.5.4',
    '4|2/6 - 1\u00a04、3，５ 4.0',
    '4\t2\t6\t1\t4\t3\t5\t4',
    '4\n2\n6\n1\n\n4\n3\n5\n4\n',
    '٤ ٢ ٦ ١ ٤ ٣ ٥ ٤',
  ];
  const IN_DOUBT = [
    '\ufeff\r\nRoll\r\n4\r\n2\r\n\r\n6\r\n1\r\n4\r\n3\r\n5\r\n4\r\n',
    'Group 1\tGroup 2\n4\t2\n6\t1\n\t\n4\t3\n5\t4',
    '"Die 1","Die 2"\n"4","2"\n"6","1"\n"4","3"\n"5","4"',
    'Class 7B\n\nRoll\n4 2 6 1 4 3 5 4',
    'Our rolls: [4, 2, 6, 1, 4, 3, 5, 4]',
    'Try,Roll\n1,4\n2,2\n3,6\n4,1\n5,4\n6,3\n7,5\n8,4',
    '4\t1\n2\t2\n6\t3\n1\t4\n4\t5\n3\t6\n5\t7\n4\t8',
    'Pair\tRoll 1\tRoll 2\tRoll 3\tRoll 4\n1\t4\t2\t6\t1\n2\t4\t3\t5\t4',
    '1) 4 2 6 1\n2) 4 3 5 4',
    '1. 4, 2, 6, 1\n2. 4, 3, 5, 4',
    'Pair 1: 4 2 6 1\nPair 2: 4 3 5 4',
    'Pair\tRoll\n1\t4\n1\t2\n1\t6\n1\t1\n2\t4\n2\t3\n2\t5\n2\t4',
    'No\tRoll\n1\t4\n2\t2\n3\t\n4\t6\n5\t1\n6\t4\n7\t3\n8\t5\n9\t4',
    'Ada\t4\t2\t6\t1\tfell off\nBen\t4\t3\t5\t4',
    '1\t2\t3\t4\n4\t2\t6\t1\n4\t3\t5\t4',
    'A;B;Total\n4;2;6\n6;1;7\n4;3;7\n5;4;9',
    '| A | B |\n|---|---|\n| 4 | 2 |\n| 6 | 1 |\n| 4 | 3 |\n| 5 | 4 |',
    '42614354',
    '(1) 4 2 6 1 (2) 4 3 5 4',
    'Face\tTotal\n1\t1\n2\t1\n3\t1\n4\t3\n5\t1\n6\t1',
  ];
  for (const text of [...PLAIN, ...IN_DOUBT]) {
    it(`reads ${JSON.stringify(text)}`, async () => {
      const { status, counts, waited } = await paste(text);
      expect(status).to.contain('Read 8 rolls.');
      expect([counts, waited]).to.eql(['111311', IN_DOUBT.includes(text)]);
    });
  }

  for (const text of [
    '1\t5\t4\n2\t6\t5',
    '1,4\n1,2\n2,6',
    '6 2\n5 1\n4 3',
    '1 2 3\n4 1 5',
    '1) 4 2) 2',
    '1:4, 2:6, 3:5',
    '1-4, 2-6, 3-5',
    '1 (4), 2 (6)',
    '1\t4\n2\t6\n4\t3',
    '1\t5\n2\t4\n1\t2\n2\t2',
  ]) {
    it(`waits for a look at ${JSON.stringify(text)}`, async () => {
      expect((await paste(text)).waited).to.equal(true);
    });
  }

  const twenty = (row) => Array.from({ length: 20 }, (_, at) => row(at)).join('\n');
  for (const [text, total] of [
    [`Pair number\tRoll\n${twenty((at) => `${1 + (at >> 2)}\t${1 + ((at * 5) % 6)}`)}`, 20],
    [
      `Pair\tRoll\tResult\n${twenty((at) => `${1 + (at >> 2)}\t${1 + (at % 4)}\t${1 + ((at * 5) % 6)}`)}`,
      20,
    ],
    ['Our rolls\n1\t2\t3\t4\t5\t6\n4\t2\t6\t1\t3\t3\n5\t5\t2\t6\t1\t4', 12],
    ['Ada\t4\t2\nSummer & Jo\t6\t1\nBen\t3\t3', 6],
    ['Face\tCount\n1\t2\n2\t3\n3\t1\n5\t2\n6\t1', 9],
    ['Pair\t1\t2\t3\t4\t5\t6\nA\t5\t4\t6\t5\t4\t6\nB\t6\t6\t3\t5\t5\t5\nC\t4\t5\t5\t6\t6\t4', 90],
    ['Pair,1,2,3,4,5,6,Total\n1,7,4,3,5,5,6,30\n2,2,0,8,5,5,5,25', 55],
    [
      'Timestamp,Your name,Rolls\n2027/03/14 10:22:01,Ada Okafor,"4, 2, 6, 1"\n2027/03/14 10:23:05,Ben Lee,3 5 5',
      7,
    ],
    [
      'Timestamp\tYour name\tRolls\n3/4/2027 1:02:03\tAda Okafor\t4 2 6 1\n3/4/2027 1:05:06\tBen Lee\t3-5-5',
      7,
    ],
  ]) {
    it(`shows the total ${total} before it counts ${JSON.stringify(text.slice(0, 30))}`, async () => {
      const lab = await mountLab('dice');
      type(all(lab, 'textarea')[0], text);
      await run(lab, 'Count these rolls');
      expect(textOf(all(lab, '.so-far')[0])).to.match(new RegExp(`\\b${total}\\b`));
    });
  }

  it('takes back the last paste alone, and returns its text', async () => {
    const { lab } = await paste('4 2');
    await paste('6 6', {}, lab);
    await run(lab, 'Undo');
    expect([countsOf(lab), all(lab, 'textarea')[0].value]).to.eql(['010100', '6 6']);
  });

  it('asks whether a row or a column is one run', async () => {
    const lab = await mountLab('dice');
    type(all(lab, 'textarea')[0], '4 2 6 3 5\n2 3 1 4 6\n5 5 2 6 1');
    await run(lab, 'Count these rolls');
    expect(all(lab, '[name=runs] option').length).to.be.above(1);
  });

  it('counts what the teacher marks', async () => {
    const lab = await mountLab('dice');
    type(all(lab, 'textarea')[0], '1\t5\t4\n2\t6\t5');
    await run(lab, 'Count these rolls');
    expect(countsOf(lab)).to.equal('000000');
    all(lab, '[aria-label="Column 1"]')[0].click();
    await run(lab, 'Count the marked cells');
    expect(countsOf(lab)).to.equal('000121');
  });

  for (const [text, problem] of [
    ['Roll\n4\n\n2 7', '"7" (row 4, value 2) is not a face'],
    ['4 2.5', '"2.5" (row 1, value 2)'],
    ['4 2 6l 1 3', '"6l"'],
    ['4 -2', '"-2" (row 1, value 2)'],
    ['4 26', '"26" (row 1, value 2)'],
    [' \n', 'no rolls'],
  ]) {
    it(`names what is wrong with ${JSON.stringify(text)}, and keeps the text`, async () => {
      const { status, kept, counts } = await paste(text);
      expect(status).to.contain(problem);
      expect([kept, counts]).to.eql([text, '000000']);
    });
  }

  it('drops its complaint once the class rolls instead', async () => {
    const lab = await mountLab('dice');
    await run(lab, 'Count these rolls');
    expect(await run(lab, 'Roll 1,000')).to.match(/^In 1,000 rolls/);
  });

  it('pairs the numbers for two dice', async () => {
    const two = { variant: 'two-dice' };
    expect((await paste('4 2\n6 5', two)).status).to.contain('Read 2 rolls');
    expect((await paste('Roll\tDie 1\tDie 2\n1\t5\t5\n2\t6\t6', two)).status).to.contain(
      'Read 2 rolls',
    );
    expect((await paste('4 2 6', two)).status).to.contain('3 numbers');
  });

  it("adds a second pair's, and keeps them through other rolls and rules", async () => {
    const { lab } = await paste('4 2');
    expect((await paste('6 6', {}, lab)).counts).to.equal('010102');
    await run(lab, 'Roll 1,000');
    await run(lab, 'Show your rolls');
    lab.variant = 'two-dice';
    expect([await shown(lab, 'status'), countsOf(lab)].join()).to.match(/2 rolls so far.*010102/);
    expect(button(lab, 'Show your rolls')).to.equal(undefined);
  });

  it("ends a run with each pair's cell of a form's export, and reads headings such as 1st", async () => {
    const form = readRollGrid(
      'Time,Name,Rolls\n9:01,Ada,"2 3 4 5"\n9:02,Ben,"6 5 4"',
      DEFAULT_RULES,
    );
    expect(countMarked(form, DEFAULT_RULES).runs).to.eql([4, 3]);
    const ordinals = readRollGrid('Pair\t1st\t2nd\t3rd\nAda\t4\t6\t2\nBen\t5\t3\t3', DEFAULT_RULES);
    expect(ordinals.columns).to.eql([false, true, true, true]);
  });

  it('takes 100,000 and refuses one more', async () => {
    expect((await paste('3 '.repeat(100_000))).status).to.contain('Read 100,000 rolls');
    for (const count of [100_001, 1_000_000])
      expect((await paste('3 '.repeat(count))).status).to.contain('more than 100,000');
  });
});
