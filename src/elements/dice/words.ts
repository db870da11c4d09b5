import type { Format } from '../../core/language/format.js';
import { Phrasebook, type Localized } from '../../core/language/phrasebook.js';
import { englishNames, type Who } from '../../core/game/names.js';

export type { Who };
export type BasePhrases = ReturnType<typeof english>;
/** The phrases that are always there, and those of any feature that has been fetched. */
export type Words<More = unknown> = Localized<BasePhrases & More>;

export const whose = ({ name, you }: Who) => (you ? 'Your' : `${name}'s`);

/** The phrases of a game with no feature. Each feature has the rest of its own in its folder. */
export const english = ({ n, list, plural }: Format) => {
  const points = (count: number) => plural(count, { one: '# point', other: '# points' });
  const people = (count: number) => plural(count, { one: '# person', other: '# people' });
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

    notLoaded: 'Part of the game could not be loaded. Check your connection, or reload the page.',
    waits: (who: Who) => `${who.name} is waiting for it to load.`,
    menu: {
      options: 'Options',
      coach: 'Coach',
      coaches: { off: 'Off', review: 'Review', quiz: 'Quiz', live: 'Live odds' },
    },

    help: 'How to play',
    coin: {
      side: (heads: number): string => (heads ? 'Heads' : 'Tails'),
      flipped: (who: Who, heads: number) => `${who.name} flipped ${heads ? 'heads' : 'tails'}.`,
      enter: 'Tap the side that comes up.',
    },
  };
};

export const phrasebook = new Phrasebook('game', english);
