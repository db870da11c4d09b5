import { isOrdinaryDie, type FullRules } from '../engine/rules.js';

const format = (options: Intl.NumberFormatOptions) => {
  const formatter = new Intl.NumberFormat('en', options);
  // What rounds to zero gets no minus sign. Safari 15 lacks `signDisplay: 'negative'`.
  return (value: number) => formatter.format(value).replace(/^-([0.]+%?)$/, '$1');
};

export const number = format({ maximumFractionDigits: 2 });
export const compact = format({ notation: 'compact' });
export const decimal = format({
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
export const percent = format({
  style: 'percent',
  minimumFractionDigits: 1,
});
export const finePercent = format({
  style: 'percent',
  minimumFractionDigits: 3,
});
export const roundPercent = format({ style: 'percent', maximumFractionDigits: 1 });

const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const span = (first: number, last: number) =>
  first === last ? number(first) : `${number(first)} to ${number(last)}`;

/** Every phrase of the lab. */
export const words = {
  lab: 'Pig lab',
  activities: 'Activities',
  rules: ({ target, variant, faces }: FullRules) =>
    `${variant === 'two-dice' ? 'Two dice' : 'One die'}` +
    `${isOrdinaryDie(faces) ? '' : ` with faces ${faces.join(', ')}`}, first to ${number(target)}. ` +
    'Rolls add to your turn total, and holding banks it. A 1 loses it and ends your turn.' +
    (variant === 'two-dice' ? ' Two 1s lose your banked score too.' : ''),

  measured: 'Experiment',
  exact: 'Exact',
  unknown: '–',
  reset: 'Start again',
  working: 'Working…',
  stop: 'Stop',
  stopped: 'Stopped before the exact answer was ready.',
  resume: 'Work it out',
  refused: (reason: string) => `This cannot be worked out: ${reason}.`,
  slider: (label: string) => `${label}, slider`,
  between: (min: number, max: number) => `Use a whole number from ${span(min, max)}.`,

  table: 'Table',
  download: 'Download CSV',
  copy: 'Copy',
  of: (action: string, title: string) => `${action}: ${title}`,
  copied: 'Copied. Paste it into a spreadsheet.',
  copyByHand: 'Selected. Copy it with Ctrl+C, then paste it into a spreadsheet.',
  low: (name: string) => `${name}: low`,
  high: (name: string) => `${name}: high`,
  yesOrNo: (value: number) => (value ? 'Yes' : 'No'),
  previous: 'Previous',
  next: 'Next',
  rows: (first: number, last: number, all: number) => `Rows ${span(first, last)} of ${number(all)}`,

  strategy: {
    kinds: {
      points: 'Hold at N points',
      rolls: 'Hold after N rolls',
      'keep-pace': 'Keep pace',
      optimal: 'Perfect play',
    },
    count: { points: 'Points', rolls: 'Rolls' },
    points: (count: number) => `Hold at ${number(count)}`,
    rolls: (count: number) => `Hold after ${counted(count, 'roll')}`,
  },

  dice: {
    tab: 'Dice',
    question: 'Is a 1 ever due?',
    prompt: 'After a long run with no 1, is a 1 more likely? Roll, and see.',
    roll: (times: number) => (times > 1 ? `Roll ${number(times)}` : 'Roll once'),
    recent: 'Latest rolls',
    anyRoll: 'Rolls with a 1',
    afterRun: (run: number) => `After ${run} or more rolls with no 1`,
    unrolled: 'No rolls yet. The flat marks show what theory expects.',
    noRun: (rolls: number, run: number) =>
      `${counted(rolls, 'roll')} so far. Keep rolling until one follows a run of ${run} rolls with no 1.`,
    found: (rolls: number, run: number, cases: number, share: number, exact: number) =>
      `In ${counted(rolls, 'roll')}, ${number(cases)} followed a run of ${run} or more rolls with no 1, and ${percent(share)} of those had a 1. ` +
      `The chance is ${percent(exact)} every time: dice have no memory.`,
    facesTitle: 'How often each face came up',
    face: 'Face',
    shareOfDice: 'Share of dice rolled',
    count: 'Count',
    runsTitle: 'How often a 1 came next',
    run: (fewest: number) => `Rolls in a row with no 1 (seen ${fewest}+ times)`,
    ones: 'Times a 1 came next',
    shareOfOnes: 'Share of next rolls with a 1',
    cases: 'Times this run happened',
    pasted: 'Your rolls',
    paste: 'Use your own rolls',
    pasteLabel: (pairs: boolean) =>
      'Type or paste real rolls, in the order they came. Rows are read left to right.' +
      (pairs ? ' Each two numbers are one roll.' : ''),
    use: 'Count these rolls',
    read: (rolls: number) => `Read ${counted(rolls, 'roll')}.`,
    skippedHeading: (heading: string) => `Skipped the heading "${heading}".`,
    skippedNumbers: 'Skipped the row numbers.',
    maybeNumbers: 'The first column was counted too. If it numbers the rows, remove it.',
    tally: 'This looks like a tally. The lab needs each roll, in the order they came.',
    empty: 'There are no rolls here yet. Type some, such as 4 2 6 1 3.',
    tooMany: (limit: number) => `That is more than ${number(limit)} rolls. Paste fewer.`,
    unpaired: (count: number) =>
      `Each roll has two dice, but there are ${number(count)} numbers. One is missing or extra.`,
    notAFace: (value: string, row: number, place: number, faces: number[]) =>
      `"${value}" (row ${number(row)}, value ${number(place)}) is not a face. ` +
      `The faces are ${faces.join(', ')}, with a space or comma between rolls.`,
  },

  risk: {
    tab: 'Risk',
    question: 'Is one more roll worth it?',
    prompt: 'The more you have, the more a 1 can take. Move the turn total to find where it tips.',
    turnTotal: 'Turn total',
    banked: 'Banked score',
    tryIt: (times: number) => (times > 1 ? `Try it ${number(times)} times` : 'Try that roll once'),
    gain: 'Average gain',
    loss: 'Average loss',
    found: (total: number, gain: number, loss: number, lead: number) =>
      `With ${number(total)} at stake in this turn, one more roll gains ${decimal(gain)} points on average and loses ${decimal(loss)}. ` +
      (lead > 0 ? 'It is worth it.' : lead < 0 ? 'It is not worth it.' : 'It makes no difference.'),
    best: (first: number, last: number, mean: number) =>
      (first === last
        ? `Holding at ${number(first)} scores most`
        : `Holding at ${number(first)} ${last === first + 1 ? 'and' : 'to'} ${number(last)} tie for most`) +
      `: ${decimal(mean)} points a turn.`,
    tries: (count: number) => `You tried it ${counted(count, 'time')}.`,
    rollTitle: 'What one more roll gains and loses',
    points: 'Points',
    yours: 'Your turn total',
    even: (total: number) => `Even at ${number(total)}`,
    thresholdTitle: 'Points a turn for each place to stop',
    threshold: 'Hold at',
    mean: 'Mean points a turn',
    peak: (first: number, last: number) => `Best: ${span(first, last)}`,
  },

  turn: {
    tab: 'Turn',
    question: 'What does a turn bring?',
    prompt: 'Choose when to stop, then play the first turn of a game again and again.',
    strategy: 'Strategy',
    play: (times: number) => `Play ${counted(times, 'turn')}`,
    recent: 'Latest turn',
    nothing: 'Turns that bank nothing',
    mean: 'Mean points a turn',
    exactly: (name: string, nothing: number, mean: number) =>
      `${name} banks nothing ${percent(nothing)} of the time, and ${decimal(mean)} points on average.`,
    found: (turns: number, nothing: number) =>
      `Of your ${counted(turns, 'turn')}, ${number(nothing)} banked nothing.`,
    title: 'Points banked in one turn',
    points: 'Points banked',
    share: 'Share of turns',
    count: 'Turns',
  },

  duel: {
    tab: 'Duel',
    question: 'Which strategy wins?',
    prompt:
      'Many people say that holding at 21 is best. Test it, or any two strategies. They take turns to start.',
    a: 'Player A',
    b: 'Player B',
    play: (times: number) => `Play ${counted(times, 'game')}`,
    first: 'A wins when it starts',
    second: 'A wins when B starts',
    overall: 'A wins overall',
    advantage: 'What starting is worth',
    exactly: (a: string, b: string, first: number, second: number) =>
      `A (${a.toLowerCase()}) beats B (${b.toLowerCase()}) ${percent(first)} of the time when it starts, and ${percent(second)} when it does not.`,
    verdict: (lead: number) =>
      lead ? `${lead > 0 ? 'A' : 'B'} is the better strategy.` : 'They are evenly matched.',
    found: (games: number, share: number, low: number, high: number) =>
      `In ${counted(games, 'game')} A won ${percent(share)}, with a 95% interval of ${percent(low)} to ${percent(high)}.`,
    raceTitle: "A's share of wins as the games pile up",
    games: 'Games played',
    wins: 'Games won by A',
    interval: '95% interval',
    sweep: 'Try every threshold',
    sweepTitle: (b: string) => `Every threshold against ${b.toLowerCase()}`,
    sweepHint:
      'A threshold is the turn total where A holds. Which does best against B? Guess, then press "Try every threshold".',
    threshold: 'A holds at',
    chance: "A's exact chance of winning",
    starts: 'A starts',
    follows: 'B starts',
    peak: (threshold: number) => `Best: ${number(threshold)}`,
    best: (threshold: number, chance: number) =>
      `Of all the thresholds, ${number(threshold)} does best against B: ${percent(chance)} overall.`,
  },

  policy: {
    tab: 'Perfect play',
    question: 'What is perfect play?',
    prompt: 'The best place to stop depends on both scores. Choose a point on the map to see why.',
    score: 'Your score',
    opponentScore: "Opponent's score",
    play: (times: number) => `Play ${counted(times, 'game')} from here`,
    findOdd: 'Find a surprise',
    noOdd: 'With these rules, perfect play never rolls between two totals where it holds.',
    chance: 'Your chance of winning from here',
    found: (score: number, opponentScore: number, chance: number) =>
      `At ${number(score)} against ${number(opponentScore)}, with your turn to come, you win ${percent(chance)} of the time.`,
    plan: (stretches: { holds: boolean; first: number; last: number }[]) =>
      stretches.some(({ holds }) => holds)
        ? `Perfect play ${stretches.map(({ holds, first, last }) => `${holds ? 'holds' : 'rolls'} on ${span(first, last)}`).join(', ')}.`
        : 'Perfect play never holds here: it rolls for the win.',
    odd: 'A surprise: it rolls again above a total where it holds.',
    tally: (games: number, wins: number) => `You won ${number(wins)} of ${counted(games, 'game')}.`,
    mapTitle: 'The turn total where perfect play first holds',
    mapHelp: 'Map of scores. The arrow keys move the chosen point, by ten with Shift.',
    band: (from?: number, below?: number) =>
      !below ? `${number(from ?? 1)}+` : from ? `${from}–${below - 1}` : `Under ${below}`,
    never: 'Never holds',
    against: (score: number) => `Against ${score}`,
    movesTitle: (score: number, opponentScore: number) =>
      `Roll or hold at ${number(score)} against ${number(opponentScore)}`,
    turnTotal: 'Turn total',
    winChance: 'Your chance of winning',
    roll: 'Roll',
    hold: 'Hold',
    holdIsBest: 'Hold is best',
  },
};
