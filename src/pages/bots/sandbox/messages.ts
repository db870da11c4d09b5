import type { FullRules } from '../../../core/engine/rules.js';
import type { Position } from '../../../core/engine/strategies.js';

import type { Phrases } from '../words.js';

export interface PythonFiles {
  /** These are blobs because a message would copy their bytes twice on the way to each bot. */
  wasm: Blob;
  library: Blob;
  lock: string;
  /** The memory of a Python that has started. Without it, the worker starts one and only replies with this. */
  snapshot?: Blob;
}

/** The first message to a worker, before any bot's code has run. */
export interface Setup {
  /** A secret that every real reply carries. The bot never sees it, so it cannot forge a reply. */
  token: string;
  python?: PythonFiles;
}

/** The second message to a worker. It names the rules, and asks for the bot's move in every position. */
export interface Exam {
  rules: FullRules;
  /** A Python bot's code. A JavaScript bot is already part of the worker's source. */
  code?: string;
}

/**
 * Each later message asks for one move in each of many games, which the page is playing side by side.
 * A game has six numbers: its lane, 1 if it is new, both scores, the turn total and the rolls.
 */
export type Questions = Int32Array;

export const QUESTION_LENGTH = 6;

/**
 * Every position at which a bot holds. A turn's number is `score * target + opponentScore`, and its
 * entries in `holds` run from `starts[turn]` up to `starts[turn + 1]`. Each entry is
 * `rolls * target + turnTotal`, and a turn's entries are in ascending order. In a turn where the
 * number of rolls makes no difference, `rolls` is written as 0.
 */
export interface Decisions {
  starts: Uint32Array;
  holds: Uint16Array;
}

export type Variation = 'chance' | 'memory';

/** The name of a phrase that helps the student, and the text that goes into it. */
export type Hint = [name: keyof Phrases['faults']['hints'], ...parts: string[]];

/** An error in a bot. `position` is the one that the bot was being asked about when it failed. */
export interface Fault {
  /** The error in Python's or the browser's own words. */
  message?: string;
  /** What the bot gave in place of a move. */
  returned?: string;
  hints?: Hint[];
  line?: number;
  position?: Position;
}

export type Reply =
  | { kind: 'ready' | 'working' | 'no-python' }
  | { kind: 'snapshot'; snapshot: Uint8Array }
  | { kind: 'printed'; text: string }
  | ({ kind: 'decided' } & Decisions)
  | { kind: 'varies'; by: Variation }
  /** `holds` has a 1 for each question at which the bot holds. */
  | { kind: 'answers'; holds: Uint8Array }
  | ({ kind: 'fault' } & Fault);
