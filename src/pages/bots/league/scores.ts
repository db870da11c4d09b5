// What is known of each bot under each set of rules. Rankings and marks are put together from this.
import { deflateSync, inflateSync } from 'fflate';
import { hash } from '../../../core/engine/hash.js';
import { rulesText, type FullRules } from '../../../core/engine/rules.js';
import type { HandedIn, Scores, Exactly, Outcome } from '../../../stored/bots.js';
import { base64Of, bytesOf } from '../../../ui/controls/base64.js';
import { hasPython, languageOf } from '../language.js';
import { isForWantOfPython } from '../sandbox/complaints.js';
import { packed } from '../sandbox/decisions.js';
import type { Decisions } from '../sandbox/messages.js';

/** The outcomes of bots that have left the league are kept too, up to this many in all. */
const MOST_KEPT = 300;
/** Decisions that deflate to more than this many characters are not stored. */
const LONGEST_MOVES = 20_000;

/** The same for the same code under the same rules, whoever handed it in. */
export function keyOf({ code, language = languageOf(code) }: HandedIn, rules: FullRules): string {
  const text = `${rulesText(rules)} ${language} ${code}`;
  return [hash(text), hash(text, code.length)].map((part) => part.toString(36)).join('-');
}

export function outcomeOf(scores: Scores, file: HandedIn, rules: FullRules): Outcome | undefined {
  const outcome = scores[keyOf(file, rules)];
  // The page with no Python shares its storage with this one.
  return outcome && 'why' in outcome && isForWantOfPython(outcome.why) && hasPython()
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
