import type { KeptFormat } from '../state/kept-value.js';
import type { Entrant } from './standings.js';

/** All that is typed on the page. It is a stored format. */
export interface SavedWork {
  code: string;
  /** The rules' fields, by their attributes' names. */
  rules: Record<string, string>;
  entrants: Entrant[];
}

const EXAMPLE = `// Return 'roll' or 'hold'. A position has:
// score, opponentScore, turnTotal, rolls and target.
function bot(position) {
  if (position.turnTotal < 15) {
    return 'roll';
  }
  return 'hold';
}
`;

export const SAVED_WORK: KeptFormat<SavedWork> = {
  name: 'desk',
  version: 1,
  fresh: { code: EXAMPLE, rules: {}, entrants: [] },
  read({ code, rules, entrants }) {
    if (!rules || !Array.isArray(entrants)) return undefined;
    const texts = [
      code,
      ...Object.values(rules),
      ...entrants.flatMap((one) => [one?.name, one?.code]),
    ];
    return texts.every((text) => typeof text === 'string')
      ? ({ code, rules, entrants } as SavedWork)
      : undefined;
  },
};
