import { aNumber } from '../../core/language/english.js';
import type { Format } from '../../core/language/format.js';
import { numbersFor, type WithNumbers } from '../../core/language/numbers.js';
import { STRATEGY_CHOICES, strategyTitles } from '../../core/settings/strategy-words.js';
import type { DiceVariant } from '../../core/settings/variants.js';

export type ChartWords = WithNumbers<ReturnType<typeof chartEnglish>>;

export const TAILS = 'tails';

/** Puts an article before a bust's name. */
export function a(bust: string): string {
  if (bust === TAILS) return bust;
  return /^\d+$/.test(bust) ? aNumber(Number(bust)) : `a ${bust}`;
}

/**
 * The phrases of the experiments and their charts, which the lab and the figures share. A `bust` that
 * is text is what ends a turn: the face's numeral, or what `bust.single` or `bust.tails` gives.
 */
export const chartEnglish = ({ tag }: Format) => {
  const { number, counted, decimal, percent } = numbersFor(tag);
  const counter = (noun: string) => (many: number) =>
    counted(many, { one: `# ${noun}`, other: `# ${noun}s` });
  const count = {
    rolls: counter('roll'),
    turns: counter('turn'),
    games: counter('game'),
    times: counter('time'),
  };
  const span = (first: number, last: number) =>
    first === last ? number(first) : `${number(first)} to ${number(last)}`;
  return {
    rtl: false as boolean,
    lab: 'Pig lab',
    figure: 'A figure about Pig',
    unsaved: 'Nothing is being saved on this device.',
    activities: 'Activities',
    bust: { single: (face: number) => `single ${number(face)}`, tails: TAILS },
    rules: {
      dice: {
        'one-die': 'One die',
        'two-dice': 'Two dice',
        'big-pig': 'Big Pig',
        piglet: 'A coin',
      } satisfies Record<DiceVariant, string>,
      game: (dice: string, faces: number[] | undefined, target: number) =>
        `${dice}${faces ? ` with faces ${faces.join(', ')}` : ''}, first to ${number(target)}.`,
      turn: (bust: string) =>
        `Rolls add to your turn total, and holding banks it. Rolling ${a(bust)} loses it and ends your turn.`,
      wipe: (face: number) => `Two ${number(face)}s lose your banked score too.`,
      doubles: (face: number) =>
        `Two ${number(face)}s add 25, and any other double adds twice its sum.`,
      coin: 'Heads is 1, and tails is 0.',
    },

    measured: 'Experiment',
    exact: 'Exact',
    unknown: '–',
    reset: 'Start again',
    working: 'Working…',
    stop: 'Stop',
    stopped: 'Stopped before the exact answer was ready.',
    interrupted: 'The run was stopped early. These results are what it had done.',
    queued: 'Your next run will start after this one.',
    resume: 'Work it out',
    refused: (reason: string) => `This cannot be worked out: ${reason}.`,
    slider: (label: string) => `${label}, slider`,
    between: (min: number, max: number) => `Use a whole number from ${span(min, max)}.`,

    chart: {
      level: (name: string, value: string) => `${name}: ${value} throughout.`,
      range: (name: string, low: string, lowAt: string, high: string, highAt: string) =>
        `${name}: lowest ${low} at ${lowAt}, highest ${high} at ${highAt}.`,
    },
    table: 'Table',
    download: 'Download CSV',
    copy: 'Copy',
    of: (action: string, title: string) => `${action}: ${title}`,
    copied: 'Copied. Paste it into a spreadsheet.',
    copyByHand: 'Selected. Copy it with Ctrl+C, then paste it into a spreadsheet.',
    low: (name: string) => `${name}: low`,
    high: (name: string) => `${name}: high`,
    yesOrNo: (value: number): string => (value ? 'Yes' : 'No'),
    tooLarge: (most: number) => `Copy takes up to ${number(most)} cells. Use Download CSV.`,
    previous: 'Previous',
    next: 'Next',
    rows: (first: number, last: number, all: number) =>
      `Rows ${span(first, last)} of ${number(all)}`,

    strategy: {
      kinds: STRATEGY_CHOICES,
      count: { points: 'Points', rolls: 'Rolls' },
      titles: strategyTitles(numbersFor(tag)),
    },

    dice: {
      tab: 'Dice',
      question: (bust: string) => `Is ${a(bust)} ever due?`,
      prompt: (bust: string) =>
        `After a long run with no ${bust}, is ${a(bust)} more likely? Roll, and see.`,
      roll: (times: number) => (times > 1 ? `Roll ${number(times)}` : 'Roll once'),
      rolled: (faces: string) => `Rolled ${faces}.`,
      anyRoll: (bust: string) => `Rolls with ${a(bust)}`,
      afterRun: (run: number, bust: string) => `After ${number(run)} or more rolls with no ${bust}`,
      unrolled: 'No rolls yet.',
      noRun: (rolls: number, run: number, bust: string) =>
        `${count.rolls(rolls)} so far. Keep rolling until one follows a run of ${number(run)} rolls with no ${bust}.`,
      found: (rolls: number, run: number, cases: number, share: number, bust: string) =>
        `In ${count.rolls(rolls)}, ${number(cases)} followed a run of ${number(run)} or more rolls with no ${bust}, and ${percent(share)} of those had ${a(bust)}.`,
      noMemory: (chance: number) =>
        `The chance is ${percent(chance)} every time: dice have no memory.`,
      facesTitle: 'How often each face came up',
      face: 'Face',
      shareOfDice: 'Share of dice rolled',
      count: 'Count',
      runsTitle: (bust: string) => `How often ${a(bust)} came next`,
      run: (fewest: number, bust: string) =>
        `Rolls in a row with no ${bust} (seen ${number(fewest)}+ times)`,
      busts: (bust: string) => `Times ${a(bust)} came next`,
      shareOfBusts: (bust: string) => `Share of next rolls with ${a(bust)}`,
      cases: 'Times this run happened',
    },

    risk: {
      tab: 'Risk',
      question: 'Is one more roll worth it?',
      prompt: (bust: string) =>
        `The more you have, the more ${a(bust)} can take. Move the turn total to find where it tips.`,
      turnTotal: 'Turn total',
      banked: 'Banked score',
      tryIt: (times: number) =>
        times > 1 ? `Try it ${number(times)} times` : 'Try that roll once',
      gain: 'Average gain',
      loss: 'Average loss',
      found: (total: number, gain: number, loss: number, lead: number) =>
        `With ${number(total)} at stake in this turn, one more roll gains ${decimal(gain)} points on average and loses ${decimal(loss)}. ` +
        (lead > 0
          ? 'It is worth it.'
          : lead < 0
            ? 'It is not worth it.'
            : 'It makes no difference.'),
      best: (first: number, last: number, mean: number) =>
        (first === last
          ? `Holding at ${number(first)} scores most`
          : `Holding at ${number(first)} ${last === first + 1 ? 'and' : 'to'} ${number(last)} tie for most`) +
        `: ${decimal(mean)} points a turn.`,
      tries: (tries: number) => `You tried it ${count.times(tries)}.`,
      trySeveral: 'Try several turn totals, and look for where the loss passes the gain.',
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
      play: (times: number) => `Play ${count.turns(times)}`,
      nothing: 'Turns that bank nothing',
      mean: 'Mean points a turn',
      exactly: (name: string, nothing: number, mean: number) =>
        `${name} banks nothing ${percent(nothing)} of the time, and ${decimal(mean)} points on average.`,
      found: (turns: number, nothing: number) =>
        `Of your ${count.turns(turns)}, ${number(nothing)} banked nothing.`,
      title: 'Points banked in one turn',
      points: 'Points banked',
      share: 'Share of turns',
      count: 'Turns',
    },

    duel: {
      tab: 'Duel',
      question: 'Which strategy wins?',
      prompt: 'Is holding at 21 really best? Race any two strategies. They take turns to start.',
      a: 'Player A',
      b: 'Player B',
      play: (times: number) => `Play ${count.games(times)}`,
      first: 'A wins when it starts',
      second: 'A wins when B starts',
      overall: 'A wins overall',
      advantage: 'What starting is worth',
      exactly: (a: string, b: string, first: number, second: number) =>
        `A (${a.toLowerCase()}) beats B (${b.toLowerCase()}) ${percent(first)} of the time when it starts, and ${percent(second)} when it does not.`,
      verdict: (lead: number) =>
        lead ? `${lead > 0 ? 'A' : 'B'} is the better strategy.` : 'They are evenly matched.',
      found: (games: number, share: number, low: number, high: number) =>
        `In ${count.games(games)} A won ${percent(share)}, with a 95% interval of ${percent(low)} to ${percent(high)}.`,
      raceTitle: "A's share of wins as the games pile up",
      games: 'Games played',
      wins: 'Games won by A',
      interval: '95% interval',
      sweep: 'Try every threshold',
      sweepTitle: (b: string) => `Every threshold against ${b.toLowerCase()}`,
      sweepHint:
        'A threshold is the turn total where A holds. Which does best against B? Guess, then press "Try every threshold".',
      slowSweep: 'With these rules, that may take minutes. You can stop it.',
      players: (a: string, b: string) => `A: ${a}. B: ${b}`,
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
      prompt:
        'The best place to stop depends on both scores. Choose a point on the map to see why.',
      score: 'Your score',
      you: 'You',
      opponent: 'Opponent',
      opponentScore: "Opponent's score",
      play: (times: number) => `Play ${count.games(times)} from here`,
      firstHold: 'Lowest turn total at which it holds here',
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
      tally: (games: number, wins: number) => `You won ${number(wins)} of ${count.games(games)}.`,
      mapTitle: 'The turn total where perfect play first holds',
      mapHelp: 'Map of scores. The arrow keys move the chosen point, by ten with Shift.',
      band: (from?: number, below?: number) =>
        !below
          ? `${number(from ?? 1)}+`
          : from
            ? `${number(from)}–${number(below - 1)}`
            : `Under ${number(below)}`,
      never: 'Never holds',
      against: (score: number) => `Against ${number(score)}`,
      movesTitle: (score: number, opponentScore: number) =>
        `Roll or hold at ${number(score)} against ${number(opponentScore)}`,
      turnTotal: 'Turn total',
      winChance: 'Your chance of winning',
      roll: 'Roll',
      hold: 'Hold',
      holdIsBest: 'Hold is best',
    },
  };
};
