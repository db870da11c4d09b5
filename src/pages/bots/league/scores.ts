// What is known of each bot under each set of rules. Rankings and marks are put together from this.
import { deflateSync, inflateSync } from 'fflate';
import { hash } from '../../../core/engine/hash.js';
import { rulesText, type FullRules } from '../../../core/engine/rules.js';
import { base64Of, bytesOf } from '../../../ui/controls/base64.js';
import { languageOf } from '../language.js';
import { NO_PYTHON_HERE } from '../sandbox/complaints.js';
import { packed } from '../sandbox/decisions.js';
import type { Decisions } from '../sandbox/messages.js';
import { hasPython } from '../sandbox/python-source.js';
import type { Simulated } from '../scoring.js';
import type { HandedIn } from './entrants.js';

/** A chance of winning. It is `null` if the games almost never end or there is no opponent. */
export type Chance = number | null;

export interface Exactly {
  rivals: string[];
  /** Its chance against each fixed rival, when they take turns to start. */
  marks: Chance[];
  /** Its chance against other bots, by their keys. Each pairing is kept with only one of the two. */
  against: Record<string, Chance>;
  /** Bots that make the same move in every position have the same one. */
  likeness: string;
  /** Its costliest habit, as a sentence. */
  habit?: string;
  /** Its decisions, deflated, so that a late student can meet it without its being run again. */
  moves?: string;
}

export interface Unscored {
  why: string;
  /** Set if the bot could not be judged, so that it gets no grade in place of a 0. */
  hasNoMark?: boolean;
}

export type Outcome = Exactly | Simulated | Unscored;

/** Outcomes by `keyOf`, the oldest first. It is a stored format. */
export type Scores = Record<string, Outcome>;

/** The outcomes of bots that have left the league are kept too, up to this many in all. */
const MOST_KEPT = 200;
/** Decisions that deflate to more than this many characters are not stored. */
const LONGEST_MOVES = 20_000;

export const isChance = (value: unknown) =>
  value === null || (typeof value === 'number' && value >= 0 && value <= 1);

export const areTexts = (list: unknown) =>
  Array.isArray(list) && list.every((text) => typeof text === 'string');

export const isSimulated = (one?: Simulated) =>
  Number.isFinite(one?.games) &&
  Array.isArray(one!.duels) &&
  one!.duels.every(
    (duel) =>
      typeof duel?.rival === 'string' &&
      Array.isArray(duel.interval) &&
      [duel.first, duel.second, ...duel.interval].every(Number.isFinite),
  );

export function isOutcome(one: Outcome | null): boolean {
  if (!one || typeof one !== 'object') return false;
  if ('why' in one) return typeof one.why === 'string';
  if ('by' in one) return isSimulated(one);
  return (
    areTexts(one.rivals) &&
    areTexts([one.likeness, one.habit ?? '', one.moves ?? '']) &&
    Array.isArray(one.marks) &&
    !!one.against &&
    [...one.marks, ...Object.values(one.against)].every(isChance)
  );
}

/** The same for the same code under the same rules, whoever handed it in. */
export function keyOf({ code, language = languageOf(code) }: HandedIn, rules: FullRules): string {
  const text = `${rulesText(rules)} ${language} ${code}`;
  return [hash(text), hash(text, code.length)].map((part) => part.toString(36)).join('-');
}

export function outcomeOf(scores: Scores, file: HandedIn, rules: FullRules): Outcome | undefined {
  if (!file.code.trim()) return { why: file.why ?? 'No code was handed in.' };
  const outcome = scores[keyOf(file, rules)];
  // The page with no Python shares its storage with this one.
  return outcome && 'why' in outcome && outcome.why === NO_PYTHON_HERE && hasPython()
    ? undefined
    : outcome;
}

/** Adds outcomes, and lets the oldest go. */
export function withOutcomes(scores: Scores, added: Scores): Scores {
  const older = Object.entries(scores).filter(([key]) => !(key in added));
  return Object.fromEntries([...older, ...Object.entries(added)].slice(-MOST_KEPT));
}

/** Each turn's length comes before its entries, which deflates far better than where each begins. */
export function storedForm({ starts, holds }: Decisions): Pick<Exactly, 'likeness' | 'moves'> {
  const numbers = new Uint16Array(starts.length - 1 + holds.length);
  for (let turn = 0; turn + 1 < starts.length; turn++) {
    numbers[starts[turn] + turn] = starts[turn + 1] - starts[turn];
    numbers.set(holds.subarray(starts[turn], starts[turn + 1]), starts[turn] + turn + 1);
  }
  const moves = base64Of(deflateSync(new Uint8Array(numbers.buffer)));
  return {
    likeness: `${hash(moves)} ${moves.length}`,
    moves: moves.length > LONGEST_MOVES ? undefined : moves,
  };
}

export function decisionsIn(moves: string): Decisions {
  const numbers = new Uint16Array(inflateSync(bytesOf(moves)).slice().buffer);
  const turns: number[][] = [];
  for (let at = 0; at < numbers.length; at += numbers[at] + 1)
    turns.push([...numbers.subarray(at + 1, at + 1 + numbers[at])]);
  return packed(turns);
}
