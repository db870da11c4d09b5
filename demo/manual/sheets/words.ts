import type { Format } from '../../../src/core/language/format.js';
import { Phrasebook } from '../../../src/core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;

/** The words on the pupils' sheets. */
export const english = ({ n }: Format) => ({
  name: 'Name:',
  rules:
    'Roll one die as often as you like, and add up the points. Hold to keep them. If you roll a 1, you lose this turn’s points. The first to 100 wins.',
  turnTotal: 'Turn total',
  howManyNothing: 'How many of your turns ended with nothing?',
  nextTime: 'Next time, I will stop when',
  lesson: {
    title: 'When should you stop?',
    due: 'Is a 1 ever due?',
    afterRun: (run: number) =>
      `You have rolled ${n(run)} times with no 1. What is the chance of a 1 now?`,
    roll: (rolls: number) => `Roll ${n(rolls)} times, and write each roll in a box.`,
    counted: 'I counted',
    expected: 'I would expect',
    worth: 'What is one more roll worth?',
    change: 'Write what each face would add or take away. Then find the mean of the six.',
    mean: 'Mean',
    stopsPaying: 'At what total does a roll stop paying?',
    turns: 'What does a turn bank?',
    play: (turns: number, total: number) =>
      `Play ${n(turns)} turns. Hold as soon as you have ${n(total)} or more. Write what each turn banked.`,
    yourMean: 'What was the mean of your turns?',
    winning: 'Points, or winning?',
    position: (score: number, rival: number, total: number) =>
      `You have banked ${n(score)}, and your rival has ${n(rival)}. Your turn total is ${n(total)}. Would you roll or hold? Why?`,
  },
  young: {
    title: 'Roll or stop?',
    howLikely: 'How likely is it? Tick one box in each row.',
    iRoll: 'I roll…',
    exactly: (face: number) => `a ${n(face)}`,
    moreThan: (face: number) => `more than ${n(face)}`,
    lessThan: (face: number) => `less than ${n(face)}`,
    colour: (rolls: number) => `Roll ${n(rolls)} times. Colour one box for each roll.`,
    compare: 'Which row is longest? Is it the same for the next pair?',
    pile: (total: number) => `You have ${n(total)} points, and roll again. How many will you have?`,
    play: (turns: number, rolls: number) =>
      `Play ${n(turns)} turns. Stop after ${n(rolls)} rolls. Write your points.`,
  },
  bots: {
    title: 'Be the bot',
    follow: 'Follow a rule exactly',
    twoBots: (total: number, danger: number) =>
      `Bot A holds at a turn total of ${n(total)} or more. Bot B does too, but always rolls if its opponent has ${n(danger)} or more. Write “roll” or “hold” for each.`,
    score: 'Score',
    opponent: 'Opponent',
    test: 'Test two rules with a die',
    play: (games: number, target: number, low: number, high: number) =>
      `With a partner, play ${n(games)} games to ${n(target)}, taking turns to start. One of you holds at ${n(low)}, and the other at ${n(high)}. Write which rule won each game.`,
    enough: 'Do these games show which rule is better? Why?',
    own: 'Write a better rule',
    everyPosition:
      'Use words or code. Your partner must be able to follow it in every position, with no help from you.',
  },
});

export const phrasebook = new Phrasebook('sheets', english);
