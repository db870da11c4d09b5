import { formSource } from '../../src/core/settings/form-source.js';
import { entryOf, playersText } from '../../src/core/settings/players.js';
import { nameOf, namedStrategy } from '../../src/core/settings/strategy.js';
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
import { storageKeyOf } from './identity.js';

/** The element that the form describes. Defaults are left out, so that the code to paste stays short. */
export interface Design {
  tag: Tag;
  attributes: Record<string, string>;
  /** A figure's caption, or else empty. */
  caption: string;
  /** The chosen colours, keyed by the names of embed.html's query parameters. */
  theme: Record<string, string>;
  /** The height of an iframe, in pixels. The element fits into it at any width. */
  height: number;
}

const DEFAULTS: Record<string, string> = {
  variant: 'one-die',
  coach: 'off',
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
  // An app's type checker takes only the standard spelling of a strategy.
  for (const name of ['strategy', 'rival']) {
    const strategy = name in attributes && namedStrategy.read(attributes[name]);
    if (strategy) attributes[name] = nameOf(strategy);
  }

  const height = game ? 16 * wantedHeight(game) + 2 : (HEIGHTS[tag] ?? 720);
  const caption = applies('caption', value) ? value('caption') : '';
  const design: Design = { tag, attributes, caption, theme: themeOf(values, value), height };
  const storageKey = storageKeyOf(design, value, game);
  if (storageKey) attributes['storage-key'] = storageKey;
  else delete attributes['storage-key'];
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

/** Makes a working copy of a design. */
export function elementOf(design: Design): HTMLElement {
  const element = document.createElement(design.tag);
  for (const [name, value] of Object.entries(design.attributes)) element.setAttribute(name, value);
  for (const [name, value] of cssOf(design)) element.style.setProperty(name, value);
  // Trying a design should store nothing.
  element.setAttribute('storage-key', '');
  const caption = { slot: 'caption', textContent: design.caption };
  if (design.caption) element.append(Object.assign(document.createElement('span'), caption));
  return element;
}

/** Gives the query for an iframe's address. The default, `light dark`, makes the frame follow its page's colour scheme. */
export const queryOf = ({ attributes, caption, theme }: Design) =>
  new URLSearchParams({
    ...attributes,
    ...(caption && { caption }),
    'color-scheme': 'light dark',
    ...theme,
  });
