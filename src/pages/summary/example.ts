import { randomSource, roller } from '../../core/engine/dice.js';
import { DEFAULT_RULES } from '../../core/engine/rules.js';
import { pose, codeOf, type Lesson, type Words } from '../../elements/lab/index.js';
import type { ActivityAnswers } from '../../stored/lab.js';
import { readCodes, type PupilReport } from './read-codes.js';
import type { SummaryWords } from './words.js';

const LESSON: Lesson = { level: 'standard', variant: 'one-die', rules: DEFAULT_RULES };
const ACTIVITIES = ['dice', 'risk', 'turn'] as const;
const VARIATION = 'pig';
const ROLLS = 30;

/** The reports of a made-up class. It is seeded, so every teacher sees the same one. */
export async function exampleReports(words: SummaryWords, lab: Words): Promise<PupilReport[]> {
  const random = randomSource('example class');
  const questions = await Promise.all(
    ACTIVITIES.map(async (name) => {
      const posed = pose(LESSON, name, VARIATION);
      const facts = await posed.solve();
      return { name, facts, ...posed.ask(lab), ...posed.phrase(lab, facts) };
    }),
  );

  function answersTo({ name, facts, control, answer, options }: (typeof questions)[number]) {
    const understands = random() < 0.6;
    const guess = (spread: number) =>
      'max' in control
        ? Math.round(
            Math.min(control.max, Math.abs(answer + (random() - 0.4) * spread * control.max)),
          )
        : Math.floor(random() * control.choices.length);
    const { sure, unsure } = words.example;
    const answers: ActivityAnswers = {
      facts,
      first: guess(0.7),
      prediction: understands && !('max' in control) ? answer : guess(understands ? 0.1 : 0.5),
      chosen: options[understands ? 0 : 1 + Math.floor(random() * 1.5)].id,
      sentence: name === 'dice' && random() < 0.25 ? (understands ? sure : unsure) : undefined,
    };
    return [name, answers];
  }

  return words.example.names.split(' ').flatMap((name, at) => {
    const rolls = Array.from({ length: ROLLS }, roller(DEFAULT_RULES, `example ${at}`)).flat();
    const code = codeOf({
      name,
      id: `example${at}`,
      time: 0,
      level: LESSON.level,
      rules: { ...DEFAULT_RULES, faces: [...DEFAULT_RULES.faces], bust: 1 },
      variation: VARIATION,
      activities: Object.fromEntries(questions.map(answersTo)),
      typed: DEFAULT_RULES.faces.map((face) => rolls.filter((one) => one === face).length),
      simulated: [],
    });
    return readCodes(code).reports;
  });
}
