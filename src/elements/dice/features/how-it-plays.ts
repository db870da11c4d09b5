// The help and the menu both describe a computer's strategy.
import type { Opponent } from '../../../core/game/opponent.js';
import type { Format } from '../../../core/language/format.js';
import { howComputersPlay } from '../../../core/settings/strategy-words.js';
import { countOf, phraseOf } from '../../../core/settings/strategy.js';

export const howItPlaysInEnglish = (format: Format) => ({
  ...howComputersPlay(format),
  playsCustom: (name: string) => `${name} follows this page's own strategy.`,
});

type Phrases = ReturnType<typeof howItPlaysInEnglish>;

export function howItPlays(words: Phrases, name: string, opponent: Opponent): string {
  if (opponent.kind === 'custom') return words.playsCustom(name);
  return words[phraseOf(opponent)](name, countOf(opponent));
}
