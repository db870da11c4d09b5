import { exactLimit } from '../engine/exact/limits.js';
import {
  DEFAULT_RULES,
  MAX_FACE,
  allowedFaces,
  areFaces,
  type FullRules,
} from '../engine/rules.js';
import type { Source } from './attributes.js';
import { numbersIn, oneOf, points, whole, type Reader } from './readers.js';

export type Variant = FullRules['variant'] | 'carpool' | 'piglet';
export type RollMode = 'auto' | 'manual';

/** What a variant asks of the engine, and the defaults that it brings. */
interface Preset {
  rules: FullRules;
  rollMode: RollMode;
  threshold: number;
  /** How its faces are drawn, if not as dice. */
  picture?: 'car' | 'coin';
  /** The attributes that it refuses. */
  fixed: string[];
}

const ONE_DIE: Preset = { rules: DEFAULT_RULES, rollMode: 'auto', threshold: 20, fixed: [] };

export const PRESETS: Record<Variant, Preset> = {
  'one-die': ONE_DIE,
  'two-dice': { ...ONE_DIE, rules: { ...DEFAULT_RULES, variant: 'two-dice' } },
  'big-pig': { ...ONE_DIE, rules: { ...DEFAULT_RULES, variant: 'big-pig' } },
  piglet: {
    ...ONE_DIE,
    rules: { ...DEFAULT_RULES, target: 10, faces: [0, 1], bust: 0 },
    threshold: 2,
    picture: 'coin',
    fixed: ['bust', 'faces'],
  },
  carpool: {
    ...ONE_DIE,
    rules: { ...DEFAULT_RULES, faces: [1, 2, 3, 4, 5, 6, 7, 8] },
    rollMode: 'manual',
    picture: 'car',
    fixed: ['bust'],
  },
};

export const ALL_VARIANTS = Object.keys(PRESETS) as Variant[];
export const DICE_VARIANTS = ALL_VARIANTS.filter((variant) => variant !== 'carpool');

export const rollMode = oneOf<RollMode>(['auto', 'manual']);

const faceList = (bust: number): Reader<readonly number[]> => ({
  allowed: allowedFaces(bust),
  read(text) {
    const values = numbersIn(text);
    return areFaces(values, bust) ? Object.freeze(values) : undefined;
  },
});

/** Reads `variant`, `bust`, `faces` and `target`, which depend on each other. */
export function readRules(source: Source, variants: Variant[]) {
  const variant = source.read('variant', oneOf(variants), 'one-die');
  const preset = PRESETS[variant];
  const read: Source['read'] = (name, reader, fallback) => {
    const refusing = { allowed: `nothing, as ${variant} has its own`, read: () => undefined };
    return source.read(name, preset.fixed.includes(name) ? refusing : reader, fallback);
  };

  let bust = read('bust', whole(0, MAX_FACE), preset.rules.bust ?? 1);
  const faces = read('faces', faceList(bust), preset.rules.faces);
  if (!faces.includes(bust)) {
    source.refuse('bust', `one of the faces, which are ${faces.join(', ')}`);
    bust = 1;
  }
  const target = read('target', points, preset.rules.target);
  const rules: FullRules = {
    target,
    variant: preset.rules.variant,
    faces,
    ...(bust !== 1 && { bust }),
  };
  return { variant, preset, rules };
}

export const RULE_ATTRIBUTES = ['target', 'variant', 'faces', 'bust'];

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
