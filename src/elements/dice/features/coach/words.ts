import type { Format } from '../../../../core/language/format.js';
import { whose, type Who } from '../../words.js';

export type CoachPhrases = ReturnType<typeof english>;

export const english = ({ n, percent }: Format) => ({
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
});
