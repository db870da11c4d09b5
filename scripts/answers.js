// Every number in the teacher's pack, from the engine. `npm run manifest` writes each into the docs,
// wherever a comment names it.
import assert from 'node:assert';
import { runnerImport } from 'vite';
import * as modelBots from '../docs/examples/answers.js';
import { markdownTable } from './reference.js';

const load = async (path) => (await runnerImport(`./${path}`)).module;
const engine = await load('src/core/engine/index.ts');
const { weightedSum } = await load('src/core/engine/turn.ts');
const { LESSON, YOUNG, BOTS } = await load('demo/manual/sheets/questions.ts');
const { english } = await load('demo/manual/sheets/words.ts');
const { FIRST_GOALS } = await load('src/stored/bots.ts');

const { duel, holdAfterRolls, holdAt, keepPace, roll, solve, start, turnScores } = engine;
const { faces } = start().rules;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const percent = (chance, digits = 1) => `${(100 * chance).toFixed(digits)}%`;
const signed = (value, digits = 0) =>
  `${['−', '', '+'][Math.sign(value) + 1]}${Math.abs(value).toFixed(digits)}`;

/** The turn total after each face. */
const totalsAfter = (turnTotal) =>
  faces.map((face) => roll({ ...start(), turnTotal, rolls: 1 }, [face]).turnTotal);
const changesAt = (total) => totalsAfter(total).map((after) => after - total);
const meanChangeAt = (total) => sum(changesAt(total)) / faces.length;
const bustChance = totalsAfter(1).filter((after) => after === 0).length / faces.length;
const breakEven = [...Array(100).keys()].find((total) => meanChangeAt(total) <= 0);

function turnOf(strategy) {
  const scores = turnScores(strategy);
  return {
    nothing: scores.get(0),
    mean: weightedSum(scores),
  };
}

async function meanAgainst(strategy, rival, rules) {
  const { first, second } = await duel(strategy, rival, rules);
  return (first + second) / 2;
}

/** The chance that a strategy wins more than half of an even number of games, starting half of them. */
function winsMostOf(games, { first, second }) {
  let byWins = [1];
  for (let game = 0; game < games; game++) {
    const chance = game % 2 ? second : first;
    byWins = [...byWins, 0].map(
      (odds, wins) => odds * (1 - chance) + (byWins[wins - 1] ?? 0) * chance,
    );
  }
  return sum(byWins.slice(games / 2 + 1));
}

function chanceWord(share) {
  if (share === 0 || share === 1) return share ? 'Certain' : 'Impossible';
  return ['Unlikely', 'Even chance', 'Likely'][Math.sign(share - 0.5) + 1];
}

const HAPPENS = {
  exactly: (face, number) => face === number,
  moreThan: (face, number) => face > number,
  lessThan: (face, number) => face < number,
};

const usual = turnOf(holdAt(LESSON.holdAt));
const young = turnOf(holdAfterRolls(YOUNG.stopAfter));
const perfect = await solve();
const behind = perfect.moves(...Object.values(LESSON.position));
const short = await duel(holdAt(BOTS.low), holdAt(BOTS.high), { target: BOTS.target });
const rivals = { hold: ['hold at 20', holdAt(20)], pace: ['keep pace', keepPace] };
const botB = (now) => (now.opponentScore >= BOTS.danger ? 'roll' : holdAt(BOTS.holdAt)(now));

export const ANSWERS = {
  bust: percent(bustChance),
  breakEven,
  holdAt: LESSON.holdAt,
  expectedCount: LESSON.rolls / faces.length,
  nothing: percent(usual.nothing),
  nothingInTen: Math.round(LESSON.turns * usual.nothing),
  mean: usual.mean.toFixed(2),
  nothing20: percent(turnOf(holdAt(20)).nothing),
  mean20: turnOf(holdAt(20)).mean.toFixed(2),
  mean25: turnOf(holdAt(25)).mean.toFixed(2),
  wins25: percent(await meanAgainst(holdAt(25), holdAt(20))),
  behindRoll: percent(behind.roll),
  behindHold: percent(behind.hold),
  changes: markdownTable([
    ['Turn total', ...faces, 'Mean'],
    ...LESSON.totals.map((total) => [
      total,
      ...changesAt(total).map((one) => signed(one)),
      signed(meanChangeAt(total), 2),
    ]),
  ]),

  chanceWords: markdownTable([
    ['I roll', 'Faces that do it', 'Word'],
    ...YOUNG.events.map(([kind, number]) => {
      const count = faces.filter((face) => HAPPENS[kind](face, number)).length;
      return [
        english({ n: String }).young[kind](number),
        `${count} of ${faces.length}`,
        chanceWord(count / faces.length),
      ];
    }),
  ]),
  youngCount: YOUNG.rolls / faces.length,
  youngTotals: markdownTable([
    ['Face', ...faces],
    ['Points', ...totalsAfter(YOUNG.total)],
  ]),
  youngNothing: percent(young.nothing),
  youngNothingInTen: Math.round(YOUNG.turns * young.nothing),
  youngMean: young.mean.toFixed(1),

  moves: markdownTable([
    ['Score', 'Opponent', 'Turn total', 'A', 'B'],
    ...BOTS.positions.map((now) => [...Object.values(now), holdAt(BOTS.holdAt)(now), botB(now)]),
  ]),
  lowWins: percent((short.first + short.second) / 2),
  lowWinsMost: percent(winsMostOf(BOTS.games, short)),
  goals: markdownTable([
    ['Goal', 'Against', 'It needs', 'The model bot wins'],
    ...(await Promise.all(
      FIRST_GOALS.map(async ({ rival, atLeast }, at) => {
        const [name, strategy] = rivals[rival];
        const mean = await meanAgainst(modelBots[`goal${at + 1}`], strategy);
        assert(parseFloat(percent(mean, 2)) >= atLeast, `The model bot misses goal ${at + 1}.`);
        return [at + 1, name, `${atLeast}%`, percent(mean, 2)];
      }),
    )),
  ]),
};
