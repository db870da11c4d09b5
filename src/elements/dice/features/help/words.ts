import { aNumber } from '../../../../core/language/english.js';
import type { Format } from '../../../../core/language/format.js';
import type { Who } from '../../words.js';
import { howItPlaysInEnglish } from '../how-it-plays.js';

export type HelpPhrases = ReturnType<typeof english>;

export const english = (format: Format) => {
  const { n, percent, list } = format;
  return {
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
    ...howItPlaysInEnglish(format),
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
