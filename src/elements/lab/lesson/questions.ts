import { reachableTotals } from '../../../ui/charts/perfect-play.js';
import { duel } from '../../../core/engine/duel.js';
import { standingAfter } from '../../../core/engine/interval.js';
import { breakEven, rollChancesOf } from '../../../core/engine/odds.js';
import { solve } from '../../../core/engine/solve.js';
import { holdAt } from '../../../core/engine/strategies.js';
import { turnScores, weightedSum } from '../../../core/engine/turn.js';
import type { ActivityName } from '../settings.js';
import { option, type Control, type Question, type Wording } from './question.js';

const percentages = ({ words }: Wording): Control => ({
  max: 100,
  isPercentage: true,
  write: (value) => words.roundPercent(value / 100),
});

/** The question for each activity. Its numbers are computed from the rules in force. */
export const QUESTIONS: Record<ActivityName, Question> = {
  dice: {
    ask({ words, bust }, { scenario }) {
      const { ask, more, same, less } = words.lesson.dice;
      return {
        text: ask(scenario.run, bust),
        control: {
          choices: [more, same, less],
          isReversed: true,
          mistakes: ['due', undefined, 'streak'],
        },
      };
    },
    solve: async (_, between) => [between(3, 7), between(2, 4)],
    phrase({ words: { lesson, percent }, bust }, { rules }, [run, next]) {
      const { loss } = rollChancesOf(rules);
      const safeFor = (rolls: number) => (1 - loss) ** rolls;
      return {
        answer: 1,
        answerText: `${lesson.dice.same}: ${percent(loss)}`,
        check: lesson.dice.check(run, next, bust),
        options: [
          option('right', percent(safeFor(next)), lesson.dice.why),
          option('countsPast', percent(safeFor(run + next)), lesson.dice.countsPast),
          option('oneRoll', percent(safeFor(1)), lesson.dice.oneRoll),
          option('addsRisks', percent(Math.max(0, 1 - next * loss)), lesson.dice.adds),
        ],
      };
    },
  },

  risk: {
    ask: ({ words }, { scenario }) => ({
      text: words.lesson.risk.ask,
      control: { max: scenario.riskRange, write: words.number },
    }),
    solve: async (_, between) => [between(2, 6)],
    phrase({ words: { lesson, number } }, { rules }, [times]) {
      const even = breakEven(rollChancesOf(rules));
      return {
        answer: even,
        answerText: number(even),
        check: lesson.risk.check(times),
        options: [
          option('right', number(even * times), lesson.risk.why),
          option('unchanged', number(even), lesson.risk.unchanged),
          option('addsFactor', number(even + times), lesson.risk.adds),
          option('divides', number(even / times), lesson.risk.divides),
          option('squares', number(even * times * times), lesson.risk.why),
        ],
      };
    },
  },

  turn: {
    ask: (wording, { scenario }) => ({
      text: wording.words.lesson.turn.ask(scenario.turn),
      control: percentages(wording),
    }),
    async solve({ rules, scenario }) {
      const scores = turnScores(holdAt(scenario.turn), rules);
      return [scores.get(0)!, weightedSum(scores), Math.max(...scores.keys())];
    },
    phrase: (
      { words: { lesson, percent, decimal } },
      { rules, scenario },
      [nothing, mean, most],
    ) => ({
      answer: 100 * nothing,
      answerText: percent(nothing),
      check: lesson.turn.check(scenario.turn),
      options: [
        option('right', decimal(mean / (1 - nothing)), lesson.turn.why),
        option('allTurns', decimal(mean), lesson.turn.allTurns),
        option(
          'noOvershoot',
          decimal(Math.min(scenario.turn, rules.target)),
          lesson.turn.noOvershoot,
        ),
        option('multiplies', decimal(mean * (1 - nothing)), lesson.turn.multiplies),
        option('largest', decimal(most), lesson.turn.why),
      ],
    }),
  },

  duel: {
    ask: (wording, { scenario }) => ({
      text: wording.words.lesson.duel.ask(...scenario.duel),
      control: percentages(wording),
    }),
    async solve({ rules, scenario }, between, work) {
      const { first, second } = await duel(
        holdAt(scenario.duel[0]),
        holdAt(scenario.duel[1]),
        rules,
        work,
      );
      const games = [100, 20_000][between(0, 1)];
      return [(first + second) / 2, (games * between(52, 57)) / 100, games];
    },
    phrase({ words: { lesson, percent } }, _, [chance, wins, games]) {
      const { better, equal, tooFew, luck, notLuck, unproved, interval } = lesson.duel;
      const { low, high } = standingAfter(wins, games);
      return {
        answer: 100 * chance,
        answerText: percent(chance),
        check: lesson.duel.check(wins, games),
        options:
          low > 0.5
            ? [
                option('right', better, interval(low, high)),
                option('doubtsMany', tooFew, notLuck),
                option('closeIsEqual', equal, notLuck),
              ]
            : [
                option('right', tooFew, interval(low, high)),
                option('trustsFew', better, luck),
                option('closeIsEqual', equal, unproved),
              ],
      };
    },
  },

  policy: {
    ask: ({ words }, { rules, scenario }) => ({
      text: words.lesson.policy.ask(...scenario.policy),
      control: { max: rules.target - scenario.policy[0], write: words.number },
    }),
    async solve({ rules, scenario }, between, work) {
      const { target } = rules;
      const { strategy } = await solve(rules, work);
      const holds = (score: number, opponentScore: number, turnTotal: number) =>
        strategy({ score, opponentScore, turnTotal, rolls: 1, target }) === 'hold';
      const [score, opponentScore] = scenario.policy;
      const first = reachableTotals(rules).find(
        (total) => score + total < target && holds(score, opponentScore, total),
      );

      // Far behind, at a total where a roll loses points on average.
      const [own, rival] = [between(0, target / 5), target - 1 - between(0, target / 10)];
      const total = Math.floor(breakEven(rollChancesOf(rules))) + between(1, target / 8 + 1);
      const rollsOn = rival >= 0 && own + total < target && !holds(own, rival, total);
      return [first ?? 0, ...(rollsOn ? [own, rival, total] : [])];
    },
    phrase({ words }, { rules, scenario }, [first, own, rival, total]) {
      const { policy } = words.lesson;
      return {
        answer: first || rules.target - scenario.policy[0],
        answerText: first ? words.number(first) : policy.never,
        check: total ? policy.check(own, rival, total) : policy.aim,
        options: total
          ? [
              option('right', policy.lastChance, policy.why),
              option('stillGains', policy.gains, policy.notGains),
              option('streak', policy.streak, policy.notStreak),
            ]
          : [
              option('right', policy.winning, policy.why),
              option('points', policy.points, policy.notPoints),
              option('margin', policy.margin, policy.notMargin),
            ],
      };
    },
  },
};
