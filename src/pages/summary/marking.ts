import {
  pose,
  type Posed,
  type Control,
  type Option,
  type Solved,
  type ActivityName,
  type Words,
} from '../../elements/lab/index.js';
import { toldApart } from '../../core/settings/names.js';
import { nameHider } from './hide-names.js';
import type { PupilReport } from './read-codes.js';
import type { SummaryWords } from './words.js';
import { ACTIVITY_NAMES } from '../../stored/lab.js';

/** One pupil's work on one activity, in the teacher's language. */
export interface Marked {
  pupil: string;
  activity: ActivityName;
  question: string;
  control: Control;
  posed: Posed;
  first?: number;
  last?: number;
  /** The exact answer and the check question. They are missing until the answer has been worked out. */
  solved?: Solved;
  chosen?: Option;
  sentence?: string;
}

export interface MarkedPupil {
  name: string;
  report: PupilReport;
  work: Marked[];
}

/** A prediction is far off if it misses the answer by more than this share of its scale. */
const FAR_OFF = 0.2;

/** Whether the last prediction is the right choice, or near the right number. `undefined` until both are known. */
export function isNearAnswer({ control, last, solved }: Marked): boolean | undefined {
  if (last === undefined || !solved) return undefined;
  return Math.abs(last - solved.answer) <= ('max' in control ? FAR_OFF * control.max : 0);
}

/** A report has no exact answer if the pupil never asked to see it. This works out the missing ones, one at a time. */
export class Answerer {
  readonly #onDone: () => void;
  readonly #facts = new Map<string, number[] | undefined>();
  #queue = Promise.resolve();
  #waiting = 0;

  /** `onDone` is called whenever the queue of answers to work out becomes empty. */
  constructor(onDone: () => void) {
    this.#onDone = onDone;
  }

  factsFor(key: string, posed: Posed): number[] | undefined {
    if (this.#facts.has(key)) return this.#facts.get(key);
    this.#facts.set(key, undefined);
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      // Rules past the solver's limit have no answer, and the pupil had none either.
      this.#facts.set(key, await posed.solve().catch(() => undefined));
      if (--this.#waiting === 0) this.#onDone();
    });
    return undefined;
  }
}

/** Marks every report. Pupils are sorted by name, or by id when names are hidden, so that the order gives nobody away. */
export function markAll(
  reports: PupilReport[],
  lab: Words,
  words: SummaryWords,
  hidesNames: boolean,
  answerer: Answerer,
): MarkedPupil[] {
  const { compare } = new Intl.Collator(words.tag, { numeric: true });
  const sorted = [...reports].sort(
    (a, b) => (hidesNames ? 0 : compare(a.name, b.name)) || compare(a.id, b.id),
  );
  const shown = sorted.map(({ name }, at) =>
    hidesNames ? words.pupil(at + 1) : name || words.noName,
  );
  const names = toldApart(shown, words.n);
  const hide = hidesNames ? nameHider(reports.map(({ name }) => name)) : (text: string) => text;
  return sorted.map((report, at) => ({
    name: names[at],
    report,
    work: ACTIVITY_NAMES.flatMap((activity): Marked | [] => {
      const answers = report.activities[activity];
      if (!answers) return [];
      const {
        variation = report.variation,
        prediction,
        first = prediction,
        chosen,
        sentence,
      } = answers;
      const posed = pose(report.lesson, activity, variation);
      const { text, control } = posed.ask(lab);
      const key = JSON.stringify([report.lesson, activity, variation]);
      const facts =
        answers.facts ?? (prediction === undefined ? undefined : answerer.factsFor(key, posed));
      const solved = facts && posed.phrase(lab, facts);
      const option =
        typeof chosen === 'number'
          ? solved?.shown[chosen]
          : solved?.options.find(({ id }) => id === chosen);
      return {
        pupil: names[at],
        activity,
        question: text,
        control,
        first,
        last: prediction,
        solved,
        chosen: option,
        sentence: sentence && hide(sentence),
        posed,
      };
    }),
  }));
}
