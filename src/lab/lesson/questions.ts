import { reachableTotals } from '../../charts/perfect-play.js';
import { duel } from '../../engine/duel.js';
import { breakEven, oddsOf } from '../../engine/odds.js';
import type { FullRules } from '../../engine/rules.js';
import { solve } from '../../engine/solve.js';
import { holdAt } from '../../engine/strategies.js';
import { turnScores, weightedSum } from '../../engine/turn.js';
import type { Work } from '../../engine/work.js';
import type { View } from '../activity.js';
import { standingAfter } from '../match.js';
import type { ActivityName } from '../settings.js';
import type { Between, Scenario } from './scenario.js';

/** A prediction is one of some choices, or a whole number from 0 to `max`. */
export type Control = { choices: string[] } | { max: number; write(value: number): string };

export interface Option {
  text: string;
  reason: string;
}

/** What is known once the exact work is done. The first option is the right one. */
export interface Solved {
  answer: number;
  answerText: string;
  check: string;
  options: Option[];
}

interface Case {
  rules: FullRules;
  scenario: Scenario;
}

interface Question {
  ask(view: View, given: Case): { text: string; control: Control };
  solve(given: Case, between: Between, work: Work): Promise<(view: View) => Solved>;
}

const option = (text: string, reason: string): Option => ({ text, reason });
const percentages = ({ words }: View): Control => ({
  max: 100,
  write: (value) => words.roundPercent(value / 100),
});

/** Each is computed from the rules in force. */
export const QUESTIONS: Record<ActivityName, Question> = {
  dice: {
    ask({ words, bust }, { scenario }) {
      const { ask, more, same, less } = words.lesson.dice;
      return { text: ask(scenario.run, bust), control: { choices: [more, same, less] } };
    },
    async solve({ rules }, between) {
      const { loss } = oddsOf(rules);
      const [run, next] = [between(3, 7), between(2, 4)];
      const safeFor = (rolls: number) => (1 - loss) ** rolls;
      return ({ words: { lesson, percent }, bust }) => ({
        answer: 1,
        answerText: `${lesson.dice.same}: ${percent(loss)}`,
        check: lesson.dice.check(run, next, bust),
        options: [
          option(percent(safeFor(next)), lesson.dice.why),
          option(percent(safeFor(run + next)), lesson.dice.countsPast),
          option(percent(safeFor(1)), lesson.dice.oneRoll),
          option(percent(Math.max(0, 1 - next * loss)), lesson.dice.adds),
        ],
      });
    },
  },

  risk: {
    ask: ({ words }, { scenario }) => ({
      text: words.lesson.risk.ask,
      control: { max: scenario.riskRange, write: words.number },
    }),
    async solve({ rules }, between) {
      const even = breakEven(oddsOf(rules));
      const times = between(2, 6);
      return ({ words: { lesson, number } }) => ({
        answer: even,
        answerText: number(even),
        check: lesson.risk.check(times),
        options: [
          option(number(even * times), lesson.risk.why),
          option(number(even), lesson.risk.unchanged),
          option(number(even + times), lesson.risk.adds),
          option(number(even / times), lesson.risk.divides),
          option(number(even * times * times), lesson.risk.why),
        ],
      });
    },
  },

  turn: {
    ask: (view, { scenario }) => ({
      text: view.words.lesson.turn.ask(scenario.turn),
      control: percentages(view),
    }),
    async solve({ rules, scenario }) {
      const scores = turnScores(holdAt(scenario.turn), rules);
      const nothing = scores.get(0)!;
      const mean = weightedSum(scores);
      return ({ words: { lesson, percent, decimal } }) => ({
        answer: 100 * nothing,
        answerText: percent(nothing),
        check: lesson.turn.check(scenario.turn),
        options: [
          option(decimal(mean / (1 - nothing)), lesson.turn.why),
          option(decimal(mean), lesson.turn.allTurns),
          option(decimal(Math.min(scenario.turn, rules.target)), lesson.turn.noOvershoot),
          option(decimal(mean * (1 - nothing)), lesson.turn.multiplies),
          option(decimal(Math.max(...scores.keys())), lesson.turn.why),
        ],
      });
    },
  },

  duel: {
    ask: (view, { scenario }) => ({
      text: view.words.lesson.duel.ask(...scenario.duel),
      control: percentages(view),
    }),
    async solve({ rules, scenario }, between, work) {
      const { first, second } = await duel(
        holdAt(scenario.duel[0]),
        holdAt(scenario.duel[1]),
        rules,
        work,
      );
      const games = [100, 20_000][between(0, 1)];
      const wins = (games * between(52, 57)) / 100;
      const { low, high } = standingAfter(wins, games);
      return ({ words: { lesson, percent } }) => {
        const { better, equal, tooFew, luck, notLuck, unproved, interval } = lesson.duel;
        return {
          answer: 50 * (first + second),
          answerText: percent((first + second) / 2),
          check: lesson.duel.check(wins, games),
          options:
            low > 0.5
              ? [
                  option(better, interval(low, high)),
                  option(tooFew, notLuck),
                  option(equal, notLuck),
                ]
              : [
                  option(tooFew, interval(low, high)),
                  option(better, luck),
                  option(equal, unproved),
                ],
        };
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
      const total = Math.floor(breakEven(oddsOf(rules))) + between(1, target / 8 + 1);
      const rollsOn = rival >= 0 && own + total < target && !holds(own, rival, total);
      return ({
        words: {
          lesson: { policy },
          number,
        },
      }) => ({
        answer: first ?? target - score,
        answerText: first ? number(first) : policy.never,
        check: rollsOn ? policy.check(own, rival, total) : policy.aim,
        options: rollsOn
          ? [
              option(policy.lastChance, policy.why),
              option(policy.gains, policy.notGains),
              option(policy.streak, policy.notStreak),
            ]
          : [
              option(policy.winning, policy.why),
              option(policy.points, policy.notPoints),
              option(policy.margin, policy.notMargin),
            ],
      });
    },
  },
};
