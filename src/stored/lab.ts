import * as v from 'valibot';
import { validTag } from '../core/language/tag.js';
import { ALL_VARIANTS } from '../core/settings/variants.js';
import { sessionFormat } from '../core/state/saved-session.js';
import { byName, maybeText, storedFormat, whole, type ValueOf } from './format.js';

export const ACTIVITY_NAMES = ['dice', 'risk', 'turn', 'duel', 'policy'] as const;

const variation = v.pipe(v.string(), v.nonEmpty());
const language = v.optional(v.custom<string>((tag) => !!validTag(tag as string)));
const numbers = v.array(v.number());
const counts = v.array(whole());

const prediction = v.object({ value: whole(), text: v.string(), isChoice: v.boolean() });
export type Prediction = v.InferInput<typeof prediction>;

/** A pupil's work on one activity. Text is as the pupil saw it. The oldest reports lack `lang`, `first` and `facts`. */
const entry = v.object({
  /** The variation that picked this activity's questions, if it is not the report's. */
  variation: maybeText,
  /** The language that the question was put in. */
  lang: language,
  prediction: v.optional(prediction),
  /** The prediction before any change, if there was one. */
  first: v.optional(prediction),
  answer: maybeText,
  /** The numbers of the answer and the check, from which their text is made again. */
  facts: v.optional(numbers),
  /** Places among the options as they were shown, from 0. */
  check: v.optional(
    v.object({ chosen: whole(0, 9), right: whole(0, 9), id: maybeText, lang: language }),
  ),
  conclusion: maybeText,
});
export type Entry = v.InferInput<typeof entry>;

/** A pupil's work on a lesson. */
export const savedReport = v.object({
  version: v.literal(1),
  /** The text that picks the questions: the page's `question-seed` when the report was begun. */
  variation,
  name: maybeText,
  /** `id` tells this report from other pupils', and `time` from earlier saves of itself. */
  id: maybeText,
  time: v.optional(v.number()),
  /** How often each face came up in Dice's simulated rolls. */
  simulated: v.optional(numbers),
  /** Whether the pupil has pressed Hand in, in an LMS. */
  isHandedIn: v.optional(v.boolean()),
  entries: v.record(v.picklist(ACTIVITY_NAMES), entry),
});
export type SavedReport = v.InferInput<typeof savedReport>;

/** Each pupil's report. With `answers="predict"` and no `resume`, it goes with the tab. */
export const SAVED_REPORT = sessionFormat('reports', 'lesson ', Infinity);

/** Real dice, in the order they came, unless they are from a tally. */
const batch = v.object({
  dice: counts,
  isTally: v.boolean(),
  /** How many dice each run has, where there are several. */
  runs: v.optional(counts),
  /** The id of the pupil who entered them. Everyone sees them, and they are in only that pupil's report. */
  by: maybeText,
});
export type Batch = v.InferInput<typeof batch>;

/** The real rolls that were typed or pasted into the lab */
export const ROLLS = storedFormat({
  name: 'rolls',
  version: 1,
  kind: 'reports',
  hasNames: false,
  /** The batches have ids, so that two tabs can each add and clear their own. */
  schema: v.object({ batches: byName(batch) }),
  fresh: { batches: {} },
});

/** The lab's open activity */
export const PLACE = storedFormat({
  name: 'place',
  version: 1,
  kind: 'choices',
  hasNames: false,
  place: 'tab',
  schema: v.object({ tab: v.string() }),
});

/** The pupil who is working in this tab */
export const PUPIL = storedFormat({
  name: 'pupil',
  version: 1,
  kind: 'reports',
  hasNames: true,
  place: 'tab',
  schema: v.object({ pupil: v.optional(v.object({ id: v.string(), name: v.string() })) }),
  fresh: {},
});

/** The seed and the length of each experiment, from which a reload makes its piles again */
export const PILES = storedFormat({
  name: 'piles',
  version: 1,
  kind: 'choices',
  hasNames: false,
  place: 'tab',
  schema: v.object({ piles: byName(v.object({ seed: v.string(), counts })) }),
  fresh: { piles: {} },
});

/** One activity as it is handed in. It has numbers and ids, so that a teacher can read it in any language. */
const answers = v.object({
  /** The variation that picked this activity's questions, if it is not the report's. */
  variation: v.optional(variation),
  first: v.optional(whole()),
  prediction: v.optional(whole()),
  facts: v.optional(numbers),
  /** The id of the choice. The oldest reports have only its index. */
  chosen: v.optional(v.union([v.string(), whole()])),
  sentence: maybeText,
});
export type ActivityAnswers = v.InferInput<typeof answers>;

/** What a pupil hands in: compressed JSON that begins with `PIG1` */
export const HAND_IN = storedFormat({
  version: 1,
  kind: 'reports',
  hasNames: true,
  place: 'file',
  schema: v.object({
    /** The name is first, so that a report which is cut short still has it. */
    name: v.string(),
    id: v.string(),
    time: whole(0, 8e15),
    level: v.picklist(['standard', 'young']),
    rules: v.object({
      variant: v.picklist(ALL_VARIANTS),
      target: whole(),
      faces: counts,
      bust: whole(),
    }),
    variation,
    activities: v.record(v.picklist(ACTIVITY_NAMES), answers),
    /** How often each distinct face came up in Dice. */
    typed: counts,
    simulated: counts,
  }),
});
export type HandIn = ValueOf<typeof HAND_IN>;
