import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { holdAt, solve } from '../../../src/core/engine/index.ts';
import { check } from '../../support/checks.js';
import { all, part, shown, textOf, until } from '../../support/element.js';
import { listen, mountGame, rollAll } from '../../support/game.js';

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
async function advice(game) {
  await until(async () => (await shown(game, 'coach'))?.includes('%'));
  return shown(game, 'coach');
}

describe('the coach', () => {
  it('shows progress, then 58.7% in the default game', async () => {
    const game = await mountGame({ coach: 'live' });
    expect(part(game, 'coach').querySelector('progress')).not.to.equal(null);
    expect(await advice(game)).to.contain('Your chance of winning 58.7%');
  });

  it('uses optimal play between people', async () => {
    expect(await advice(await mountGame({ coach: 'live', players: 'Ada, Ben' }))).to.contain(
      "Ada's chance of winning 53.1%",
    );
  });

  it('values Roll and Hold by the best reply to the computer that is there', async () => {
    const game = await mountGame({ coach: 'live', 'computer-threshold': 10 });
    rollAll(game, 6, 6, 6, 6, 6);
    const { roll, hold } = (await solve({}, { opponent: holdAt(10) })).moves(0, 0, 30);
    expect(await advice(game)).to.contain(`Roll ${percent(roll)} Hold ${percent(hold)} ✓`);
  });

  it("keeps your chance through the computer's turn", async () => {
    const game = await mountGame({ coach: 'live', 'roll-mode': 'manual' });
    game.roll(1);
    expect(await advice(game)).to.contain('Your chance of winning 52.2%');
  });

  it('reviews a game: its course, and the costly choice with the better move', async () => {
    const game = await mountGame({ coach: 'review', players: 'Ada, Ben', target: 20 });
    rollAll(game, 2);
    game.hold();
    expect(await shown(game, 'coach')).to.equal(undefined);
    rollAll(game, 6, 6, 6, 6);
    const solution = await solve({ target: 20 });
    const { roll, hold } = solution.moves(0, 0, 2);
    expect(await advice(game))
      .to.contain(`from ${percent(solution.winChance(0, 0, 0))} to 0.0%`)
      .and.contain(
        `Ada banked 2 with the score at 0 to 0. Roll was better by ${percent(roll - hold)}.`,
      );
    expect(part(game, 'coach').querySelector('svg')).not.to.equal(null);
  });

  it("splits the change of chance into the dice and each person's choices", async () => {
    const game = await mountGame({ players: 'Ada,Ben', coach: 'review', seed: 'a' });
    while (game.state.winner === null) game[game.state.turnTotal < 10 ? 'roll' : 'hold']();
    const [, from, to, ...causes] =
      /from (\S+)% to (\S+)%.*dice: (\S+)%.*Ada's choices: (\S+)%.*Ben's choices: (\S+)%/
        .exec(await advice(game))
        .map(Number);
    expect(causes.reduce((sum, change) => sum + change)).to.be.closeTo(to - from, 1e-9);
  });

  it('keeps a finished review when the opponent changes', async () => {
    const game = await mountGame({ coach: 'review', target: 30 });
    rollAll(game, 6, 6, 6, 6, 6);
    const review = await advice(game);
    game.computerThreshold = 2;
    expect(await advice(game)).to.equal(review);
  });

  it('gives one line to an over-long turn, with the total to hold at', async () => {
    const game = await mountGame({ coach: 'review', players: 'Ada, Ben' });
    rollAll(game, ...Array(17).fill(6));
    await advice(game);
    const lines = all(game, '[part=coach] li').map(textOf);
    expect(lines).to.have.length(1);
    expect(lines[0]).to.match(/^Ada risked 24 .* Hold at 21 there\.$/);
  });

  it('as a quiz, shows no odds until the choice, then what it cost', async () => {
    const game = await mountGame({
      coach: 'quiz',
      'start-scores': '80,95',
      'start-turn-total': 14,
    });
    game.computerDelay = 10_000;
    await until(async () => (await shown(game, 'coach')).includes('Roll or hold?'));
    expect(textOf(part(game, 'coach'))).not.to.contain('%');
    game.hold();
    const { roll, hold } = (await solve({}, { opponent: holdAt(20) })).moves(80, 95, 14);
    const verdict = `Roll was better at 14, by ${percent(roll - hold)}.`;
    for (const name of ['coach', 'status']) expect(await shown(game, name)).to.contain(verdict);
    game.newGame();
    rollAll(game, 6);
    expect(await advice(game))
      .to.contain('Roll was best at 14')
      .and.contain('Highest: 100.0%');
  });

  it('says "about the same", with no tick, where the gap is too small to matter', async () => {
    const game = await mountGame({
      coach: 'quiz',
      'start-scores': '41,49',
      'start-turn-total': 27,
      'computer-strategy': 'optimal',
      'computer-delay': 10_000,
    });
    game.hold();
    expect(await advice(game))
      .to.contain('about the same')
      .and.not.contain('✓');
  });

  it("gives in every sentence the solver's figure for what it names", async () => {
    const target = 40;
    const { moves } = await solve({ target });
    const gapAt = (...position) => moves(...position).roll - moves(...position).hold;
    let figures = 0;
    await check(
      fc.asyncProperty(
        fc.nat(),
        fc.array(fc.integer({ min: 2, max: 36 }), { minLength: 1 }),
        async (seed, stops) => {
          const game = await mountGame({ coach: 'quiz', players: 'Ada, Ben', target, seed });
          await until(async () => (await shown(game, 'coach')).includes('Roll or hold?'));
          const turnCosts = [];
          for (let turnCost = 0; game.state.winner === null;) {
            const { scores, current, turnTotal, canHold } = game.state;
            const position = [scores[current], scores[1 - current], turnTotal];
            const move = turnTotal < stops[turnCosts.length % stops.length] ? 'roll' : 'hold';
            game[move]();
            if (canHold) {
              const gap = gapAt(...position);
              const cost = Math.max(0, move === 'roll' ? -gap : gap);
              let verdict = cost ? `was better at ${turnTotal}, by ${percent(cost)}` : 'was best';
              if (Math.abs(gap) < 0.001) verdict = 'about the same';
              const { roll, hold } = moves(...position);
              const ticks = [gap, -gap].map((lead) => (lead >= 0.001 ? ' ✓' : ''));
              expect(await shown(game, 'coach'))
                .to.contain(verdict)
                .and.contain(`Roll ${percent(roll)}${ticks[0]} Hold ${percent(hold)}${ticks[1]}`);
              turnCost += cost;
            }
            if (game.state.turnTotal) continue;
            turnCosts.push(turnCost);
            turnCost = 0;
          }
          await advice(game);
          const costliest = turnCosts.toSorted((a, b) => b - a);
          for (const [
            at,
            { score, opponentScore, turnTotal, cost },
          ] of game.review.turns.entries()) {
            const own = Math.abs(gapAt(score, opponentScore, turnTotal));
            const line = textOf(all(game, '[part=coach] li')[at]);
            expect(cost).to.be.closeTo(costliest[at], 1e-9);
            expect(line)
              .to.contain(`${turnTotal} with the score at ${score} to ${opponentScore}.`)
              .and.contain(`better by ${percent(own)}.`);
            expect(line.includes(`whole turn cost ${percent(cost)}`)).to.equal(cost - own >= 0.001);
            figures++;
          }
          game.remove();
        },
      ),
      20,
    );
    expect(figures).to.be.above(20);
  });

  it('gives its odds and its review as properties, and fires game-review once', async () => {
    const game = await mountGame({ coach: 'live', target: 12 });
    const heard = listen(game, 'game-end', 'game-review');
    expect([game.odds, game.review]).to.eql([null, null]);
    rollAll(game, 6);
    await advice(game);
    const solution = await solve({ target: 12 }, { opponent: holdAt(20) });
    expect(game.odds).to.eql(solution.moves(0, 0, 6));
    rollAll(game, 6);
    game.computerDelay = 5;
    await game.updateComplete;
    expect(heard.slice(1)).to.eql([{ type: 'game-review', ...game.review }]);
    expect(game.review.luck).to.be.closeTo(1 - solution.winChance(0, 0, 0), 1e-9);
    expect(game.odds).to.equal(null);
  });

  it('solves only when needed, and once for the same rules', async () => {
    let asked = 0;
    const games = [
      await mountGame({ target: 12, coach: 'review' }),
      await mountGame({ target: 12, coach: 'review' }),
    ];
    const computerStrategy = () => ++asked && 'hold';
    for (const game of games) Object.assign(game, { computerStrategy });
    await games[1].updateComplete;
    expect(asked).to.equal(0);
    rollAll(games[0], 6, 6);
    await advice(games[0]);
    const askedOnce = asked;
    games[0].newGame();
    for (const game of games) rollAll(game, 6, 6);
    await advice(games[1]);
    expect(asked).to.equal(askedOnce).and.be.above(0);
  });

  for (const attributes of [{ players: 3 }, { target: 5000 }]) {
    it(`is off, with a notice, for ${JSON.stringify(attributes)}`, async () => {
      const game = await mountGame({ coach: 'live', ...attributes });
      expect(await shown(game, 'notice')).to.contain('coach');
      expect([await shown(game, 'coach'), game.coach]).to.eql([undefined, 'off']);
    });
  }
});
