import { phrasebook } from '../../src/elements/dice/index.js';
import { ACTIVITIES_AT, type Level } from '../../src/elements/lab/index.js';
import { ownNameOf } from '../../src/core/language/format.js';
import { PRESETS, type Variant } from '../../src/core/settings/variants.js';
import {
  STRATEGY_KINDS,
  declarationOf,
  type StrategyKind,
} from '../../src/core/settings/strategy.js';
import '../languages.js';
import { ELEMENTS, type Tag } from './elements.js';

/** The text of each field that the user has set, keyed by the field's name. */
export type Values = Record<string, string>;

export interface Field {
  label: string;
  /** The attribute that the field sets, if that differs from the field's name. */
  attribute?: string;
  kind?: 'number' | 'list' | 'colour' | 'switch' | 'ticks' | 'chips';
  options?: Record<string, string>;
  /** The field's value until the user changes it. */
  initial?: string | ((value: Reader) => string);
  placeholder?: string;
  hint?: string;
  /** The elements that have this field. Without this, all of them have it. */
  tags?: Tag[];
  when?(value: Reader): boolean;
}

export type Reader = (name: string) => string;

const GAME: Tag[] = ['pig-dice'];
const CLASS: Tag[] = ['pig-class'];
const GAMES = [...GAME, ...CLASS];

const FIGURE: Tag[] = ['pig-figure'];
const EXACT: Tag[] = [...FIGURE, 'pig-puzzle'];
const CARDS: Tag[] = [...GAMES, 'pig-lab', 'pig-puzzle'];

const STRATEGY_HINT = 'Such as hold at 25, hold after 4 rolls, keep pace or optimal.';

/** Daily puzzles always use the standard rules, so they have no fields for rules. */
const hasRules = (value: Reader) => value('tag') !== 'pig-puzzle' || value('daily') === 'off';
const showing =
  (...shows: string[]) =>
  (value: Reader) =>
    shows.includes(value('show'));
const forPuzzleOr = (show: string) => (value: Reader) =>
  value('tag') === 'pig-puzzle' ? hasRules(value) : value('show') === show;

export const presetOf = (value: Reader) => PRESETS[value('variant') as Variant];

/**
 * Gives the default for the menu and for resuming. Both are off in a game with a seed or a starting
 * position, because they would let a player leave the game that the author set up.
 */
function unlessFixed(value: Reader): string {
  const isFixed = value('seed') || value('start-scores') || value('start-turn-total');
  return isFixed && value('tag') === 'pig-dice' ? 'off' : 'on';
}

const inSentenceCase = (name: string) => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** Each strategy's value in the page's address and its label, where its own name is not used. */
const STRATEGY_OPTIONS: Partial<Record<StrategyKind, [string, string]>> = {
  'hold-at': ['points', 'Hold at a total'],
  'hold-after': ['rolls', 'Hold after some rolls'],
  optimal: ['optimal', 'Optimal (hardest)'],
};
const optionFor = (kind: StrategyKind) =>
  STRATEGY_OPTIONS[kind] ?? [kind, inSentenceCase(declarationOf(kind).name)];

export const strategyIn = (value: Reader) =>
  declarationOf(STRATEGY_KINDS.find((kind) => optionFor(kind)[0] === value('strategy'))!);

/** The fields that have words of their own. A field with an attribute's name sets that attribute. */
const WORDED_FIELDS: Record<string, Field> = {
  tag: {
    label: 'What to add',
    kind: 'chips',
    initial: 'pig-dice',
    options: {
      'pig-dice': 'The game',
      'pig-class': 'The class game',
      'pig-lab': 'The lab',
      'pig-figure': 'A figure',
      'pig-puzzle': 'A puzzle',
    },
  },
  show: {
    label: 'What it shows',
    tags: FIGURE,
    initial: 'risk',
    options: {
      dice: 'Rolls piling up',
      risk: 'What one more roll is worth',
      stopping: 'Points for each place to stop',
      turn: 'What one turn banks',
      duel: 'Who wins',
      policy: 'The map of perfect play',
    },
  },
  daily: { label: 'Five new puzzles a day', kind: 'switch', tags: ['pig-puzzle'], initial: 'off' },
  date: {
    label: 'Date',
    tags: ['pig-puzzle'],
    placeholder: '2027-03-14',
    hint: "For one day's five. Left empty, each reader gets today's.",
    when: (value) => value('daily') === 'on',
  },
  scores: {
    label: 'Scores',
    tags: EXACT,
    placeholder: '0, 0',
    hint: 'Yours first.',
    when: forPuzzleOr('policy'),
  },
  'turn-total': { label: 'Turn total', kind: 'number', tags: EXACT, when: forPuzzleOr('risk') },
  'figure-rolls': {
    label: 'Rolls at the start',
    attribute: 'rolls',
    kind: 'number',
    tags: FIGURE,
    // With no controls, a reader cannot add any.
    initial: (value) => (value('controls') === 'off' ? '600' : ''),
    placeholder: '0',
    when: showing('dice'),
  },
  caption: { label: 'Caption', tags: FIGURE },
  'hold-at': { label: 'Hold at', kind: 'number', tags: FIGURE, when: showing('stopping') },
  'figure-strategy': {
    label: 'Strategy',
    attribute: 'strategy',
    tags: FIGURE,
    when: showing('turn', 'duel'),
    hint: STRATEGY_HINT,
  },
  rival: { label: 'Rival', tags: EXACT, when: forPuzzleOr('duel'), hint: STRATEGY_HINT },
  controls: { label: 'Readers can change it', kind: 'switch', tags: FIGURE, initial: 'on' },
  activity: {
    label: 'Activities',
    kind: 'ticks',
    tags: ['pig-lab'],
    initial: (value) => ACTIVITIES_AT[value('level') as Level].join(', '),
    options: { dice: 'Dice', risk: 'Risk', turn: 'Turn', duel: 'Duel', policy: 'Perfect play' },
  },
  level: {
    label: 'Ages',
    tags: ['pig-lab'],
    initial: 'standard',
    options: { standard: '11 and over', young: '7 to 10: Dice, Risk and Turn, in pictures' },
  },
  answers: {
    label: 'Exact answers',
    tags: ['pig-lab'],
    initial: 'shown',
    options: { shown: 'Shown at once', predict: 'After a prediction' },
    hint: 'A SCORM lesson always asks for a prediction.',
  },
  players: {
    label: 'Players',
    kind: 'list',
    tags: GAMES,
    hint: 'Type names, such as "Ada, Ben, computer", or paste a class list. Left empty, the game is against the computer, and the class game asks for its class.',
  },
  target: {
    label: 'Target score',
    tags: ['pig-dice', 'pig-lab', ...EXACT],
    when: hasRules,
    kind: 'number',
    initial: (value) => String(presetOf(value).rules.target),
  },
  rounds: { label: 'Rounds', kind: 'number', tags: CLASS, initial: '5' },
  'safe-rolls': {
    label: 'Safe rolls',
    kind: 'number',
    tags: CLASS,
    initial: '0',
    hint: 'At the start of each round.',
  },
  lang: {
    label: 'Language',
    initial: 'en',
    options: Object.fromEntries(phrasebook.loadedTags.map((tag) => [tag, ownNameOf(tag)])),
  },
  strategy: {
    label: 'Computer strategy',
    tags: GAME,
    initial: 'points',
    options: Object.fromEntries(STRATEGY_KINDS.map(optionFor)),
  },
  'computer-threshold': {
    label: 'Computer holds at',
    kind: 'number',
    tags: GAME,
    initial: (value) => String(presetOf(value).threshold),
    when: (value) => strategyIn(value).count === 'points',
  },
  rolls: {
    label: 'Rolls before it holds',
    kind: 'number',
    tags: GAME,
    initial: '5',
    when: (value) => strategyIn(value).count === 'rolls',
  },

  variant: {
    label: 'Variant',
    when: hasRules,
    initial: 'one-die',
    options: {
      'one-die': 'One die',
      'two-dice': 'Two dice',
      'big-pig': 'Big Pig: doubles count twice',
      piglet: 'Piglet: a coin',
      carpool: 'Carpool: passing cars',
    } satisfies Record<Variant, string>,
  },
  coach: {
    label: 'Coach',
    tags: GAME,
    initial: 'off',
    options: {
      off: 'Off',
      review: 'After the game',
      quiz: 'A verdict on each choice',
      live: 'During and after',
    },
  },
  'roll-mode': {
    label: 'Who rolls',
    tags: GAMES,
    options: { '': 'The usual way', auto: 'The screen', manual: 'People, with real dice' },
  },
  starter: {
    label: 'Who starts',
    tags: GAME,
    initial: 'first',
    options: { first: 'The first seat', rotate: 'Each seat in turn' },
  },
  'computer-delay': {
    label: 'Computer pace',
    tags: GAME,
    options: { '': 'Easy to follow', 2500: 'Slow', 500: 'Quick', 0: 'Instant' },
  },
  faces: {
    label: 'Faces',
    when: (value) => hasRules(value) && !presetOf(value).fixed.includes('faces'),
    placeholder: '1, 2, 3, 4, 5, 6',
    hint: 'For other dice. List a face twice to make it twice as likely.',
  },
  bust: {
    label: 'Losing face',
    kind: 'number',
    placeholder: '1',
    when: (value) => hasRules(value) && !presetOf(value).fixed.includes('bust'),
  },
  seed: {
    label: 'Seed',
    tags: [...GAMES, 'pig-lab', ...FIGURE],
    when: (value) => value('tag') !== 'pig-figure' || value('show') === 'dice',
    hint: 'Any word. Everyone then gets the same dice.',
  },
  'question-seed': {
    label: 'Question seed',
    tags: ['pig-lab'],
    hint: 'Any word. Another word gives the class other numbers in its questions.',
  },
  'start-scores': {
    label: 'Scores at the start',
    tags: GAME,
    placeholder: '0, 0',
    hint: 'For a puzzle: one for each seat.',
  },
  'start-turn-total': {
    label: 'Turn total at the start',
    kind: 'number',
    tags: GAME,
    placeholder: '0',
  },
  resume: {
    label: 'Carry on after a reload',
    tags: [...GAMES, 'pig-lab'],
    kind: 'switch',
    initial: (value) => unlessFixed(value),
  },
  sound: { label: 'Sound', kind: 'switch', tags: GAMES, initial: 'off' },
  menu: {
    label: 'What readers may change',
    kind: 'ticks',
    tags: GAME,
    initial: (value) =>
      unlessFixed(value) === 'on' ? 'players, rules, coach, speed, sound, language' : '',
    options: {
      players: 'Opponent and friends',
      rules: 'Rules',
      coach: 'Coaching',
      speed: 'Speed',
      sound: 'Sounds',
      language: 'Language',
    },
  },

  accent: { label: 'Accent', kind: 'colour', initial: '#c2255c' },
  background: {
    label: 'Background',
    tags: CARDS,
    kind: 'colour',
    initial: (value) => (value('color-scheme') === 'dark' ? '#241a20' : '#fff8f4'),
  },
  text: {
    label: 'Text',
    tags: CARDS,
    kind: 'colour',
    initial: (value) => (value('color-scheme') === 'dark' ? '#f8eef2' : '#241a20'),
  },
  'color-scheme': {
    label: 'Light or dark',
    hint: 'A page tells its choice with CSS color-scheme. If yours is dark and the game is not, choose Dark.',
    options: {
      '': 'As the page declares',
      light: 'Light',
      dark: 'Dark',
      'light dark': "Like the reader's device",
    },
  },

  place: {
    label: 'Where it is going',
    kind: 'chips',
    initial: 'web',
    options: {
      web: 'A web page',
      wordpress: 'WordPress',
      moodle: 'Moodle',
      course: 'A course page',
      canvas: 'Canvas',
      app: 'An app',
      file: 'A file to open offline',
    },
  },
  format: {
    label: 'Kind of code',
    kind: 'chips',
    initial: 'script',
    when: (value) => value('place') === 'web',
    options: { script: 'Script tag', iframe: 'Iframe, where scripts are not allowed' },
  },
  framework: {
    label: 'Framework',
    kind: 'chips',
    initial: 'react',
    when: (value) => value('place') === 'app',
    options: { react: 'React', vue: 'Vue', svelte: 'Svelte', angular: 'Angular' },
  },
  'script-address': {
    label: 'Address of the script',

    when: (value) => ['script', 'oneTag'].includes(codeKindOf(value) ?? ''),
  },
  'page-address': {
    label: 'Address of the page',
    when: (value) => codeKindOf(value) === 'iframe',
  },
  name: { label: 'Name of this design' },
  'course-title': { label: 'Title in the course', initial: 'Pig' },
  goal: {
    label: 'Goal',
    tags: GAME,
    initial: 'finish',
    options: { finish: 'Finish games', win: 'Win games', quality: 'Play well' },
  },
  games: { label: 'Number of games', kind: 'number', tags: GAME, initial: '1' },

  // These are in the address and never on the form. identity.ts says what they do.
  design: { label: 'Design' },
  edited: { label: 'Last edited' },
  since: { label: 'Release' },
  'kept-key': { label: 'Kept storage key' },
  replaces: { label: 'Replaces' },
  id: { label: 'Earlier design' },
  'earlier-tag': { label: 'Earlier element' },
  'earlier-key': { label: 'Earlier storage key' },
  'storage-key': { label: 'Storage key', tags: ['pig-lab'] },
};

/** A course has no folder beside its pages, so its code waits for the address of the uploaded file. */
export const awaitsAddress = (value: Reader) =>
  (value('place') === 'canvas' && !value('page-address')) ||
  (value('place') === 'course' && !value('script-address'));

/** Which of the snippets the chosen place takes, if it takes code at all. */
export function codeKindOf(value: Reader): string | undefined {
  const kinds: Values = {
    web: value('format'),
    wordpress: 'shortcode',
    course: 'oneTag',
    canvas: 'iframe',
    app: value('framework'),
  };
  return kinds[value('place')];
}

/** The builder works these out, or they need a script of the page's own. */
const WITHOUT_FIELD = ['computer-strategy', 'storage-key', 'local-seats', 'paused'];

/** Every other setting in an element's table gets a plain field, so a new one needs nothing here. */
export const PLAIN_FIELDS: Record<string, Field> = Object.fromEntries(
  Object.entries(ELEMENTS).flatMap(([tag, { attributes }]) => {
    const worded = Object.entries(WORDED_FIELDS)
      .filter(([, { tags }]) => tags?.includes(tag as Tag) ?? true)
      .map(([name, { attribute }]) => attribute ?? name);
    return attributes
      .filter((name) => !worded.includes(name) && !WITHOUT_FIELD.includes(name))
      .map((attribute) => [
        `${tag}-${attribute}`,
        { label: inSentenceCase(attribute), attribute, tags: [tag as Tag] },
      ]);
  }),
);

export const FIELDS = { ...WORDED_FIELDS, ...PLAIN_FIELDS };

/** The field that sets an attribute of the chosen element, if one is on the form. */
export const fieldFor = (attribute: string, value: Reader) =>
  Object.keys(FIELDS).find(
    (name) => (FIELDS[name].attribute ?? name) === attribute && applies(name, value),
  );

export function readerOf(values: Values): Reader {
  const value: Reader = (name) => {
    const { initial = '', options, kind } = FIELDS[name];
    const given = values[name];
    // An unknown option gets the default, because the address may be edited or from another release.
    const isUnknown = options && kind !== 'ticks' && !Object.hasOwn(options, given);
    if (given !== undefined && !isUnknown) return given.trim();
    return typeof initial === 'string' ? initial : initial(value);
  };
  return value;
}

export function applies(name: string, value: Reader): boolean {
  const { tags, when } = FIELDS[name];
  return (tags?.includes(value('tag') as Tag) ?? true) && (when?.(value) ?? true);
}

export const STARTING_POINTS: Record<string, Values> = {
  'A game to finish': { 'start-scores': '80, 95', 'start-turn-total': '14', coach: 'quiz' },
  'A daily puzzle': { tag: 'pig-puzzle', daily: 'on' },
  'A class on a projector': { tag: 'pig-class', 'safe-rolls': '1', place: 'file' },
  'A graded lesson': { tag: 'pig-lab', answers: 'predict', place: 'moodle' },
  'A graded game': { coach: 'review', goal: 'quality', games: '3', place: 'moodle' },
};
