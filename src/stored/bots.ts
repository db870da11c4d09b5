import * as v from 'valibot';
import { byName, maybeText, storedFormat, whole, type ValueOf } from './format.js';
import { RULE_SETTINGS } from '../core/settings/rules.js';

export const BOTS_KEY = 'pig-dice:pig-bots';
export const MAX_CODE_LENGTH = 100_000;
export const MAX_GOALS = 10;

const OF_THE_PAGE = { storageKey: BOTS_KEY, version: 1 };

/** A class's work leaves room for the code in the editor, which has no other copy. */
const spare = 2 * MAX_CODE_LENGTH;

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const texts = v.array(v.string());

/** The text of each rule field, by the name of its attribute. */
const rules = byName(v.string());

/** One file that a student handed in. */
const handedIn = v.object({
  /** Its path in the zip, or its name. Pasted code has none. */
  path: maybeText,
  code: v.string(),
  /** The language that the file's extension shows. Without it, the language is guessed from the code. */
  language: v.optional(v.picklist(['javascript', 'python'])),
  /** Why it has no code. */
  why: maybeText,
  /** When it was saved, as its zip or its folder says. */
  time: v.optional(v.number()),
  /** A number that is larger for a later attempt, where its name gives one. */
  attempt: v.optional(v.number()),
  /** When the teacher first added it. */
  added: v.optional(v.number()),
});
export type HandedIn = v.InferInput<typeof handedIn>;

/** A student, with the file that is marked. With an empty name, it is a file that has no owner. */
const entrant = v.object({
  ...handedIn.entries,
  name: v.string(),
  /** The name that came with the files, which stays when the teacher renames the row. */
  student: maybeText,
  /** The student's number or username in the learning platform, which tells namesakes apart. */
  lmsId: maybeText,
  /** The student's other files. */
  others: v.optional(v.array(handedIn)),
});
export type Entrant = v.InferInput<typeof entrant>;

/** The files that came under one name. Whose they are is worked out afresh each time. */
const submission = v.object({
  /** It follows from the files' names, so the same work has the same one in every zip. */
  id: v.string(),
  name: v.string(),
  from: v.picklist(['lms', 'folder', 'file', 'paste']),
  /** The student's or team's number or username in the LMS. */
  lmsId: maybeText,
  files: v.array(handedIn),
});
export type Submission = v.InferInput<typeof submission>;

/** The work that students handed in, with their code */
export const WORK = storedFormat({
  ...OF_THE_PAGE,
  name: 'work',
  kind: 'marks',
  hasNames: true,
  spare,
  schema: v.object({ submissions: v.array(submission) }),
  fresh: { submissions: [] },
});

/** What the teacher has decided about one submission, or one person on the sheet. Grades are percentages. */
const decision = v.object({
  name: maybeText,
  /** The id of the person or submission that this work belongs with. Its own id keeps it apart. */
  joins: maybeText,
  isLeftOut: v.optional(v.boolean()),
  /** The ids of files that are another student's, and so have rows of their own. */
  apart: v.optional(texts),
  /** The file to mark, and the bots that there were to choose from. */
  file: v.optional(v.object({ id: v.string(), among: texts })),
  grade: v.optional(v.number()),
  comment: maybeText,
  /** The ids of the student's files when the grade or the comment was given. */
  seen: v.optional(texts),
  /** Whether a simulated score that is too close to call meets its goal. */
  closeCall: v.optional(v.object({ file: v.string(), isMet: v.boolean() })),
  /** Whether a grade that the sheet already had is to stay. */
  sheetGrade: v.optional(v.object({ grade: v.string(), stays: v.boolean() })),
  /** The cells that this page has put in the sheet, which it may therefore replace. */
  sent: v.optional(texts),
  /** The ids of each field's latest edits, which show a backup whether it has the newer value. */
  edits: v.optional(byName(texts)),
});
export type Decision = v.InferInput<typeof decision>;

/** The teacher's grades, comments and answers on the bot page */
export const DECISIONS = storedFormat({
  ...OF_THE_PAGE,
  name: 'decisions',
  kind: 'marks',
  hasNames: true,
  schema: v.object({
    about: byName(decision),
    /** For each pattern of file names, the index of the part that is the student's name. -1 is the whole. */
    nameParts: byName(v.number()),
  }),
  fresh: { about: {}, nameParts: {} },
});
export type Decisions = ValueOf<typeof DECISIONS>;

/** The bot page's rules. Students that 1.0 stored here move to the two keys above at the first change. */
export const DESK = storedFormat({
  ...OF_THE_PAGE,
  name: 'desk',
  kind: 'marks',
  hasNames: true,
  withoutNames: (desk) => ({ ...desk, entrants: [] }),
  spare,
  schema: v.object({
    /** The editor's code from before it had a key of its own. It is used only while `CODE` has none. */
    code: maybeText,
    rules,
    entrants: v.array(entrant),
  }),
  fresh: { rules: {}, entrants: [] },
});

/** The code in the bot page's editor */
export const CODE = storedFormat({
  ...OF_THE_PAGE,
  name: 'code',
  kind: 'code',
  hasNames: false,
  schema: v.object({ code: maybeText }),
  fresh: {},
});

/** A chance of winning. It is `null` if the games almost never end or there is no opponent. */
const chance = v.nullable(upTo(1));
export type Chance = v.InferInput<typeof chance>;

const exactly = v.object({
  rivals: texts,
  /** Its chance against each fixed rival, when they take turns to start. */
  marks: v.array(chance),
  /** Its chance against other bots, by their keys. Each pairing is kept with only one of the two. */
  against: byName(chance),
  /** Bots that make the same move in every position have the same one. */
  likeness: v.string(),
  /** Its costliest habit, as a sentence. */
  habit: maybeText,
  /** The language of that sentence, if it is not English. */
  lang: maybeText,
  /** Its decisions, deflated, so that a late student can meet it without its being run again. */
  moves: maybeText,
});
export type Exactly = v.InferInput<typeof exactly>;

const simulated = v.object({
  by: v.picklist(['chance', 'memory']),
  /** The number of games played against each rival. */
  games: v.number(),
  duels: v.array(
    v.object({
      rival: v.string(),
      first: v.number(),
      second: v.number(),
      /** The 95% interval of the mean. */
      interval: v.tuple([v.number(), v.number()]),
    }),
  ),
});
export type Simulated = v.InferInput<typeof simulated>;

const unscored = v.object({
  why: v.string(),
  /** The language of `why`, if it is not English. */
  lang: maybeText,
  /** Set if the bot could not be judged, so that it gets no grade in place of a 0. */
  hasNoMark: v.optional(v.boolean()),
});

const outcome = v.union([exactly, simulated, unscored]);
export type Outcome = v.InferInput<typeof outcome>;

/** Each bot's scores, by a hash of its code and the rules. The latest 300 are kept. */
export const SCORES = storedFormat({
  ...OF_THE_PAGE,
  name: 'scores',
  kind: 'marks',
  hasNames: false,
  spare,
  schema: v.object({ scores: byName(outcome) }),
  fresh: { scores: {} },
});
export type Scores = ValueOf<typeof SCORES>['scores'];

const standing = v.object({
  name: v.string(),
  /** The best bot has rank 1, and tied bots share a rank. */
  rank: whole(),
  /** The bot's mean chance against the other bots, leaving out pairings that almost never end. */
  mean: chance,
  /** Its chance against each bot, in the order of the standings, when they take turns to start. */
  against: v.array(chance),
  /** Its chance against each fixed rival, when they take turns to start. */
  marks: v.array(chance),
});
export type Standing = v.InferInput<typeof standing>;

const leagueResult = v.pipe(
  v.object({
    rivals: texts,
    standings: v.array(standing),
    simulated: v.array(v.object({ ...simulated.entries, name: v.string() })),
    broken: v.array(v.object({ name: v.string(), why: v.string() })),
    /** The names of bots that make the same move in every position, in groups. */
    alike: v.array(texts),
  }),
  v.check(({ rivals, standings }) =>
    standings.every(
      ({ against, marks }) => against.length === standings.length && marks.length === rivals.length,
    ),
  ),
);
export type LeagueResult = v.InferInput<typeof leagueResult>;

/** A league's ranking from before 1.0. It is read, and never written. */
export const RANKING = storedFormat({
  ...OF_THE_PAGE,
  name: 'ranking',
  kind: 'marks',
  hasNames: true,
  /** `of` is a hash of its rules and bots. */
  schema: v.object({ of: v.optional(v.number()), result: v.optional(leagueResult) }),
  fresh: {},
});

/** A mean chance to reach against one rival. */
const goal = v.object({
  rival: v.picklist(['hold', 'pace', 'optimal']),
  /** A percentage. */
  atLeast: upTo(100),
  points: upTo(1000),
});
export type Goal = v.InferInput<typeof goal>;

const goals = v.pipe(v.array(goal), v.maxLength(MAX_GOALS));

/** The goals that 1.0 began with. A class that it stored is still marked on them. */
export const FIRST_GOALS: Goal[] = [
  { rival: 'hold', atLeast: 50, points: 25 },
  { rival: 'hold', atLeast: 51, points: 25 },
  { rival: 'hold', atLeast: 54, points: 25 },
  { rival: 'pace', atLeast: 50, points: 25 },
];

/** The manual's assignment. Any bot that runs and follows the rules meets a goal of 0%. */
export const USUAL_GOALS: Goal[] = [...FIRST_GOALS, { rival: 'hold' as const, atLeast: 0 }].map(
  (goal) => ({ ...goal, points: 20 }),
);

/** The goals that bots are marked on */
export const GOALS = storedFormat({
  ...OF_THE_PAGE,
  name: 'goals',
  kind: 'marks',
  hasNames: false,
  schema: v.object({ goals: v.optional(goals) }),
  fresh: {},
});

const sheetFile = v.object({
  name: v.string(),
  text: v.string(),
  /** The column that the teacher chose for the grades. */
  column: v.optional(whole()),
  /** The one that they chose for the comments. -1 is none. */
  commentColumn: v.optional(whole(-1)),
  /** Work that is added after this time is newer than the sheet. */
  freshUntil: v.optional(v.number()),
});
export type SheetFile = v.InferInput<typeof sheetFile>;

/** The LMS's sheet, with all of its columns */
export const SHEET = storedFormat({
  ...OF_THE_PAGE,
  name: 'sheet',
  kind: 'marks',
  hasNames: true,
  spare,
  schema: v.object({ file: v.optional(sheetFile) }),
  fresh: {},
});

/** The student's latest score, kept so that the next one can be compared with it. */
const lastScore = v.object({
  /** The text of the rule fields at the time, as JSON. */
  rules: v.string(),
  isSimulated: v.boolean(),
  duels: v.array(v.object({ rival: v.string(), mean: v.nullable(v.number()) })),
});
export type LastScore = v.InferInput<typeof lastScore>;

/** The student's name and last score, and pasted code that has not been added */
export const BOT_DRAFT = storedFormat({
  ...OF_THE_PAGE,
  name: 'draft',
  kind: 'code',
  hasNames: true,
  place: 'tab',
  schema: v.object({
    pasted: v.string(),
    name: v.string(),
    score: v.optional(lastScore),
    /** The part of the page that is open. */
    tab: maybeText,
  }),
  fresh: { pasted: '', name: '' },
});
export type BotDraft = ValueOf<typeof BOT_DRAFT>;

/** A learner's run. Its seed repeats it, so the learner itself is not stored. */
const run = v.object({
  name: v.string(),
  choices: v.object({
    method: v.string(),
    challenge: v.string(),
    seed: v.string(),
    /** Only the settings that the user has changed, of any method. */
    settings: byName(v.number()),
  }),
  /** Pairs of a number of games or sweeps, and the chance of winning then. */
  curve: v.pipe(v.array(v.tuple([v.number(), v.number()])), v.nonEmpty()),
});
export type SavedRun = v.InferInput<typeof run>;

/** The learners' latest runs */
export const RUNS = storedFormat({
  ...OF_THE_PAGE,
  name: 'runs',
  kind: 'code',
  hasNames: false,
  place: 'tab',
  schema: v.object({ runs: v.array(run) }),
  fresh: { runs: [] },
});

/** An assignment's rules and goals, as a link or a file */
export const ASSIGNMENT = storedFormat({
  name: 'pig-dice assignment',
  version: 1,
  kind: 'marks',
  hasNames: false,
  place: 'file',
  schema: v.object({
    rules: v.pipe(
      rules,
      v.check((fields) => Object.keys(fields).every((name) => Object.hasOwn(RULE_SETTINGS, name))),
    ),
    goals,
  }),
});
export type Assignment = ValueOf<typeof ASSIGNMENT>;
