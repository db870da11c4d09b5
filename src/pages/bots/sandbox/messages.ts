import type { FullRules } from '../../../core/engine/rules.js';
import type { Position } from '../../../core/engine/strategies.js';

/** Pyodide's binary files, in base64. The first is deflated. */
export interface PythonFiles {
  wasm: string;
  library: string;
  lock: string;
}

/** The first message to a worker, before any bot's code has run. */
export interface Setup {
  /** Every reply carries it, and a bot never sees it. */
  token: string;
  python?: PythonFiles;
}

/** The second. */
export interface Exam {
  rules: FullRules;
  /** Python's. JavaScript is part of the worker's own source. */
  code?: string;
  /** With these, it plays games. Each has 1 where it holds, at `placeOf`. */
  rivals?: Uint8Array[];
}

export const placeOf = ({ score, opponentScore, turnTotal, target }: Position) =>
  (score * target + opponentScore) * target + turnTotal;

/**
 * All that a bot decides. For the turn at `score * target + opponentScore`, `holds` has, from
 * `starts[turn]` up to the next start, each `rolls * target + turnTotal` at which it holds, ascending.
 */
export interface Decisions {
  starts: Uint32Array;
  holds: Uint16Array;
}

export type Variation = 'chance' | 'memory';

/** What is wrong with a bot. `position` is what it was being asked. */
export interface Fault {
  message: string;
  line?: number;
  position?: Position;
}

export type Reply =
  | { kind: 'ready' | 'working' | 'no-python' }
  | { kind: 'printed'; text: string }
  | ({ kind: 'decided' } & Decisions)
  | { kind: 'varies'; by: Variation }
  /** For each rival, the wins when the bot started and when it did not, each out of `games`. */
  | { kind: 'played'; games: number; wins: [number, number][] }
  | ({ kind: 'fault' } & Fault);
