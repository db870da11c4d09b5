import { bustName, type NamedRules } from '../../../ui/charts/rules-text.js';
import type { Work } from '../../../core/engine/work.js';
import type { ActivityName, Level } from '../settings.js';
import type { Words } from '../words.js';
import { YOUNG_QUESTIONS } from '../young/questions.js';
import type { Option } from './question.js';
import { QUESTIONS } from './questions.js';
import { picturesOf } from './question-pictures.js';
import { betweenFor, scenarioFor } from './scenario.js';

/** All that a lesson's questions depend on, but for the variation. */
export type Lesson = NamedRules & { level: Level };

export type Posed = ReturnType<typeof pose>;

/** One activity's question, as it is put to a pupil with this variation, in any language. */
export function pose(lesson: Lesson, name: ActivityName, variation: string) {
  const question = (lesson.level === 'young' && YOUNG_QUESTIONS[name]) || QUESTIONS[name];
  const given = { rules: lesson.rules, scenario: scenarioFor(lesson.rules, variation) };
  const wording = (words: Words) => ({ words, bust: bustName(words, lesson) });
  const pictures = picturesOf(lesson.level, name);
  return {
    scenario: given.scenario,
    picture: (words: Words, mark?: number) =>
      pictures.prediction({ ...lesson, words }, given.scenario, mark),
    checkPicture: (words: Words, facts: number[]) =>
      pictures.check({ ...lesson, words }, given.scenario, facts),
    ask: (words: Words) => question.ask(wording(words), given),
    async solve(work: Work = {}): Promise<number[]> {
      const facts = await question.solve(given, betweenFor(`${variation} ${name}`), work);
      return facts.map((fact) => Number(fact.toPrecision(9)));
    },
    phrase(words: Words, facts: number[]) {
      const solved = question.phrase(wording(words), given, facts);
      return { ...solved, shown: shuffled(solved.options, `${variation} ${name} order`) };
    },
  };
}

/** Shuffles the options, and drops any that reads the same as an earlier one. */
function shuffled(options: Option[], seed: string): Option[] {
  const between = betweenFor(seed);
  return options
    .map((option) => ({ option, place: between(0, 1e9) }))
    .filter(({ option }) => options.find(({ text }) => text === option.text) === option)
    .sort((a, b) => a.place - b.place)
    .map(({ option }) => option);
}
