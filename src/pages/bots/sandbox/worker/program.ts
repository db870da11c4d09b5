import type { Position } from '../../../../core/engine/strategies.js';
import type { Fault } from '../messages.js';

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
  hasUsedChance(): boolean;
}

export class BotFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const positionAt = (places: Int32Array, at: number, target: number): Position => ({
  score: places[4 * at],
  opponentScore: places[4 * at + 1],
  turnTotal: places[4 * at + 2],
  rolls: places[4 * at + 3],
  target,
});

/** Wraps a method, and returns a function that says whether the method has been called since. */
export function watch<Student extends object>(owner: Student, name: keyof Student): () => boolean {
  const method = (owner[name] as (...args: unknown[]) => unknown).bind(owner);
  let wasCalled = false;
  Reflect.set(owner, name, (...args: unknown[]) => {
    wasCalled = true;
    return method(...args);
  });
  return () => wasCalled;
}
