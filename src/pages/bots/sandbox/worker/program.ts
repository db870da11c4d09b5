import type { Position } from '../../../../core/engine/strategies.js';
import type { Fault, Questions } from '../messages.js';

/** One running copy of a bot. */
export interface Bot {
  /** If the bot cannot read `rolls`, it is asked only once about each turn total. */
  canReadRolls: boolean;
  holds(position: Position): boolean;
  /**
   * Asks about many positions at once, because a call into Python takes longer than most bots do.
   * `places` has four numbers for each position, which `positionAt` reads.
   */
  holdsAll(places: Int32Array, target: number): Uint8Array;
}

/** A student's file, in either language. */
export interface Program {
  /** Runs the file from its top. */
  start(): Bot;
  /** Gives a move in each game. Each lane has its own copy of the bot, which a new game replaces. */
  answer(questions: Questions, target: number): Uint8Array;
  hasUsedChance(): boolean;
  /** Prints what is left of a line that has no end. */
  flush?(): void;
}

export class BotFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** Reads the four numbers that begin at `at`. */
export const positionAt = (places: Int32Array, at: number, target: number): Position => ({
  score: places[at],
  opponentScore: places[at + 1],
  turnTotal: places[at + 2],
  rolls: places[at + 3],
  target,
});
