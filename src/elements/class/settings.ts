import { rulesText } from '../../core/engine/rules.js';
import type { Source } from '../../core/settings/attributes.js';
import { formSource } from '../../core/settings/form-source.js';
import { COMPUTER, entryOf, playerList, seatOf, type Seat } from '../../core/settings/players.js';
import { anyText, onOff, seed, whole } from '../../core/settings/readers.js';
import { DICE_VARIANTS, readRules, rollMode } from '../../core/settings/rules.js';
import type { FixedStrategy } from '../../core/settings/strategy.js';
import type { ClassRules } from './game.js';
import { isPresent, pupilsBySeat, type Pupil } from './pupils.js';

const RULE_ATTRIBUTES = ['variant', 'faces', 'bust', 'rounds', 'safe-rolls', 'roll-mode'];

export const ATTRIBUTES = [
  'players',
  ...RULE_ATTRIBUTES,
  'seed',
  'sound',
  'resume',
  'storage-key',
  'lang',
];

export const MAX_ROUNDS = 20;
export const MAX_SAFE_ROLLS = 5;

/** The computers that the form offers. Each sits at this share of the game's usual total. */
export const COMPUTERS: Record<string, number> = { timid: 0.5, steady: 1, bold: 1.5 };

/** What a teacher chose on the form: `computer`, and attributes as they would be written. */
export type Choices = Record<string, string>;

/** Who plays one game, and how. */
export interface Lineup {
  pupils: Pupil[];
  choices: Choices;
}

export type Settings = ReturnType<typeof parseSettings>;
export type Setup = ReturnType<typeof readSetup>;

/** Those of a class who are here today. */
export const lineupOf = ({ pupils, choices }: Lineup): Lineup => ({
  pupils: pupils.filter(isPresent).map(({ id, entry }) => ({ id, entry })),
  choices,
});

/** `chosenUnder` gives the class that is chosen in a storage key's register. */
export function parseSettings(
  source: Source,
  chosenUnder?: (storageKey: string) => (Lineup & { id: string }) | undefined,
) {
  const { read, text, notices } = source;
  const resume = read('resume', onOff, true);
  const storageKey = read('storage-key', anyText, 'pig-class');
  const keptUnder = resume ? storageKey : '';
  const given = read<string[] | null>('players', playerList, null);
  const chosen = given ? undefined : chosenUnder?.(keptUnder);
  const lineup = lineupOf(chosen ?? { pupils: pupilsBySeat(given ?? []), choices: {} });
  const fixed = RULE_ATTRIBUTES.filter((name) => text(name) !== null);
  return {
    rules: readSetup(source, lineup).rules,
    /** The rules that the page has set, which the form does not offer. */
    fixed: Object.fromEntries(fixed.map((name) => [name, text(name)!])),
    lineup,
    classId: chosen?.id,
    asksForClass: !given,
    seed: read<string | null>('seed', seed, null),
    sound: read('sound', onOff, false),
    resume,
    storageKey,
    keptUnder,
    notices,
  };
}

/** The rules and seats that a line-up has on this page. */
export const setupOf = ({ fixed }: Settings, lineup: Lineup) =>
  readSetup(formSource({ ...lineup.choices, ...fixed }).source, lineup);

function readSetup(source: Source, { pupils, choices }: Lineup) {
  const { read, refuse } = source;
  const { variant, preset, rules } = readRules(source, DICE_VARIANTS);
  const ids = pupils.map(({ id }) => id);
  const seats = pupils.map(({ entry }) => seatOf(entry, refuse));
  if (Object.hasOwn(COMPUTERS, choices.computer)) {
    ids.push(COMPUTER);
    seats.push({
      name: '',
      strategy: { kind: 'hold-at', points: COMPUTERS[choices.computer] * preset.threshold },
    });
  }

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
    rounds: read('rounds', whole(1, MAX_ROUNDS), 5),
    safeRolls: read('safe-rolls', whole(0, MAX_SAFE_ROLLS), 0),
    strategies: seats.map(strategyAt),
  };
  return { ...classRules, variant, ids, seats, rollMode: read('roll-mode', rollMode, 'auto') };
}

/** A game in progress goes on under other attributes only if this stays equal. */
export const gameKey = (
  { rules, rounds, safeRolls, seats, rollMode }: Setup,
  seed: string | null,
) => JSON.stringify([rulesText(rules), rounds, safeRolls, seats.map(entryOf), rollMode, seed]);
