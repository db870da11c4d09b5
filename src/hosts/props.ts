import type { Strategy } from '../core/engine/strategies.js';
import type { ShowName } from '../elements/figure/settings.js';
import type { Section } from '../core/game/menu-sections.js';
import type { Session } from '../core/game/session/session.js';
import type { CoachMode, Starter } from '../core/game/settings.js';
import type { OwnWords } from '../elements/dice/wording.js';
import type { RollMode, Variant } from '../core/settings/rules.js';

type Numeric = number | `${number}`;
type Switch = boolean | '' | 'on' | 'off' | 'true' | 'false';
type NumberList = string | readonly number[];
type StrategyName = `hold-at-${number}` | `hold-after-${number}-rolls` | 'keep-pace' | 'optimal';

/** `null` and `undefined` restore a default. Preact assigns `''` instead: see docs/frameworks.md. */
type Optional<Props> = { [Name in keyof Props]?: Props[Name] | null };

interface RuleProps {
  target: Numeric;
  faces: NumberList;
  bust: Numeric;
  seed: string | number;
}

/** Kebab-case names work even if the element is defined late. A function needs the camelCase one. */
export type PigDiceProps = Optional<
  RuleProps & {
    variant: Variant;
    players: string | number | readonly string[];
    coach: CoachMode | boolean | '' | 'true' | 'false';
    random: () => number;
    session: Session;
    'computer-threshold': Numeric;
    computerThreshold: Numeric;
    'computer-strategy': StrategyName;
    computerStrategy: StrategyName | Strategy;
    'computer-delay': Numeric;
    computerDelay: Numeric;
    'storage-key': string;
    storageKey: string;
    'roll-mode': RollMode;
    rollMode: RollMode;
    'start-scores': NumberList;
    startScores: NumberList;
    'start-turn-total': Numeric;
    startTurnTotal: Numeric;
    starter: Starter;
    resume: Switch;
    sound: Switch;
    menu: boolean | string | readonly Section[];
    words: OwnWords;
    'local-seats': NumberList | number;
    localSeats: NumberList | number;
  }
>;

export type PigLabProps = Optional<
  RuleProps & {
    variant: Exclude<Variant, 'carpool'>;
    activity: string | readonly string[];
    answers: 'shown' | 'predict';
    level: 'standard' | 'young';
    'question-seed': string | number;
    questionSeed: string | number;
  }
> &
  Pick<PigDiceProps, 'resume' | 'storage-key' | 'storageKey'>;

export type PigClassProps = Optional<
  Omit<RuleProps, 'target'> & {
    variant: Exclude<Variant, 'carpool'>;
    rounds: Numeric;
    'safe-rolls': Numeric;
    safeRolls: Numeric;
  }
> &
  Pick<
    PigDiceProps,
    'players' | 'roll-mode' | 'rollMode' | 'sound' | 'resume' | 'storage-key' | 'storageKey'
  >;

type ExactRuleProps = Omit<RuleProps, 'seed'> & {
  variant: Exclude<Variant, 'carpool'>;
  scores: NumberList;
  rival: StrategyName;
  'turn-total': Numeric;
  turnTotal: Numeric;
};

export type PigFigureProps = Optional<
  ExactRuleProps & {
    show: ShowName;
    seed: string | number;
    rolls: Numeric;
    'hold-at': Numeric;
    holdAt: Numeric;
    strategy: StrategyName;
    controls: Switch;
  }
>;

export type PigPuzzleProps = Optional<ExactRuleProps & { daily: Switch; date: string }> &
  Pick<PigDiceProps, 'storage-key' | 'storageKey'>;
