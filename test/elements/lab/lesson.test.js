import { randomSource } from '../../../src/core/engine/dice.ts';
import { expect } from '@open-wc/testing';
import { duel, holdAt } from '../../../src/core/engine/index.ts';
import '../../../src/locales/ar/lab.ts';
import { all, button, part, parts, press, textOf, until } from '../../support/element.js';
import { listen } from '../../support/game.js';
import { copied, mountLab, run, settled, type } from '../../support/lab.js';

const NAMES = ['dice', 'risk', 'turn', 'duel', 'policy'];
async function mountLesson(activity, attributes) {
  const lab = await mountLab(activity, { answers: 'predict', ...attributes });
  if (!all(lab, '.start').length) return lab;
  all(lab, '.start input')[0].value = 'Pupil';
  await press(lab, all(lab, '.known').length ? 'Pupil' : 'Start');
  return settled(lab);
}
const lessonText = (lab) => textOf(all(lab, '.lesson')[0]);

/** The fields that a report has always had. */
const released = ({ activities, score }) => ({
  activities: activities.map(({ name, prediction, answer, check, conclusion }) => ({
    name,
    prediction,
    answer,
    check,
    conclusion,
  })),
  score,
});

async function predict(lab, value = 3) {
  if (all(lab, '[type=radio]').length) all(lab, '[type=radio]').at(-1).click();
  else type(all(lab, '.guess-line input')[0], value);
  await run(lab, 'Save my prediction');
}

async function answer(lab, pick) {
  await run(lab, 'Show the answer');
  all(lab, '.choices label').find(pick).click();
  await press(lab, 'Check my answer');
}

describe('answers="predict"', () => {
  it('is off by default, with an empty report', async () => {
    const lab = await mountLab('dice');
    expect([released(lab.report), lab.handIn, all(lab, '.lesson')]).to.eql([
      { activities: [], score: 0 },
      null,
      [],
    ]);
  });

  for (const name of NAMES) {
    it(`keeps the answer of ${name} out of the page and its exports until it is asked for`, async () => {
      const lab = await mountLesson(name);
      expect(parts(lab, 'chart')).to.eql([]);
      await predict(lab);
      all(lab, '.runs .run')[0].click();
      await settled(lab);
      const exported = parts(lab, 'chart').map((_, at) => copied(lab, at).join());
      const hidden = textOf(lab.shadowRoot) + exported;
      expect(hidden).not.to.match(
        /Exact|memory|worth it\.|Even at|Best:|better|rolls on|on average|16\.7/,
      );
      expect([
        all(lab, 'canvas, path.ink, .room s, .rail .answer'),
        lab.report.activities[0].answer,
      ]).to.eql([[], null]);

      await run(lab, 'Show the answer');
      const { prediction, answer } = lab.report.activities[0];
      expect(all(lab, '.beside > :not(.is-found) dd').map(textOf)).to.eql([prediction, answer]);
      if (answer.includes('%')) expect(hidden).not.to.contain(answer);
      expect(button(lab, 'Change my prediction')).to.equal(undefined);
    });

    for (const rules of [
      { variant: 'piglet' },
      { variant: 'two-dice', bust: 6, target: 30 },
      { target: 1 },
    ]) {
      it(`asks a sound question of ${name} under ${JSON.stringify(rules)}`, async () => {
        const lab = await mountLesson(name, rules);
        await predict(lab);
        await run(lab, 'Show the answer');
        const options = all(lab, '.choices label').map(textOf);
        expect(new Set(options).size).to.equal(options.length).and.be.above(1);
        expect(lessonText(lab)).not.to.match(/NaN|undefined|∞/);
      });
    }
  }

  it('computes its answers from the rules, and varies with the seed', async () => {
    const asked = new Set();
    for (const seed of ['a', 'b', 'c']) {
      const lab = await mountLesson('duel', { seed, target: 60, bust: 6 });
      const [, a, b] = /A holds at (\d+) and B at (\d+)/.exec(lessonText(lab)).map(Number);
      await predict(lab);
      await run(lab, 'Show the answer');
      const { first, second } = await duel(holdAt(a), holdAt(b), { target: 60, bust: 6 });
      expect(lab.report.activities[0].answer).to.equal(`${(50 * (first + second)).toFixed(1)}%`);
      asked.add(a);
    }
    expect(asked.size).to.be.above(1);
  });

  it('counts the first answer to each check, with a reason, and reports it all', async () => {
    const lab = await mountLesson('risk, dice', { resume: '' });
    const heard = listen(lab, 'report-change');
    await predict(lab);
    await answer(
      lab,
      (label) => Number(textOf(label)) === 20 * /scored (\d)/.exec(lessonText(lab))[1],
    );
    type(all(lab, '.lesson textarea')[0], '=<b>Stop</b> at 20');
    await run(lab, 'Next');
    await predict(lab);
    await answer(lab, (label) => textOf(label) === '83.3%');
    expect(lessonText(lab)).to.contain('Not right').and.contain('the chance for one roll');
    expect(button(lab, 'Check my answer')).to.equal(undefined);
    expect(lab.report.activities[1]).to.include({
      chosen: '83.3%',
      firstPrediction: 'More likely than usual',
    });
    expect(lab.report.activities[1].checkQuestion).to.match(/^Sam has just rolled/);
    expect(released(lab.report)).to.eql({
      activities: [
        {
          name: 'risk',
          prediction: '3',
          answer: '20',
          check: 'right',
          conclusion: '=<b>Stop</b> at 20',
        },
        {
          name: 'dice',
          prediction: 'More likely than usual',
          answer: 'As likely as ever: 16.7%',
          check: 'wrong',
          conclusion: null,
        },
      ],
      score: 50,
    });
    expect(heard.at(-1)).to.deep.include(lab.report);

    const again = await mountLesson('risk, dice', { resume: '' });
    expect(again.report).to.eql(lab.report);
    await press(again, 'Report');
    await press(again, 'Copy');
    expect(textOf(part(again, 'report'))).to.contain('=<b>Stop</b> at 20');
    expect(all(again, 'textarea')[0].value).to.contain("\t'=<b>Stop");
    for (const name of ['Start as a new pupil', "Teacher: remove everyone's work", 'Yes'])
      await press(again, name);
    expect((await mountLesson('risk', { resume: '' })).report.activities[0].prediction).to.equal(
      null,
    );
  });

  it('asks for a prediction that was not made, and reports the first beside the last', async () => {
    const lab = await mountLesson('risk');
    await run(lab, 'Save my prediction');
    expect([
      lab.report.activities[0].prediction,
      textOf(all(lab, '.lesson [role=alert]')[0]),
    ]).to.eql([null, 'Place your mark on the line.']);
    await predict(lab);
    await press(lab, 'Change my prediction');
    await predict(lab, 18);
    expect(lab.report.activities[0]).to.include({
      firstPrediction: '3',
      prediction: '18',
      chosen: null,
    });
  });

  it('gives one question-seed the same questions and other dice, and a begun report its own', async () => {
    const take = async (attributes) => {
      const lab = await mountLesson('duel', { 'question-seed': '7B', target: 30, ...attributes });
      await predict(lab);
      all(lab, '.run')[1].click();
      return [(await settled(lab)).report.activities[0].question, textOf(part(lab, 'status'))];
    };
    const [ada, ben] = [await take({ seed: 'a', resume: '' }), await take({ seed: 'b' })];
    expect(ada[0]).to.equal(ben[0]);
    expect(ada[1]).not.to.equal(ben[1]);
    const later = await mountLesson('duel', {
      'question-seed': '8C',
      target: 30,
      seed: 'a',
      resume: '',
    });
    expect(later.report.activities[0].question).to.equal(ada[0]);
  });

  it('asks for a name, and hands in five long Arabic sentences in under 2,000 characters', async () => {
    const lab = await mountLesson(NAMES.join(), { target: 30 });
    const random = randomSource('letters');
    for (const name of NAMES) {
      await predict(lab);
      await answer(lab, () => true);
      type(
        all(lab, '.lesson textarea')[0],
        String.fromCharCode(
          ...Array.from({ length: 120 }, () => 0x627 + Math.floor(random() * 36)),
        ),
      );
      await run(lab, 'Next');
      expect(lab.report.activities.find((one) => one.name === name).conclusion).to.have.length(120);
    }
    await press(lab, 'Hand in');
    expect(textOf(all(lab, '[role=alert]')[0])).to.contain('name first');
    type(all(lab, '.name input')[0], 'سلمى');
    await press(lab, 'Hand in');
    expect(all(lab, '.receipt textarea')[0].value)
      .to.equal(lab.handIn)
      .and.match(/^PIG1[\w-]{100,1995}$/);
  });

  for (const variant of ['one-die', 'piglet']) {
    it(`takes young pupils through ${variant} with no share and no decimal`, async () => {
      const lab = await mountLesson('dice, risk, turn', {
        answers: 'predict',
        level: 'young',
        variant,
        resume: '',
      });
      let seen = '';
      for (let done = 0; done < 3; done++) {
        await predict(lab);
        expect(all(lab, '.run').map(textOf).join()).to.match(/^(Roll|Flip)[^,]*,\1/);
        all(lab, '.run')[1].click();
        await answer(await settled(lab), () => true);
        seen += textOf(lab.shadowRoot);
        await run(lab, 'Next');
      }
      expect(seen + textOf(lab.shadowRoot)).not.to.match(
        /%|\d\.\d|NaN|undefined|\b1 points|a tail/,
      );
      expect(lab.report.activities.map(({ check }) => !!check)).to.eql([true, true, true]);
      const standard = await mountLesson('dice', { variant, resume: '' });
      expect(standard.report.activities[0].prediction).to.equal(null);
    });
  }

  it('speaks Arabic from right to left, with its charts the usual way round', async () => {
    const lab = await mountLab('dice', { lang: 'ar-EG' });
    await until(() => all(lab, '.card')[0].dir === 'rtl');
    expect(textOf(lab.shadowRoot))
      .to.contain('١٦٫٧')
      .and.not.to.match(/[a-z]{4}/i);
    expect(getComputedStyle(all(lab, '.frame')[0]).direction).to.equal('ltr');
  });
});
