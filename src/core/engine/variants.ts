/** What a roll does: it adds points, loses the turn total, or loses the banked score as well. */
export type Effect = number | 'bust' | 'wipe';

interface Variant {
  dice: number;
  /** `busts` of the dice show the bust face, and together they show `sum`. */
  effect(busts: number, sum: number, isDouble: boolean): Effect;
}

/** The game, the class game, the odds and the simulator all take their rules from here. */
export const VARIANTS = {
  'one-die': { dice: 1, effect: (busts, sum) => (busts ? 'bust' : sum) },
  'two-dice': {
    dice: 2,
    effect(busts, sum) {
      if (busts === 2) return 'wipe';
      return busts ? 'bust' : sum;
    },
  },
  'big-pig': {
    dice: 2,
    effect(busts, sum, isDouble) {
      if (busts === 2) return 25;
      if (busts === 1) return 'bust';
      return isDouble ? 2 * sum : sum;
    },
  },
} satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;
