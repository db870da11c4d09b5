import type { Format } from '../../../../core/language/format.js';

export type RealDicePhrases = ReturnType<typeof english>;

/** What is announced after an entry is in the game's own phrases, as it cannot wait for a fetch. */
export const english = ({ n }: Format) => ({
  askWin: (face: number) => `${n(face)} wins the game. Is that right?`,
});
