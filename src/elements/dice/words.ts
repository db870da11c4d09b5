import { aNumber } from '../../core/language/english.js';
import type { Format } from '../../core/language/format.js';
import { Phrasebook, type Localized } from '../../core/language/phrasebook.js';
import { englishNames, type Who } from '../../core/game/names.js';
import { howComputersPlay } from '../../core/settings/strategy-words.js';

export type { Who };
export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases>;

/** Every phrase of the game. Each file in locales/ has the same shape. */
export const english = (format: Format) => {
  const { n, percent, list, plural } = format;
  const points = (count: number) => plural(count, { one: '# point', other: '# points' });
  const people = (count: number) => plural(count, { one: '# person', other: '# people' });
  const whose = ({ name, you }: Who) => (you ? 'Your' : `${name}'s`);
  return {
    rtl: false as boolean,
    game: 'Pig',
    ...englishNames(n),

    roll: 'Roll',
    hold: 'Hold',
    undo: 'Undo',
    skip: 'Skip',
    newGame: 'New game',
    resetWins: 'Reset wins',
    face: (face: number) => `Rolled ${n(face)}`,
    car: people,
    wins: 'Wins',
    best: 'Best',
    askNewGame: 'Give up this game?',
    askResetWins: 'Set your wins to 0?',
    askWin: (face: number) => `${n(face)} wins the game. Is that right?`,
    yes: 'Yes',
    no: 'No',

    goal: (target: number) => `First to ${n(target)} wins.`,
    turn: (who: Who) => `${whose(who)} turn.`,
    rollFor: (who: Who) => `Roll for ${who.name}.`,
    enterRoll: 'Tap the number you roll.',
    enterCar: 'How many are in the next car?',
    secondDie: 'Now the second die.',
    rolled: (who: Who, dice: number[]) => `${who.name} rolled ${list(dice.map(n))}.`,
    saw: (who: Who, count: number) =>
      `${who.name} saw ${count > 1 ? people(count) : 'a lone driver'}.`,
    turnTotal: (total: number) => `Turn total: ${n(total)}.`,
    turnTotalLabel: 'Turn total',
    lost: (total: number) => (total ? `Lost ${points(total)}.` : 'No points.'),
    wiped: (total: number) => `Lost ${points(total)}: back to 0.`,
    banked: (who: Who, total: number, score: number) =>
      `${who.name} banked ${n(total)}. Score: ${n(score)}.`,
    won: (who: Who, score: number) => `${who.name} won with ${points(score)}!`,
    tookBack: (dice: number[]) => `Took back ${list(dice.map(n))}.`,
    tookBackHold: 'Took back the hold.',
    unsaved: 'Nothing is being saved on this device.',
    tooLong: 'This game is too long to save. You can still play on.',
    restarted: 'The other page started a new game.',
    scores: 'Scores',
    scoreOf: (who: Who, score: number) => `${who.name}: ${n(score)}.`,
    reviewIsReady: 'The review is just before New game.',
    lastTurn: (who: Who, rolls: string) => `${whose(who)} last turn: ${rolls}.`,

    solving: 'Working out the odds',
    chance: (who: Who) => `${whose(who)} chance of winning`,
    moveByMove: (from: string, to: string) => `Move by move, from ${from} to ${to}.`,
    luck: (dice: string, choices: string) => `From the dice: ${dice}. From choices: ${choices}.`,
    fromDice: (change: string) => `From the dice: ${change}.`,
    fromChoicesOf: ({ name, you }: Who, change: string) =>
      `From ${you ? 'your' : `${name}'s`} choices: ${change}.`,
    slip: (who: Who, own: number, rival: number, total: number, rolled: boolean, cost: number) =>
      `${who.name} ${rolled ? 'risked' : 'banked'} ${n(total)} with the score at ${n(own)} to ${n(rival)}. ` +
      `${rolled ? 'Hold' : 'Roll'} was better by ${percent(cost)}.`,
    wholeTurn: (cost: number) => `That whole turn cost ${percent(cost)}.`,
    aboutTheSame: (total: number) => `Roll and Hold were about the same at ${n(total)}.`,
    holdThere: (total: number) => `Hold at ${n(total)} there.`,
    extremes: (lowest: string, highest: string) => `Lowest: ${lowest}. Highest: ${highest}.`,
    quiz: 'Roll or hold? Choose, then see if that was best.',
    wasBest: (rolled: boolean, total: number) =>
      `Yes! ${rolled ? 'Roll' : 'Hold'} was best at ${n(total)}.`,
    wasWorse: (rolled: boolean, total: number, cost: number) =>
      `${rolled ? 'Hold' : 'Roll'} was better at ${n(total)}, by ${percent(cost)}.`,
    noSlips: 'No costly choices.',

    menu: {
      options: 'Options',
      opponent: 'Opponent',
      chances: 'With your chance of winning, if you play perfectly.',
      rivals: {
        timid: 'Timid',
        reckless: 'Reckless',
        steady: 'Steady',
        cunning: 'Cunning',
        perfect: 'Perfect',
        other: 'Other',
      },
      noComputer: 'No computer',
      friends: 'Friends',
      yourName: 'Your name',
      friendsName: "Friend's name",
      add: 'Add',
      remove: (name: string) => `Remove ${name}`,
      badName: (most: number) => `Up to ${n(most)} can play, and none can be called "computer".`,
      game: 'Game',
      variants: {
        'one-die': 'One die',
        'two-dice': 'Two dice',
        'big-pig': 'Big Pig',
        piglet: 'Piglet: a coin',
        carpool: 'Passing cars',
      },
      target: 'Target',
      badTarget: (most: number) => `The target must be a whole number from ${n(1)} to ${n(most)}.`,
      starter: 'Who starts',
      starters: { first: 'First player', rotate: 'Take turns' },
      realDice: 'Real dice',
      coach: 'Coach',
      coaches: { off: 'Off', review: 'Review', quiz: 'Quiz', live: 'Live odds' },
      noCoach: 'The coach needs two players, and a target that is not too high.',
      noPerfect: (most: number) =>
        `Perfect play goes up to a target of ${n(most)}. Above that, Cunning plays.`,
      speed: 'Speed',
      speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
      sound: 'Sound',
      language: 'Language',
      statistics: 'Your statistics',
      games: 'Games',
      streak: 'Current streak',
      longestStreak: 'Longest streak',
      bestTurn: 'Best turn',
      holdsAt: (total: number) => `Hold at ${n(total)}`,
      winsAgainst: (rival: string) => `Wins against ${rival}`,
      outOf: (wins: number, games: number) => `${n(wins)} of ${n(games)}`,
    },

    help: 'How to play',
    rules: {
      'one-die':
        'Roll as often as you dare. Each roll adds to your turn total, but a 1 loses it and ends your turn.',
      'two-dice':
        'Roll as often as you dare. Both dice add to your turn total, but a 1 loses it and ends your turn. Two 1s lose your banked score too.',
      carpool:
        'Watch the carpool lane. The people in each car add to your turn total, but a lone driver is a 1, which loses it and ends your turn.',
    },
    withBust: {
      'one-die': (bust: number) =>
        `Roll as often as you dare. Each roll adds to your turn total, but ${aNumber(bust)} loses it and ends your turn.`,
      'two-dice': (bust: number) =>
        `Roll as often as you dare. Both dice add to your turn total, but ${aNumber(bust)} loses it and ends your turn. Two ${n(bust)}s lose your banked score too.`,
      'big-pig': (bust: number) =>
        `Roll as often as you dare. Both dice add to your turn total, but a single ${n(bust)} loses it and ends your turn. Two ${n(bust)}s add 25, and any other double adds twice its sum.`,
      oneScores: 'A 1 scores like any other number.',
      tipHold: (total: number, risk: number, bust: number) =>
        `Hold near ${n(total)}. The chance of losing it to ${aNumber(bust)} is ${percent(risk)}, so from there a roll loses more than it gains, on average.`,
      tipDue: (bust: number) => `No ${n(bust)} is ever "due": the odds are the same every time.`,
    },
    coin: {
      side: (heads: number): string => (heads ? 'Heads' : 'Tails'),
      flipped: (who: Who, heads: number) => `${who.name} flipped ${heads ? 'heads' : 'tails'}.`,
      enter: 'Tap the side that comes up.',
      rules:
        'Flip the coin as often as you dare. Heads adds 1 to your turn total, but tails loses it and ends your turn.',
      tipHold: (total: number) =>
        `Hold near ${n(total)}. From there a flip gains no more than it loses, on average.`,
      tipDue: 'Tails is never "due": the odds are the same every time.',
    },
    banking: (target: number) =>
      `After a roll, Hold banks your turn total and ends your turn. Reach ${n(target)} and you win at once.`,
    faces: (faces: number[]) => `The odds come from these faces: ${list(faces.map(n))}.`,
    starts: (who: Who) => `${who.name} always ${who.you ? 'start' : 'starts'}.`,
    startsInTurn: 'Players take it in turns to start.',
    ...howComputersPlay(format),
    playsCustom: (name: string) => `${name} follows this page's own strategy.`,
    controls: 'Tap or click a button, or use Tab and Enter.',
    manualControls: 'Enter each number that comes up, for computers too. Undo takes one back.',
    tips: 'Tips',
    tipHold: (total: number, risk: number) =>
      `Hold near ${n(total)}. The chance of a 1 is ${percent(risk)}, so from there a roll loses more than it gains, on average.`,
    tipWipe: 'Hold sooner when you have a lot banked.',
    tipBehind: 'Risk more when you are far behind, or a rival is close to winning.',
    tipFinish: "Don't stop just short of the target.",
    tipDue: 'A 1 is never "due": the odds are the same every time.',
    history:
      'John Scarne described Pig in 1945. Todd Neller and Clifton Presser computed its optimal play.',
  };
};

export const phrasebook = new Phrasebook('game', english);
