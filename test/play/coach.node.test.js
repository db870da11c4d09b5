import { expect } from 'chai';
import { mean, rollup } from 'd3-array';
import { diceFor } from '../../demo/play/challenge/dice.ts';
import { challengeIn, linkEndFor } from '../../demo/play/challenge/link.ts';
import { movesText, stepsOf } from '../../demo/play/games/record.ts';
import { hold, position, roll, start } from '../../src/core/engine/game.ts';
import { bestMoveAt, pointsIn, stakeAt } from '../../demo/play/coach/cost.ts';
import { habitIn } from '../../demo/play/coach/habit.ts';
import { reviewOf } from '../../demo/play/coach/review.ts';
import { dueOn, mistakesIn, withAnswer, withMistakes } from '../../demo/play/practice/queue.ts';
import { roundOf } from '../../demo/play/practice/round.ts';
import { TITLES, ratingOf, titleFor } from '../../demo/play/rating.ts';
import { LADDER } from '../../src/stored/site.ts';
import { randomSource, throwDice } from '../../src/core/engine/dice.ts';
import { holdAt, keepPace } from '../../src/core/engine/index.ts';
import { perfect, playGames } from './players.js';

const meanPoints = async (strategy, rival, count) =>
  mean(await playGames(strategy, rival, count), ({ turns }) => pointsIn(turns));

describe('the rating', () => {
  it('is 0 for perfect play, against all five', async () => {
    for (const rival of LADDER)
      expect(await meanPoints(perfect.strategy, rival, 50), rival).to.equal(0);
  });

  for (const [name, strategy, againstStan, spread = 1] of [
    ['hold at 8', holdAt(8), 56],
    ['hold at 13', holdAt(13), 18],
    ['hold at 16', holdAt(16), 9.4],
    ['hold at 20', holdAt(20), 5.2],
    ['hold at 25', holdAt(25), 3.8],
    ['hold at 35', holdAt(35), 10],
    // It never holds from 71, which is costly when Rex is still on 0.
    ['keep pace', keepPace, 1, 2],
  ]) {
    it(`gives ${name} titles at most ${spread} apart against all five`, async () => {
      const places = [];
      for (const rival of LADDER) {
        const points = await meanPoints(strategy, rival, 400);
        if (rival === 'steady') expect(points).to.be.within(0.8 * againstStan, 1.25 * againstStan);
        places.push(TITLES.findIndex(([title]) => title === titleFor(points)));
      }
      expect(Math.max(...places) - Math.min(...places)).to.be.at.most(spread);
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
  it('finds no luck on average', async () => {
    const games = await playGames(holdAt(16), 'timid', 1500);
    expect(mean(games, ({ record }) => reviewOf(perfect, stepsOf(record), 0).luck)).to.be.closeTo(
      0,
      0.025,
    );
  });

  for (const rival of LADDER) {
    it(`teaches one lesson against ${rival}: the cost, the advice, the chart and practice agree`, async () => {
      const random = randomSource(rival);
      const erratic = ({ turnTotal }) => (turnTotal > 60 * random() ? 'hold' : 'roll');
      for (const { record, turns } of await playGames(erratic, rival, 40, rival)) {
        const { verdicts, chances, points } = reviewOf(perfect, stepsOf(record), 0);
        const own = verdicts.filter((one) => one?.seat === 0);
        expect(points[0]).to.be.closeTo(pointsIn(turns), 1e-6);
        for (const { index, choice, chances: after, best, points, holdAt } of own) {
          const fall = Math.max(after.roll, after.hold) - after[choice.move];
          expect(chances[index]).to.equal(Math.max(after.roll, after.hold));
          if (choice.move === 'hold') expect(chances[index + 1]).to.be.closeTo(after.hold, 1e-9);
          if (fall > 0.001) expect(points).to.be.above(0);
          if (!points) continue;
          // This is the strategy that `<pig-puzzle>` marks by.
          expect([best, fall > 0]).to.eql([perfect.strategy(choice), true]);
          if (holdAt) expect(perfect.strategy({ ...choice, turnTotal: holdAt })).to.equal('hold');
        }
        for (const mistake of mistakesIn(turns, perfect))
          expect(
            own.some(
              ({ choice, points }) =>
                choice.turnTotal === mistake.turnTotal && points === mistake.lost,
            ),
          ).to.equal(true);
      }
    });
  }
});

describe('a challenge', () => {
  const sent = async (count) =>
    (await playGames(holdAt(15), 'steady', count)).map(({ record }) => ({
      ...record,
      players: ['You', 'computer'],
      rival: 'steady',
      strategy: 'hold-at-20',
    }));

  it('begins each turn with the rolls that the sender had in it, whatever the friend chooses', async () => {
    const rollsByTurn = (record) =>
      rollup(
        stepsOf(record),
        (steps) => steps.flatMap(({ dice }) => dice),
        ({ before, turn }) => `${before.current} ${turn}`,
      );
    for (const [at, game] of (await sent(30)).entries()) {
      const challenge = challengeIn(linkEndFor(game));
      const strategies = [holdAt(5 + at), holdAt(20)];
      let [now, moves] = [start(), ''];
      const random = diceFor(challenge, () => moves);
      while (now.winner === null) {
        const dice =
          now.rolls && strategies[now.current](position(now)) === 'hold'
            ? []
            : throwDice(now.rules, random);
        now = dice.length ? roll(now, dice) : hold(now);
        moves += movesText([{ dice }]);
      }
      const theirs = rollsByTurn(game);
      for (const [turn, own] of rollsByTurn({ ...game, moves })) {
        const other = theirs.get(turn) ?? [];
        expect(own.slice(0, other.length)).to.eql(other.slice(0, own.length));
      }
    }
  });

  it('carries a name only if one is added, and is refused when cut short, edited or too long', async () => {
    const [game] = await sent(1);
    const link = linkEndFor(game, 'Zoë <b>🐷');
    expect([challengeIn(linkEndFor(game)).name, challengeIn(`${link}.`).name]).to.eql([
      '',
      'Zoë <b>🐷',
    ]);
    for (let at = '#challenge='.length; at < link.length; at++) {
      expect(challengeIn(link.slice(0, at))).to.equal('damaged');
      expect(
        challengeIn(link.slice(0, at) + (link[at] === '2' ? '3' : '2') + link.slice(at + 1)),
      ).to.equal('damaged');
    }
    expect(challengeIn(link + 'x'.repeat(2000))).to.equal('tooLong');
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

  it('is nothing for perfect play, rare slips or two games', async () => {
    const random = randomSource('slips');
    const careless = (at) =>
      random() < 0.03 ? (random() < 0.5 ? 'hold' : 'roll') : perfect.strategy(at);
    const said = [
      ...(await habitsOf(perfect.strategy, 'timid')),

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

  it('is practised from the costliest down, whichever game they came from', async () => {
    const costs = dueOn('Monday', await queueAfter(holdAt(9), 4)).map(({ lost }) => lost);
    expect(costs).to.eql([...costs].sort((a, b) => b - a));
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
