import { group, mean } from 'd3-array';
import type { FullRules } from '../../../core/engine/rules.js';
import type { Scores, LeagueResult, Chance } from '../../../stored/bots.js';
import { rivalNames } from '../scoring.js';
import type { NamedBot } from './runner.js';
import { keyOf, outcomeOf } from './scores.js';

/** Ranks the students from what is known of their bots, or gives `undefined` if any has yet to be run or paired. */
export function standingsOf(
  students: NamedBot[],
  rules: FullRules,
  scores: Scores,
): LeagueResult | undefined {
  const outcomes = students.map((one) => outcomeOf(scores, one, rules));
  if (!students.length || !outcomes.every((one) => one !== undefined)) return undefined;
  const all = outcomes.map((outcome, at) => ({
    ...outcome,
    name: students[at].name,
    key: keyOf(students[at], rules),
  }));
  const exact = all.filter((one) => 'marks' in one);
  type Bot = (typeof exact)[number];

  function chance(a: Bot, b: Bot): Chance | undefined {
    if (a === b) return 0.5;
    // Two copies of one bot are even, unless their games would never end.
    if (a.key === b.key) return a.marks[0] === null ? null : 0.5;
    const theirs = b.against[a.key];
    if (b.key in a.against) return a.against[b.key];
    return typeof theirs === 'number' ? 1 - theirs : theirs;
  }
  if (exact.some((a) => exact.some((b) => chance(a, b) === undefined))) return undefined;

  const means = new Map(
    exact.map((a) => [a, mean(exact, (b) => (a === b ? null : chance(a, b))) ?? null]),
  );
  const worth = (bot: Bot) => means.get(bot) ?? -1;
  const order = [...exact].sort((a, b) => worth(b) - worth(a));
  const simulated = all.filter((one) => 'by' in one);
  return {
    rivals: exact[0]?.rivals ?? simulated[0]?.duels.map(({ rival }) => rival) ?? rivalNames(rules),
    standings: order.map((a) => ({
      name: a.name,
      rank: 1 + exact.filter((b) => worth(b) > worth(a) + 1e-9).length,
      mean: means.get(a)!,
      against: order.map((b) => chance(a, b)!),
      marks: a.marks,
    })),
    simulated,
    broken: all.filter((one) => 'why' in one),
    alike: [...group(exact, ({ likeness }) => likeness).values()]
      .filter(({ length }) => length > 1)
      .map((bots) => bots.map(({ name }) => name)),
  };
}
