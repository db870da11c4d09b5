import {
  SETTINGS as CLASS_SETTINGS,
  parseSettings as parseClass,
} from '../../src/elements/class/index.js';
import { hash } from '../../src/core/engine/hash.js';
import {
  SETTINGS as FIGURE_SETTINGS,
  parseSettings as parseFigure,
} from '../../src/elements/figure/index.js';
import { identityOf } from '../../src/core/game/opponent.js';
import {
  SETTINGS as GAME_SETTINGS,
  parseSettings as parseGame,
  type PageSettings,
} from '../../src/core/game/settings.js';
import { wantedHeight } from '../../src/elements/dice/index.js';
import {
  SETTINGS as LAB_SETTINGS,
  parseSettings as parseLab,
} from '../../src/elements/lab/index.js';
import {
  SETTINGS as PUZZLE_SETTINGS,
  parseSettings as parsePuzzle,
} from '../../src/elements/puzzle/index.js';
import { formSource } from '../../src/core/settings/form-source.js';
import { entryOf, playersText } from '../../src/core/settings/players.js';
import { attributesOf } from '../../src/core/settings/table.js';
import {
  FIELDS,
  applies,
  presetOf,
  readerOf,
  type Reader,
  type Tag,
  type Values,
} from './fields.js';

/** The element that the form describes. Defaults are left out, so that the code to paste stays short. */
export interface Design {
  tag: Tag;
  attributes: Record<string, string>;
  /** The chosen colours, keyed by the names of embed.html's query parameters. */
  theme: Record<string, string>;
  /** The height of an iframe, in pixels. The element fits into it at any width. */
  height: number;
}

export const ELEMENTS = {
  'pig-dice': {
    attributes: attributesOf(GAME_SETTINGS),
    parse: parseGame,
    page: 'embed.html',
    module: 'pig-dice',
    locales: 'locales',
    title: 'Pig: a dice game',
  },
  'pig-class': {
    attributes: attributesOf(CLASS_SETTINGS),
    parse: parseClass,
    page: 'class.html',
    module: 'pig-dice/class',
    locales: 'locales/class',
    title: 'Pig: a game for the whole class',
  },
  'pig-lab': {
    attributes: attributesOf(LAB_SETTINGS),
    parse: parseLab,
    page: 'lab.html',
    module: 'pig-dice/lab',
    locales: 'locales/lab',
    title: 'Pig: a probability lab',
  },
  'pig-figure': {
    attributes: attributesOf(FIGURE_SETTINGS),
    parse: parseFigure,
    page: 'figure.html',
    module: 'pig-dice/figure',
    locales: 'locales/figure',
    title: 'Pig: a chart',
  },
  'pig-puzzle': {
    attributes: attributesOf(PUZZLE_SETTINGS),
    parse: parsePuzzle,
    page: 'puzzle.html',
    module: 'pig-dice/puzzle',
    locales: 'locales/puzzle',
    title: 'Pig: roll or hold?',
  },
};

const DEFAULTS: Record<string, string> = {
  variant: 'one-die',
  coach: 'off',
  lang: 'en',
  starter: 'first',
  answers: 'shown',
  rounds: '5',
  'safe-rolls': '0',
  sound: 'off',
  level: 'standard',
  daily: 'off',
  controls: 'on',
};

/** These iframe heights are measured at a width of 320 px, where text wraps most. */
const HEIGHTS: Partial<Record<Tag, number>> = { 'pig-figure': 440, 'pig-puzzle': 460 };

/** Leaving one of these fields empty is an error. Any other empty field means the default. */
const REQUIRED = ['target', 'computer-threshold', 'rounds', 'activity'];

/**
 * Turns the form's values into a design, and parses it as the element would. `refused` maps each
 * invalid attribute to a description of the values that it allows.
 */
export function readDesign(values: Values) {
  const value = readerOf(values);
  const tag = value('tag') as Tag;
  const attributes = chosenAttributes(tag, value);
  const { source, refused } = formSource(attributes);
  const game = tag === 'pig-dice' ? parseGame(source) : undefined;
  const { rules } = game ?? ELEMENTS[tag].parse(source);
  if (attributes.target && !refused.has('target')) attributes.target = String(rules.target);
  if (game) tidy(attributes, game, refused);

  const height = game ? 16 * wantedHeight(game) + 2 : (HEIGHTS[tag] ?? 720);
  const design: Design = { tag, attributes, theme: themeOf(values, value), height };
  return { design, rules, game, refused };
}

export type CheckedDesign = ReturnType<typeof readDesign>;

function chosenAttributes(tag: Tag, value: Reader): Record<string, string> {
  const fieldFor = (attribute: string) =>
    Object.keys(FIELDS).find(
      (name) => (FIELDS[name].attribute ?? name) === attribute && applies(name, value),
    );
  const names = ELEMENTS[tag].attributes.filter(fieldFor);
  const { rules, threshold } = presetOf(value);
  const defaults: Values = {
    ...DEFAULTS,
    resume: tag === 'pig-class' ? 'on' : 'off',
    activity: readerOf({ level: value('level') })('activity'),
    target: `${rules.target}`,
    'computer-threshold': `${threshold}`,
  };
  const entries = names
    .map((name) => [name, value(fieldFor(name)!)])
    .filter(([name, text]) => (text || REQUIRED.includes(name)) && text !== defaults[name]);
  const attributes = Object.fromEntries(entries);
  const strategy = applies('strategy', value) ? value('strategy') : 'points';
  if (strategy !== 'points') {
    attributes['computer-strategy'] =
      strategy === 'rolls' ? `hold-after-${value('rolls')}-rolls` : strategy;
  }
  if (attributes.menu?.split(',').length === Object.keys(FIELDS.menu.options!).length)
    attributes.menu = 'on';
  return attributes;
}

function tidy(
  attributes: Record<string, string>,
  game: PageSettings,
  refused: Map<string, string>,
): void {
  if (attributes.players && !refused.has('players') && !/^\d+$/.test(attributes.players)) {
    attributes.players = playersText(game.seats.map(entryOf));
  }
  attributes['storage-key'] = storageKeyOf(game);
}

/** Made from the values in force, so that the same rules get the same key however they were typed. */
function storageKeyOf({
  rules,
  variant,
  seats,
  computerStrategy,
  rollMode,
  seed,
}: PageSettings): string {
  const { target, faces, bust } = rules;
  const text = JSON.stringify([
    target,
    variant,
    faces,
    seats.map(entryOf),
    identityOf(computerStrategy),
    rollMode,
    seed,
    ...(bust === undefined ? [] : [bust]),
  ]);
  // Published pages have keys hashed from UTF-8 bytes. Hashing any other way would lose their saved games.
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `pig-${target}-${hash(bytes.join('')).toString(36)}`;
}

function themeOf(values: Values, value: Reader): Record<string, string> {
  const chosen = ['accent', 'background', 'text'].filter(
    (name) => applies(name, value) && /^#[\da-f]{6}$/i.test(values[name]),
  );
  // A chosen text colour may be unreadable on the other colour scheme, so the background is fixed too.
  if (chosen.includes('text') && !values.background) chosen.push('background');
  const names = value('color-scheme') ? [...chosen, 'color-scheme'] : chosen;
  return Object.fromEntries(names.map((name) => [name, value(name)]));
}

export const cssOf = ({ theme }: Design) =>
  Object.entries(theme).map(([name, value]) => [
    name === 'color-scheme' ? name : `--pig-${name}`,
    value,
  ]);

/** Gives the query for an iframe's address. The default, `light dark`, makes the frame follow its page's colour scheme. */
export const queryOf = ({ attributes, theme }: Design) =>
  new URLSearchParams({ ...attributes, 'color-scheme': 'light dark', ...theme });
