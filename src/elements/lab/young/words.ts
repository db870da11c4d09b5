import { a } from '../../../ui/charts/words.js';
import { numbersFor } from '../../../core/language/numbers.js';

/** For ages 7 to 10: short enough to read aloud, with no share and no decimal. */
export function youngEnglish(tag: string) {
  const { number, counted } = numbersFor(tag);
  const points = (count: number) => counted(count, { one: '# point', other: '# points' });
  return {
    rules: (bust: string) =>
      `Each roll adds points. Stop to keep them. Roll ${a(bust)}, and you lose them.`,
    chances: {
      impossible: 'Impossible',
      unlikely: 'Unlikely',
      even: 'Even',
      likely: 'Likely',
      certain: 'Certain',
    },
    outOf: (ways: number, all: number) => `${number(ways)} out of ${number(all)}`,
    full: 'The piles are full. Start again to roll more.',
    dice: {
      question: 'What comes up?',
      prompt: 'Roll, and watch the piles grow.',
      title: 'Your rolls',
      found: (rolls: number, busts: number, bust: string) =>
        `Rolls so far: ${number(rolls)}. You got ${a(bust)} in ${number(busts)} of them.`,
      ask: (bust: string) => `You roll once. How likely is ${a(bust)}?`,
      check: (run: number, bust: string) =>
        `Sam rolls ${number(run)} times with no ${bust}. How likely is ${a(bust)} now?`,
      why: 'Each roll is a fresh start. What came before does not change it.',
    },
    risk: {
      question: 'Roll again, or stop?',
      prompt: (total: number) => `You have ${points(total)}. See what one more roll can do.`,
      title: 'What happened next',
      more: 'More points',
      lost: 'Lost them all',
      ask: (total: number) =>
        `You have ${points(total)}. You roll again. How likely are you to get more?`,
      check: (total: number, gain: number, bust: string) =>
        `You have ${points(total)}. You win ${number(gain)} more. Then you roll ${a(bust)}. How many points do you have now?`,
      why: (bust: string) => `Rolling ${a(bust)} takes all the points of your turn.`,
    },
    turn: {
      question: 'How far can you go?',
      prompt: (rolls: number) => `In each turn you roll ${number(rolls)} times, then stop.`,
      roll: (turns: number) => counted(turns, { one: 'Roll # turn', other: 'Roll # turns' }),
      title: 'Your turns',
      kept: 'Kept points',
      about: (turns: number) => `About ${number(turns)}`,
      ask: (rolls: number, turns: number) =>
        `You roll ${number(rolls)} times, then stop. Out of ${number(turns)} turns, how many keep some points?`,
      check: (gains: string) =>
        `Your rolls win ${gains} points. Then you stop. How many points do you keep?`,
      why: 'When you stop, you keep all your rolls added up.',
    },
  };
}
