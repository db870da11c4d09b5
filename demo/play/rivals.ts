import { duel, holdAt, keepPace, solve, type Strategy } from '../../src/core/engine/index.js';

/** The ladder, from its foot. Each key is a title that the game's `pick` takes. */
export const RIVALS = {
  timid: { name: 'Tilly', strategy: 'hold-at-8', play: async () => holdAt(8) },
  reckless: { name: 'Rex', strategy: 'hold-at-50', play: async () => holdAt(50) },
  steady: { name: 'Stan', strategy: 'hold-at-20', play: async () => holdAt(20) },
  cunning: { name: 'Cleo', strategy: 'keep-pace', play: async () => keepPace },
  perfect: { name: 'Pia', strategy: 'optimal', play: async () => (await solve()).strategy },
} satisfies Record<string, { name: string; strategy: string; play(): Promise<Strategy> }>;

export type Rival = keyof typeof RIVALS;

export const LADDER = Object.keys(RIVALS) as Rival[];

export const nextAfter = (rival: Rival): Rival | undefined => LADDER[LADDER.indexOf(rival) + 1];

/** In the standard game, when you start. */
export interface RivalChances {
  /** Your chance with best play. */
  best: number;
  /** How much less holding at 20 has. It says how much this rival punishes ordinary play. */
  usualLoss: number;
}

export type AllOdds = Record<Rival, RivalChances>;

export async function workOutOdds(): Promise<AllOdds> {
  const all: Partial<AllOdds> = {};
  for (const rival of LADDER) {
    const opponent = await RIVALS[rival].play();
    const best = (await solve({}, { opponent })).winChance(0, 0, 0);
    all[rival] = { best, usualLoss: best - (await duel(holdAt(20), opponent)).first };
  }
  return all as AllOdds;
}
