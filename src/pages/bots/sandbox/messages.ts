import type { FullRules } from '../../../core/engine/rules.js';
import type { Position } from '../../../core/engine/strategies.js';

/** Pyodide's files. `wasm` and `library` are in base64, and `wasm` is also deflated. */
export interface PythonFiles {
  wasm: string;
  library: string;
  lock: string;
}

/** The first message to a worker, before any bot's code has run. */
export interface Setup {
  /** A secret that every real reply carries. The bot never sees it, so it cannot forge a reply. */
  token: string;
  python?: PythonFiles;
}

/** The second message to a worker, which tells it to run the bot under these rules. */
export interface Exam {
  rules: FullRules;
  /** A Python bot's code. A JavaScript bot is already part of the worker's source. */
  code?: string;
  /** If given, the bot plays games against these rivals. Each table has a 1 at `placeOf(position)` where the rival holds. */
  rivals?: Uint8Array[];
}

export const placeOf = ({ score, opponentScore, turnTotal, target }: Position) =>
  (score * target + opponentScore) * target + turnTotal;

/**
 * Every position at which a bot holds. A turn's number is `score * target + opponentScore`, and its
 * entries in `holds` run from `starts[turn]` up to `starts[turn + 1]`. Each entry is
 * `rolls * target + turnTotal`, and a turn's entries are in ascending order.
 */
export interface Decisions {
  starts: Uint32Array;
  holds: Uint16Array;
}

export type Variation = 'chance' | 'memory';

/** An error in a bot. `position` is the one that the bot was being asked about when it failed. */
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
  /** `wins` has a pair for each rival: the bot's wins going first and going second, each out of `games`. */
  | { kind: 'played'; games: number; wins: [number, number][] }
  | ({ kind: 'fault' } & Fault);
