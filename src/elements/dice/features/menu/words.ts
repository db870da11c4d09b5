import type { Format } from '../../../../core/language/format.js';
import type { Variant } from '../../../../core/settings/variants.js';
import { howItPlaysInEnglish } from '../how-it-plays.js';

export type MenuPhrases = ReturnType<typeof english>;

export const english = (format: Format) => {
  const { n } = format;
  return {
    ...howItPlaysInEnglish(format),
    menu: {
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
      } satisfies Record<Variant, string>,
      target: 'Target',
      badTarget: (most: number) => `The target must be a whole number from ${n(1)} to ${n(most)}.`,
      starter: 'Who starts',
      starters: { first: 'First player', rotate: 'Take turns' },
      realDice: 'Real dice',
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
  };
};
