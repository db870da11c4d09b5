import { hash } from '../../src/core/engine/hash.js';
import { identityOf } from '../../src/core/game/opponent.js';
import { formSource } from '../../src/core/settings/form-source.js';
import { entryOf, playersText } from '../../src/core/settings/players.js';
import {
  parseSettings as parseGame,
  wantedHeight,
  type PageSettings,
} from '../../src/elements/dice/index.js';
import { ELEMENTS, type Tag } from './elements.js';
import {
  FIELDS,
  applies,
  fieldFor,
  presetOf,
  readerOf,
  strategyIn,
  type Reader,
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
  const names = ELEMENTS[tag].attributes.filter((name) => fieldFor(name, value));
  const { rules, threshold } = presetOf(value);
  const defaults: Values = {
    ...DEFAULTS,
    resume: tag === 'pig-class' ? 'on' : 'off',
    activity: readerOf({ level: value('level') })('activity'),
    target: `${rules.target}`,
    'computer-threshold': `${threshold}`,
  };
  const entries = names
    .map((name) => [name, value(fieldFor(name, value)!)])
    .filter(([name, text]) => (text || REQUIRED.includes(name)) && text !== defaults[name]);
  const attributes = Object.fromEntries(entries);
  if (applies('strategy', value) && value('strategy') !== 'points') {
    const { name, count } = strategyIn(value);
    const number = value(count === 'rolls' ? 'rolls' : 'computer-threshold');
    attributes['computer-strategy'] = name.replace('N', number);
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
