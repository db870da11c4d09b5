import { rulesText } from '../engine/rules.js';
import type { Source } from '../settings/attributes.js';
import { COMPUTER, entryOf, playerList, seatOf, type Seat } from '../settings/players.js';
import { anyText, onOff, seed, whole } from '../settings/readers.js';
import { DICE_VARIANTS, readRules, rollMode } from '../settings/rules.js';
import type { FixedStrategy } from '../settings/strategy.js';
import type { ClassRules } from './game.js';

export const ATTRIBUTES = [
  'players',
  'variant',
  'faces',
  'bust',
  'rounds',
  'safe-rolls',
  'roll-mode',
  'seed',
  'sound',
  'resume',
  'storage-key',
  'lang',
];

export type Settings = ReturnType<typeof parseSettings>;

/** `remembered` gives the class that was last entered under a storage key. */
export function parseSettings(
  source: Source,
  remembered: (storageKey: string) => string[] = () => [],
) {
  const { read, refuse, notices } = source;
  const { variant, preset, rules } = readRules(source, DICE_VARIANTS);
  const resume = read('resume', onOff, true);
  const storageKey = read('storage-key', anyText, 'pig-class');
  const given = read<string[] | null>('players', playerList, null);
  const seats = (given ?? remembered(resume ? storageKey : '')).map((entry) =>
    seatOf(entry, refuse),
  );

  const strategyAt = (seat: Seat): FixedStrategy | undefined => {
    const { strategy } = seat;
    const usual: FixedStrategy = { kind: 'hold-at', points: preset.threshold };
    if (!strategy) return undefined;
    if (strategy === COMPUTER) return usual;
    if (strategy.kind === 'hold-at' || strategy.kind === 'hold-after') return strategy;
    refuse(
      'players',
      `Name:hold-at-N or Name:hold-after-N-rolls, as there is no target. It holds at ${usual.points}`,
      entryOf(seat),
    );
    return usual;
  };
  const classRules: ClassRules = {
    rules,
    rounds: read('rounds', whole(1, 20), 5),
    safeRolls: read('safe-rolls', whole(0, 5), 0),
    strategies: seats.map(strategyAt),
  };
  return {
    variant,
    rules,
    classRules,
    seats,
    asksForClass: !given,
    rollMode: read('roll-mode', rollMode, 'auto'),
    seed: read<string | null>('seed', seed, null),
    sound: read('sound', onOff, false),
    resume,
    storageKey,
    notices,
  };
}

/** Two settings can share a game in progress only if this is equal. */
export const gameKey = ({ rules, classRules, seats, rollMode, seed }: Settings) =>
  JSON.stringify([
    rulesText(rules),
    classRules.rounds,
    classRules.safeRolls,
    seats.map(entryOf),
    rollMode,
    seed,
  ]);
