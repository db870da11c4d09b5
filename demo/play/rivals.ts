import { holdAt, keepPace, type Strategy } from '../../src/core/engine/index.js';
import { LADDER } from '../../src/stored/site.js';

/** The ladder, from its foot. Each key is a title that the game's `pick` takes. */
export const RIVALS = {
  timid: { name: 'Tilly', strategy: 'hold-at-8', play: holdAt(8) },
  reckless: { name: 'Rex', strategy: 'hold-at-50', play: holdAt(50) },
  steady: { name: 'Stan', strategy: 'hold-at-20', play: holdAt(20) },
  cunning: { name: 'Cleo', strategy: 'keep-pace', play: keepPace },
  perfect: { name: 'Pia', strategy: 'optimal', play: undefined },
} satisfies Record<Rival, { name: string; strategy: string; play: Strategy | undefined }>;

export type Rival = (typeof LADDER)[number];

export const nextAfter = (rival: Rival): Rival | undefined => LADDER[LADDER.indexOf(rival) + 1];
