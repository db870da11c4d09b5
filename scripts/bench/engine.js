import { duel, holdAt, league, simulate, solve } from '../../dist/pig-engine.js';
import { bareGames, valueIteration } from './baselines.js';
import { ms, report, sideBySide, timed } from './report.js';

const GAMES = 300_000;
const players = [holdAt(20), holdAt(20)];

/** The most megabytes that the work holds at once, after garbage is collected. */
async function peakMemory(work) {
  const inUse = () => {
    // Twice, because the first collection only schedules the release of array buffers.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  let peak = before;
  await work({ onProgress: () => (peak = Math.max(peak, inUse())) });
  return (peak - before) / 1e6;
}

export async function benchEngine() {
  const [baseline, oneDie, twoDice] = await sideBySide(
    11,
    [() => valueIteration(100), () => solve(), () => solve({ variant: 'two-dice' })].map(timed),
  );
  const speedUp = baseline / oneDie;
  report(
    'solve',
    `${speedUp.toFixed(1)} times as fast: ${ms(oneDie)} against ${ms(baseline)}`,
    '10 or more',
    speedUp >= 10,
  );
  report(
    'solve, two dice',
    `${(twoDice / baseline).toFixed(2)} times the baseline: ${ms(twoDice)}`,
    '0.7 or less',
    twoDice <= 0.7 * baseline,
  );

  const [bare, simulated] = await sideBySide(
    9,
    [() => bareGames(GAMES), () => simulate(players, {}, { games: GAMES, seed: 'bench' })].map(
      timed,
    ),
  );
  report(
    'simulate',
    `${(bare / simulated).toFixed(2)} times as fast: ${ms(simulated)} against ${ms(bare)}`,
    '0.6 or more',
    bare / simulated >= 0.6,
  );

  const solving = await peakMemory((work) => solve({ target: 500 }, work));
  report('memory to solve target 500', `${solving.toFixed(1)} MB`, 'under 10', solving < 10);
  const [few, many] = [
    await peakMemory((work) => simulate(players, {}, { games: 10_000, ...work })),
    await peakMemory((work) => simulate(players, {}, { games: 1_000_000, ...work })),
  ];
  report(
    'memory to simulate 10,000 and 1,000,000 games',
    `${few.toFixed(1)} and ${many.toFixed(1)} MB`,
    'no growth',
    many < few + 0.5,
  );

  for (const [target, expected] of [
    [500, '0.51361966'],
    [1000, '0.50963742'],
  ]) {
    let chance;
    const time = await timed(
      async () => (chance = (await solve({ target })).winChance(0, 0, 0).toFixed(8)),
    )();
    report(
      `first player's chance at target ${target}`,
      `${chance} in ${ms(time)}`,
      expected,
      chance === expected,
    );
  }
}

/** After the rest, as thirty strategies leave the engine's call of one slower for a while. */
export async function benchDuels() {
  const plain = Array.from(
    { length: 30 },
    (_, n) =>
      ({ score, opponentScore, turnTotal }) =>
        turnTotal < 10 + n + Math.round((opponentScore - score) / (8 + n)) ? 'roll' : 'hold',
  );
  const two = { variant: 'two-dice' };
  const [baseline, ...times] = await sideBySide(
    5,
    [
      () => valueIteration(100),
      () => duel(holdAt(20), holdAt(25), two),
      () => duel(plain[10], plain[15], two),
      () => league(plain),
    ].map(timed),
  );
  [
    ['duel, two dice', 0.5],
    ['duel, two dice, plain functions', 0.5],
    ['league of 30 plain functions', 18],
  ].forEach(([name, goal], at) => {
    const ratio = times[at] / baseline;
    report(
      name,
      `${ratio.toFixed(2)} times the baseline: ${ms(times[at])}`,
      `${goal} or less`,
      ratio <= goal,
    );
  });
}
