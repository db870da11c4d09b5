import type { ActivityName } from './settings.js';

/** Strokes on a 24 by 24 grid: a die, a balance, piles, a flag, a map and a page. */
export const TAB_ICONS: Record<ActivityName | 'report', string> = {
  dice: 'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 8h.1M12 12h.1M16 16h.1',
  risk: 'M12 4v17M8 21h8M5 8l14-3M2 16l3-8 3 8zM16 13l3-8 3 8z',
  turn: 'M3 21h18M6 17V4M13 17v-6M18 17v-3',
  duel: 'M5 21V4h14l-3 4.500 3 4.500H5',
  policy: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  report: 'M6 3h9l4 4v14H6zM9 14l2.500 2.500L16 11',
};
