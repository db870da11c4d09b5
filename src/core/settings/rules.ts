import { exactLimit } from '../engine/exact/limits.js';
import { MAX_FACE, allowedFaces, areFaces, bustOf, type FullRules } from '../engine/rules.js';
import type { Source } from './attributes.js';
import { numbersIn, oneOf, points, whole, type NumberList, type Reader } from './readers.js';
import { readTable } from './table.js';
import { type RollMode, type Variant, PRESETS, DICE_VARIANTS } from './variants.js';

export const rollMode = oneOf<RollMode>(['auto', 'manual']);

const faceList = (bust: number): Reader<readonly number[], NumberList> => ({
  allowed: allowedFaces(bust),
  read(text) {
    const values = numbersIn(text);
    return areFaces(values, bust) ? Object.freeze(values) : undefined;
  },
});

/** Refuses every value of an attribute that the variant has fixed. */
const unlessFixed = <Kind extends Reader<unknown>>(variant: Variant, name: string, reader: Kind) =>
  PRESETS[variant].fixed.includes(name)
    ? { ...reader, allowed: `nothing, as ${variant} has its own`, read: () => undefined }
    : reader;

export interface OfVariant {
  variant: Variant;
}

/** The four settings that make up the rules. Each element's table takes those that it needs. */
export const RULE_SETTINGS = {
  /** The score that wins: a whole number, 1 to 10,000. */
  target: { reader: points, default: ({ variant }: OfVariant) => PRESETS[variant].rules.target },
  /** `one-die`, `two-dice`, `big-pig` or `piglet`. */
  variant: { reader: oneOf(DICE_VARIANTS), default: 'one-die' },
  /** The faces of each die, as in the game. */
  faces: {
    reader: ({ variant, bust }: OfVariant & { bust: number }): ReturnType<typeof faceList> =>
      unlessFixed(variant, 'faces', faceList(bust)),
    default: ({ variant }: OfVariant) => PRESETS[variant].rules.faces,
  },
  /** The face that loses the turn: 0 to 100. `faces` must hold it. */
  bust: {
    reader: ({ variant }: OfVariant): typeof points =>
      unlessFixed(variant, 'bust', whole(0, MAX_FACE)),
    default: ({ variant }: OfVariant) => bustOf(PRESETS[variant].rules),
  },
};

export interface RuleValues extends OfVariant {
  target?: number;
  faces: readonly number[];
  bust: number;
}

/** The rules as the engine takes them. A bust that is none of the faces gives way to 1. */
export function rulesOf({ variant, target, faces, bust }: RuleValues): FullRules {
  const usual = PRESETS[variant].rules;
  return {
    target: target ?? usual.target,
    variant: usual.variant,
    faces,
    ...(bust !== 1 && faces.includes(bust) && { bust }),
  };
}

/** Adds the rules to the values that a table has read, and refuses a bust that is no face. */
export function withRules<Values extends RuleValues>(source: Source, values: Values) {
  const { faces, bust } = values;
  if (!faces.includes(bust))
    source.refuse('bust', `one of the faces, which are ${faces.join(', ')}`);
  const rules = rulesOf(values);
  return { ...values, bust: bustOf(rules), rules, notices: source.notices };
}

/** Reads the rules alone, for a page that is no element. */
export const readRules = (source: Source) => withRules(source, readTable(RULE_SETTINGS, source));

/** Says whether exact work can take these rules, and names the limit where it cannot. */
export function checkSolvable(source: Source, rules: FullRules, callsStrategy: boolean): boolean {
  const limit = exactLimit(rules, callsStrategy);
  if (rules.target > limit)
    source.refuse(
      'target',
      `a whole number from 1 to ${limit}, which is the solver's limit for these rules`,
    );
  return rules.target <= limit;
}
