import { numberFormat, type Format } from '../../core/language/format.js';
import { Phrasebook, type Localized } from '../../core/language/phrasebook.js';
import { howRivalsPlay } from '../../core/settings/strategy-words.js';
import type { DiceVariant } from '../../core/settings/variants.js';

export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases>;

export const english = (format: Format) => {
  const { tag, n } = format;
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false as boolean,
    title: 'Pig puzzle',
    question: 'Roll or hold?',
    you: 'You',
    rival: 'Rival',
    turnTotal: 'Turn total',
    roll: 'Roll',
    hold: 'Hold',
    next: 'Next',
    place: (at: number, all: number) => `Puzzle ${n(at)} of ${n(all)}`,
    firstTo: (dice: string, target: number) => `${dice}, first to ${n(target)}.`,
    faces: (faces: string) => `Faces: ${faces}.`,
    bust: (face: number) => `Any ${n(face)} loses the turn total.`,
    tails: 'Tails loses the turn total.',
    wipe: 'Two lose your score too.',
    doubles: (face: number) => `But two ${n(face)}s add 25, and other doubles count twice.`,
    rivalPlays: howRivalsPlay(format),
    wins: (chance: string) => `wins ${chance}`,
    right: (move: string) => `Right! ${move} is best.`,
    wrong: (move: string) => `Not this time. ${move} is best.`,
    either: 'Either is right.',
    streak: (days: number) => `Streak: ${n(days)}`,
    result: 'Your result',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'Copy it with Ctrl+C.',
    unsaved: 'Nothing is being saved on this device.',
    dice: {
      'one-die': 'One die',
      'two-dice': 'Two dice',
      'big-pig': 'Two dice',
      piglet: 'A coin',
    } satisfies Record<DiceVariant, string>,
    reasons: {
      close: 'The two chances are about the same.',
      gains: (gain: number, loss: number) =>
        `On average, one more roll gains ${decimal(gain)} points and loses only ${decimal(loss)}.`,
      loses: (gain: number, loss: number) =>
        `On average, one more roll loses ${decimal(loss)} points and gains only ${decimal(gain)}.`,
      nearlyThere: (left: number) =>
        `You are only ${n(left)} short, and holding gives your rival another turn.`,
      rivalIsNear: (left: number) =>
        `Your rival is only ${n(left)} short, so you may not get many more turns.`,
      behind: 'You are behind, and a safe turn would not close the gap.',
      ahead: 'Holding leaves you ahead, where safe points are worth more than extra ones.',
      even: 'On average, one more roll gains as much as it loses, so the scores decide.',
      winning: 'The points say otherwise, but it is the chance of winning that counts.',
    },
  };
};

export const phrasebook = new Phrasebook('puzzle', english);
