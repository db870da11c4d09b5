// Each variant is described here, and no element asks for one by its name.
import { diceIn, DEFAULT_RULES, type FullRules } from '../engine/rules.js';

export type Variant = FullRules['variant'] | 'carpool' | 'piglet';
/** Carpool's odds are unknown, so only the game takes it. */
export type DiceVariant = Exclude<Variant, 'carpool'>;
export type RollMode = 'auto' | 'manual';

interface Preset {
  rules: FullRules;
  rollMode: RollMode;
  /** The turn total at which a computer holds, unless it is told otherwise. */
  threshold: number;
  /** How its faces are drawn, if not as dice. */
  picture?: 'car' | 'coin';
  /** The name of the sentence that says what else a throw can do. */
  extraRule?: 'wipe' | 'doubles';
  /** The attributes that it refuses. */
  fixed: string[];
}

const USUAL: Preset = { rules: DEFAULT_RULES, rollMode: 'auto', threshold: 20, fixed: [] };

export const PRESETS: Record<Variant, Preset> = {
  'one-die': USUAL,
  'two-dice': { ...USUAL, rules: { ...DEFAULT_RULES, variant: 'two-dice' }, extraRule: 'wipe' },
  'big-pig': { ...USUAL, rules: { ...DEFAULT_RULES, variant: 'big-pig' }, extraRule: 'doubles' },
  piglet: {
    ...USUAL,
    rules: { ...DEFAULT_RULES, target: 10, faces: [0, 1], bust: 0 },
    threshold: 2,
    picture: 'coin',
    fixed: ['bust', 'faces'],
  },
  carpool: {
    ...USUAL,
    rules: { ...DEFAULT_RULES, faces: [1, 2, 3, 4, 5, 6, 7, 8] },
    rollMode: 'manual',
    picture: 'car',
    fixed: ['bust'],
  },
};

export const isCoin = (variant: Variant) => PRESETS[variant].picture === 'coin';

/** Full cars are rarer than lone drivers, so a count of people has no odds that we know. */
export const hasKnownOdds = (variant: Variant): variant is DiceVariant =>
  PRESETS[variant].picture !== 'car';

export const hasOneDie = (variant: Variant) => diceIn(PRESETS[variant].rules) === 1;

/** The variant by whose name these dice are known. Cars count as a die. */
export const diceOf = (variant: Variant): DiceVariant =>
  hasKnownOdds(variant) ? variant : PRESETS[variant].rules.variant;

export const ALL_VARIANTS = Object.keys(PRESETS) as Variant[];
export const DICE_VARIANTS = ALL_VARIANTS.filter(hasKnownOdds);
