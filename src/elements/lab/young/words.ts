import { TAILS, a } from '../../../ui/charts/words.js';
import { numbersFor } from '../../../core/language/numbers.js';

/** For ages 7 to 10: short enough to read aloud, with no share and no decimal. */
export function youngEnglish(tag: string) {
  const { number, counted } = numbersFor(tag);
  const points = (count: number) => counted(count, { one: '# point', other: '# points' });
  /** A die is rolled, and a coin is flipped. */
  const roll = (bust: string) => (bust === TAILS ? 'flip' : 'roll');
  const Roll = (bust: string) => (bust === TAILS ? 'Flip' : 'Roll');
  return {
    rules: (bust: string) =>
      `Each ${bust === TAILS ? 'head' : 'roll'} adds points. Stop to keep them. Get ${a(bust)}, and you lose them.`,
    chances: {
      impossible: 'Impossible',
      unlikely: 'Unlikely',
      even: 'Even chance',
      likely: 'Likely',
      certain: 'Certain',
    },
    outOf: (ways: number, all: number) => `${number(ways)} out of ${number(all)}`,
    roll: (times: number, bust: string) => `${Roll(bust)} ${times > 1 ? number(times) : 'once'}`,
    full: 'The piles are full. Start again to get more.',
    place: 'What do you think? Pick one.',
    experiment: 'Now try it, lots of times.',
    sentence: 'What did you see?',
    dice: {
      question: 'What comes up?',
      prompt: (bust: string) => `${Roll(bust)}, and watch the piles grow.`,
      title: (bust: string) => `Your ${roll(bust)}s`,
      found: (rolls: number, busts: number, bust: string) =>
        `${Roll(bust)}s: ${number(rolls)}. ${Roll(bust)}s with ${a(bust)}: ${number(busts)}.`,
      ask: (bust: string) => `You ${roll(bust)} once. How likely is ${a(bust)}?`,
      check: (run: number, bust: string) =>
        `Sam ${roll(bust)}s ${number(run)} times with no ${bust}. How likely is ${a(bust)} now?`,
      why: (bust: string) =>
        `Each ${roll(bust)} is a fresh start. What came before does not change it.`,
    },
    risk: {
      question: (bust: string) => `${Roll(bust)} again, or stop?`,
      prompt: (total: number, bust: string) =>
        `You have ${points(total)}. See what one more ${roll(bust)} can do.`,
      title: 'What happened next',
      more: 'More points',
      lost: 'Lost them all',
      ask: (total: number, bust: string) =>
        `You have ${points(total)}. You ${roll(bust)} again. How likely are you to get more?`,
      check: (total: number, gain: number, bust: string) =>
        `You have ${points(total)}. You win ${number(gain)} more. Then you ${roll(bust)} ${a(bust)}. How many points do you have now?`,
      why: (bust: string) => `Getting ${a(bust)} takes all the points of your turn.`,
    },
    turn: {
      question: 'How far can you go?',
      prompt: (rolls: number, bust: string) =>
        `In each turn you ${roll(bust)} ${number(rolls)} times, then stop.`,
      roll: (turns: number, bust: string) =>
        `${Roll(bust)} ${counted(turns, { one: '# turn', other: '# turns' })}`,
      title: 'Your turns',
      kept: 'Turns with points',
      about: (turns: number) => `About ${number(turns)}`,
      ask: (rolls: number, turns: number, bust: string) =>
        `You ${roll(bust)} ${number(rolls)} times, then stop. Out of ${number(turns)} turns, how many keep some points?`,
      check: (gains: string, bust: string) =>
        `Your ${roll(bust)}s win ${gains}. Then you stop. How many points do you keep?`,
      why: (bust: string) => `When you stop, you keep all your ${roll(bust)}s added up.`,
    },
  };
}
