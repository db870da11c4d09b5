import { checkWhole, isWhole, refuse } from './checks.js';
import { VARIANTS, type Effect, type VariantName } from './variants.js';

export interface Rules {
  /** The score that wins: 1 to 10,000. Default 100. */
  target?: number;
  /** Default `one-die`. */
  variant?: VariantName;
  /** The faces of each die; repeats weight a face. Default 1 to 6. */
  faces?: readonly number[];
  /** The face that loses the turn. Default 1. */
  bust?: number;
}

/** Rules with every default filled in. `bust` is left out when it is 1. */
export type FullRules = Readonly<Required<Omit<Rules, 'bust'>> & Pick<Rules, 'bust'>>;

export const MAX_TARGET = 10_000;
export const MAX_SEATS = 100;
export const MAX_FACE = 100;
export const DEFAULT_RULES: FullRules = {
  target: 100,
  variant: 'one-die',
  faces: [1, 2, 3, 4, 5, 6],
};

export const bustOf = (rules: FullRules) => rules.bust ?? 1;
export const diceIn = (rules: FullRules) => VARIANTS[rules.variant].dice;

/** What a roll does. Everything that plays Pig or works out its odds asks here. */
export function effectOf(rules: FullRules, dice: readonly number[]): Effect {
  const busts = dice.filter((face) => face === bustOf(rules)).length;
  const sum = dice.reduce((total, face) => total + face);
  return VARIANTS[rules.variant].effect(busts, sum, dice[0] === dice[1]);
}

/** The effect of each equally likely throw. The last die's face changes fastest. */
export function allEffects(rules: FullRules): Effect[] {
  let throws: number[][] = [[]];
  for (let die = 0; die < diceIn(rules); die++) {
    throws = throws.flatMap((dice) => rules.faces.map((face) => [...dice, face]));
  }
  return throws.map((dice) => effectOf(rules, dice));
}

export const allowedFaces = (bust: number) =>
  `2 to 100 whole numbers from ${Math.min(bust, 1)} to ${MAX_FACE}, with a ${bust} and one other`;

export function areFaces(faces: readonly unknown[], bust: number): faces is number[] {
  return (
    faces.length <= 100 &&
    [...faces].every((face) => face === bust || isWhole(face, 1, MAX_FACE)) &&
    faces.includes(bust) &&
    faces.some((face) => face !== bust)
  );
}

export const distinctFaces = (faces: readonly number[]) =>
  [...new Set(faces)].sort((a, b) => a - b);

export const isOrdinaryDie = (faces: readonly number[]) => `${faces}` === `${DEFAULT_RULES.faces}`;

/** Returns the same text for equal rules. It is part of stored keys, so it must not change. */
export const rulesText = ({ target, variant, faces, bust }: FullRules) =>
  `${target} ${variant} ${faces}${bust === undefined ? '' : ` bust ${bust}`}`;

/** Fills in the defaults and checks every field, so that no later step has to. */
export function fullRules(rules: Rules = {}): FullRules {
  if (!rules || typeof rules !== 'object') refuse('rules', 'an object', rules, false);
  const {
    target = DEFAULT_RULES.target,
    variant = DEFAULT_RULES.variant,
    faces = DEFAULT_RULES.faces,
    bust = 1,
  } = rules;
  checkWhole('target', target, 1, MAX_TARGET);
  checkWhole('bust', bust, 0, MAX_FACE);
  if (!Object.hasOwn(VARIANTS, variant))
    refuse('variant', Object.keys(VARIANTS).join(' or '), variant);
  const isList = Array.isArray(faces);
  if (!isList || !areFaces(faces, bust)) refuse('faces', allowedFaces(bust), faces, isList);
  return { target, variant, faces: [...faces], ...(bust !== 1 && { bust }) };
}
