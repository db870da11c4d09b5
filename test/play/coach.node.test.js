import { expect } from 'chai';
import { mean } from 'd3-array';
import { bestMoveAt, pointsIn, stakeAt } from '../../demo/play/coach/cost.ts';
import { habitIn } from '../../demo/play/coach/habit.ts';
import { reviewOf } from '../../demo/play/coach/review.ts';
import { bestReplyTo, judgesFor } from '../../demo/play/coach/solutions.ts';
import { dueOn, mistakesIn, withAnswer, withMistakes } from '../../demo/play/practice/queue.ts';
import { roundOf } from '../../demo/play/practice/round.ts';
import { TITLES, ratingOf, titleFor } from '../../demo/play/rating.ts';
import { LADDER } from '../../src/stored/site.ts';
import { randomSource } from '../../src/core/engine/dice.ts';
import { holdAt, keepPace } from '../../src/core/engine/index.ts';
import { perfect, playGames } from './players.js';

const meanPoints = async (strategy, rival, count) =>
  mean(await playGames(strategy, rival, count), ({ turns }) => pointsIn(turns));

describe('the rating', () => {
  it('is 0 for perfect play and for the best reply, against all five', async () => {
    for (const rival of LADDER) {
      for (const { strategy } of [perfect, await bestReplyTo(rival)])
        expect(await meanPoints(strategy, rival, 50), rival).to.equal(0);
    }
  });

  for (const [name, strategy, againstStan] of [
    ['hold at 8', holdAt(8), 56],
    ['hold at 13', holdAt(13), 18],
    ['hold at 16', holdAt(16), 9.4],
    ['hold at 20', holdAt(20), 5.2],
    ['hold at 25', holdAt(25), 3.8],
    ['hold at 35', holdAt(35), 10],
    ['keep pace', keepPace, 0.5],
  ]) {
    it(`gives ${name} one title or its neighbour against all five`, async () => {
      const places = [];
      for (const rival of LADDER) {
        const points = await meanPoints(strategy, rival, 400);
        if (rival === 'steady') expect(points).to.be.within(0.8 * againstStan, 1.25 * againstStan);
        places.push(TITLES.findIndex(([title]) => title === titleFor(points)));
      }
      expect(Math.max(...places) - Math.min(...places)).to.be.at.most(1);
    });
  }

  it('waits for 100 choices, and counts a wild game for 50 points at most', () => {
    const games = [
      { points: 0, choices: 60 },
      { points: 900, choices: 39 },
    ];
    expect(ratingOf(games)).to.equal(undefined);
    expect(ratingOf([...games, { points: 1, choices: 1 }])).to.equal(17);
  });
});

describe('a review', () => {
  it('splits the change of chance exactly, and finds no luck on average', async () => {
    const judges = await judgesFor('timid');
    const games = await playGames(holdAt(16), 'timid', 1500);
    const reviews = games.map(({ turns, won }) => reviewOf(judges, turns, { won, started: true }));
    expect(mean(reviews, ({ luck }) => luck)).to.be.closeTo(0, 0.025);
    for (const [at, { chances, turns }] of reviews.entries()) {
      const costly = games[at].turns.filter((turn) => pointsIn([turn]) >= 0.05);
      expect(turns).to.have.length(costly.length);
      for (const { step, chances: after } of turns)
        expect(chances[step]).to.equal(Math.max(after.roll, after.hold));
    }
  });
});

describe('the habit', () => {
  const flawed = (applies, strategy) => (at) => (applies(at) ? strategy : perfect.strategy)(at);
  const lead = ({ score, opponentScore }) => score - opponentScore;
  const SEEDS = 20;

  /** What is said of each of some players who have played 20 games in this way. */
  async function habitsOf(strategy, rival = 'steady', games = 20) {
    const said = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      const played = await playGames(strategy, rival, games, `habit ${seed}`);
      const habit = habitIn(
        played.map(({ turns }) => turns),
        perfect,
      );
      said.push(habit ? `${habit.move} ${habit.situation}` : 'nothing');
    }
    return said;
  }

  for (const [flaw, strategy] of [
    ['hold behind', flawed((at) => lead(at) <= -20, holdAt(15))],
    ['roll ahead', flawed((at) => lead(at) >= 20, holdAt(35))],
    ['hold rivalNear', flawed((at) => at.opponentScore >= 70, holdAt(12))],
    ['hold near', flawed((at) => at.score >= 60, holdAt(6))],
    ['hold level', flawed((at) => Math.abs(lead(at)) < 20, holdAt(12))],
    ['hold anywhere', holdAt(10)],
    ['roll anywhere', holdAt(50)],
  ]) {
    it(`is "${flaw}" for a player who has that flaw`, async () => {
      const said = await habitsOf(strategy);
      expect(said.filter((one) => one === flaw).length, said.join()).to.be.at.least(0.8 * SEEDS);
      expect(
        said.filter((one) => one !== 'nothing' && one.slice(0, 4) !== flaw.slice(0, 4)),
      ).to.eql([]);
    });
  }

  it('is nothing for perfect play, the best reply, rare slips or two games', async () => {
    const random = randomSource('slips');
    const careless = (at) =>
      random() < 0.03 ? (random() < 0.5 ? 'hold' : 'roll') : perfect.strategy(at);
    const said = [
      ...(await habitsOf(perfect.strategy, 'timid')),
      ...(await habitsOf((await bestReplyTo('reckless')).strategy, 'reckless')),
      ...(await habitsOf(careless)),
      ...(await habitsOf(holdAt(5), 'steady', 2)),
    ];
    expect([...new Set(said)]).to.eql(['nothing']);
  });
});

describe('the queue of mistakes', () => {
  async function queueAfter(strategy, games) {
    const played = await playGames(strategy, 'steady', games);
    return played.reduce((queue, { turns }) => withMistakes(queue, mistakesIn(turns, perfect)), []);
  }

  it('keeps at most 200, each once', async () => {
    const queue = await queueAfter(holdAt(9), 150);
    const places = new Set(
      queue.map((one) => `${one.score} ${one.opponentScore} ${one.turnTotal}`),
    );
    expect([queue.length, places.size]).to.eql([200, 200]);
  });

  it('lets one go after right answers on two days, and a wrong answer starts it again', async () => {
    let queue = (await queueAfter(holdAt(9), 1)).slice(0, 1);
    const answer = (isRight, day) => (queue = withAnswer(queue, queue[0], isRight, day));
    answer(true, 'Monday');
    expect([dueOn('Monday', queue).length, dueOn('Tuesday', queue).length]).to.eql([0, 1]);
    expect(answer(true, 'Monday')).to.have.length(1);
    answer(false, 'Tuesday');
    expect(answer(true, 'Tuesday')).to.have.length(1);
    expect(answer(true, 'Friday')).to.eql([]);
  });

  it('asks each with a look-alike whose answer is clearly the other move', async () => {
    const random = randomSource('rounds');
    const distances = [];
    for (const strategy of [holdAt(3), holdAt(20), holdAt(100)]) {
      for (const mistake of await queueAfter(strategy, 60)) {
        const round = roundOf([mistake], perfect, random);
        const { position } = round.find(({ isOwn }) => !isOwn);
        expect(bestMoveAt(perfect, position)).not.to.equal(bestMoveAt(perfect, mistake));
        for (const one of round) expect(stakeAt(perfect, one.position)).to.be.above(0.001);
        distances.push(Math.abs(position.score - mistake.score));
      }
    }
    expect(mean(distances)).to.be.below(8);
  });
});
