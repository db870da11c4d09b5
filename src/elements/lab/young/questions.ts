import { rollChancesOf, usualThreshold } from '../../../core/engine/odds.js';
import { bustOf, type FullRules } from '../../../core/engine/rules.js';
import { option, type Question, type Wording } from '../lesson/question.js';
import type { Between } from '../lesson/scenario.js';
import type { ActivityName } from '../settings.js';

/** Turns are counted out of this many. */
export const TURNS = 10;

/** The chance that is drawn for each word, from impossible to certain. */
export const CHANCES = [0, 1 / 6, 1 / 2, 5 / 6, 1];

/** A turn total that is worth keeping, and small enough to add to. */
export const pointsAtStake = (rules: FullRules) => Math.min(8, usualThreshold(rules) + 1);

export const rollsInATurn = (rules: FullRules) => (rollChancesOf(rules).loss < 0.3 ? 3 : 2);

const chances = ({ words }: Wording) => ({
  choices: Object.values(words.young.chances),
  chances: CHANCES,
});

/** The word for a chance that is neither impossible nor certain, with its count of faces. */
export function chanceOf(wording: Wording, { faces }: FullRules, ways: number) {
  const answer = 2 + Math.sign(2 * ways - faces.length);
  return {
    answer,
    answerText: `${chances(wording).choices[answer]}: ${wording.words.young.outOf(ways, faces.length)}`,
  };
}

export const bustWays = (rules: FullRules) =>
  rules.faces.filter((face) => face === bustOf(rules)).length;

function anyGain(rules: FullRules, between: Between): number {
  const { gains } = rollChancesOf(rules);
  return gains[between(0, gains.length - 1)];
}

/** The young level's questions, which need only counting and adding. */
export const YOUNG_QUESTIONS: Partial<Record<ActivityName, Question>> = {
  dice: {
    ask: (wording) => ({
      text: wording.words.young.dice.ask(wording.bust),
      control: chances(wording),
    }),
    solve: async (_, between) => [between(4, 7)],
    phrase(wording, { rules }, [run]) {
      const { young, lesson } = wording.words;
      const why = young.dice.why(wording.bust);
      return {
        ...chanceOf(wording, rules, bustWays(rules)),
        check: young.dice.check(run, wording.bust),
        options: [
          option('right', lesson.dice.same, why),
          option('due', lesson.dice.more, why),
          option('streak', lesson.dice.less, why),
        ],
      };
    },
  },

  risk: {
    ask: (wording, { rules }) => ({
      text: wording.words.young.risk.ask(pointsAtStake(rules), wording.bust),
      control: chances(wording),
    }),
    solve: async ({ rules }, between) => [anyGain(rules, between)],
    phrase(wording, { rules }, [gain]) {
      const { young, number } = wording.words;
      const total = pointsAtStake(rules);
      const why = young.risk.why(wording.bust);
      return {
        ...chanceOf(wording, rules, rules.faces.length - bustWays(rules)),
        check: young.risk.check(total, gain, wording.bust),
        options: [
          option('right', number(0), why),
          option('bustKeeps', number(total + gain), why),
          option('bustAdds', number(total + gain + bustOf(rules)), why),
          option('losesLastRoll', number(total), why),
        ],
      };
    },
  },

  turn: {
    ask: ({ words, bust }, { rules }) => ({
      text: words.young.turn.ask(rollsInATurn(rules), TURNS, bust),
      control: { max: TURNS, write: words.number },
    }),
    solve: async ({ rules }, between) => [0, 1, 2].map(() => anyGain(rules, between)),
    phrase({ words: { young, number, list }, bust }, { rules }, gains) {
      const answer = Math.round(TURNS * (1 - rollChancesOf(rules).loss) ** rollsInATurn(rules));
      const why = young.turn.why(bust);
      return {
        answer,
        answerText: young.turn.about(answer),
        check: young.turn.check(list(gains.map(number)), bust),
        options: [
          option('right', number(gains[0] + gains[1] + gains[2]), why),
          option('keepsLastRoll', number(gains[2]), why),
          option('countsRolls', number(gains.length), why),
          option('stoppingLoses', number(0), why),
        ],
      };
    },
  },
};
