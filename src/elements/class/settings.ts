import { rulesText } from '../../core/engine/rules.js';
import type { Source } from '../../core/settings/attributes.js';
import { formSource } from '../../core/settings/form-source.js';
import {
  COMPUTER,
  entryOf,
  playerList,
  seatOf,
  textOfPlayers,
  type Seat,
} from '../../core/settings/players.js';
import { anyText, onOff, seed, whole } from '../../core/settings/readers.js';
import { RULE_SETTINGS, rollMode, withRules } from '../../core/settings/rules.js';
import { PRESETS } from '../../core/settings/variants.js';
import type { FixedStrategy } from '../../core/settings/strategy.js';
import { attributeOf, readTable, type ValuesOf } from '../../core/settings/table.js';
import type { Lineup } from '../../stored/classes.js';
import type { ClassRules } from './game.js';
import { isPresent, pupilsBySeat } from './pupils.js';

export const MAX_ROUNDS = 20;
export const MAX_SAFE_ROLLS = 5;

/** The rules of a class game. The form offers each one that the page has not set. */
const CLASS_RULES = {
  /** 1 to 20. */
  rounds: { reader: whole(1, MAX_ROUNDS), default: 5 },
  /** 0 to 5. Until this many rolls of a round have scored, a bust is ignored and adds nothing. */
  safeRolls: { reader: whole(0, MAX_SAFE_ROLLS), default: 0 },
  /** As in the game, but not `carpool`. */
  variant: RULE_SETTINGS.variant,
  /** As in the game. */
  faces: RULE_SETTINGS.faces,
  /** As in the game. */
  bust: RULE_SETTINGS.bust,
  /** As in the game. */
  rollMode: { reader: rollMode, default: 'auto' },
};

/** Every setting of the class game. After a change here, run `npm run manifest`. */
export const SETTINGS = {
  /**
   * As in the game. A computer may hold at a total or after some rolls. With no attribute, the property has those who are present, and anyone absent who has played in this game.
   * @default (it asks for the class)
   */
  players: { reader: playerList, default: [], toAttribute: textOfPlayers },
  ...CLASS_RULES,
  /** As in the game. A roll that is undone does not come again. */
  seed: { reader: seed, default: null },
  /** As in the game. */
  sound: { reader: onOff, default: false },
  /** As in the game, but a finished game comes back with its results. It keeps the register too. */
  resume: { reader: onOff, default: true },
  /** As in the game. */
  storageKey: { reader: anyText, default: 'pig-class' },
};

/** The computers that the form offers. Each sits at this share of the game's usual total. */
export const COMPUTERS: Record<string, number> = { timid: 0.5, steady: 1, bold: 1.5 };

export type Settings = ReturnType<typeof parseSettings>;
export type Setup = ReturnType<typeof setupFrom>;

/** Leaves out the pupils who are absent today, unless their ids are among those `kept`. */
export const lineupOf = ({ pupils, choices }: Lineup, kept: string[] = []): Lineup => ({
  pupils: pupils
    .filter((pupil) => isPresent(pupil) || kept.includes(pupil.id))
    .map(({ id, entry, number }) => ({ id, entry, number })),
  choices,
});

/**
 * `chosenUnder` gives the class that is chosen in a storage key's register. `example` has the names
 * of an example class, which plays in place of the register and is never stored.
 */
export function parseSettings(
  source: Source,
  chosenUnder?: (storageKey: string) => (Lineup & { id: string }) | undefined,
  example?: string[],
) {
  const own = readTable(SETTINGS, source);
  const isExample = !!example && !own.players.length;
  const values = isExample ? { ...own, players: example, resume: false } : own;
  const keptUnder = values.resume ? values.storageKey : '';
  const asksForClass = !values.players.length;
  const chosen = asksForClass ? chosenUnder?.(keptUnder) : undefined;
  const enrolled: Lineup = chosen ?? { pupils: pupilsBySeat(values.players), choices: {} };
  const lineup = lineupOf(enrolled);
  const fixed = Object.keys(CLASS_RULES)
    .map(attributeOf)
    .filter((name) => source.text(name) !== null);
  return {
    ...values,
    rules: setupFrom(source, values, lineup).rules,
    /** The rules that the page has set, which the form does not offer. */
    fixed: Object.fromEntries(fixed.map((name) => [name, source.text(name)!])),
    /** The whole class, and those of it who are present. */
    enrolled,
    lineup,
    classId: chosen?.id,
    asksForClass,
    isExample,
    /** The storage key, or empty while nothing is to be stored. */
    keptUnder,
    notices: source.notices,
  };
}

/** The rules and seats that a line-up has on this page. */
export function setupOf({ fixed }: Pick<Settings, 'fixed'>, lineup: Lineup): Setup {
  const { source } = formSource({ ...lineup.choices, ...fixed });
  return setupFrom(source, readTable(CLASS_RULES, source), lineup);
}

function setupFrom(source: Source, values: ValuesOf<typeof CLASS_RULES>, lineup: Lineup) {
  const { refuse } = source;
  const { pupils, choices } = lineup;
  const { variant, rules, rounds, safeRolls, rollMode } = withRules(source, values);
  const preset = PRESETS[variant];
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
  const classRules: ClassRules = { rules, rounds, safeRolls, strategies: seats.map(strategyAt) };
  const numbers = pupils.map(({ number }) => number);
  return { ...classRules, variant, ids, seats, numbers, rollMode };
}

/** A game in progress goes on under other attributes only if this stays equal. */
export const gameKey = (
  { rules, rounds, safeRolls, seats, rollMode }: Setup,
  seed: string | null,
) => JSON.stringify([rulesText(rules), rounds, safeRolls, seats.map(entryOf), rollMode, seed]);
