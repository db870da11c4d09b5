import type { Choice } from './computers.js';
import type { GameState } from './events.js';
import type { Play } from './session/play.js';
import { isLocal, type Settings } from './settings.js';

/** What the game is waiting for. */
export type Phase =
  /** A person, to roll or hold. */
  | { kind: 'choosing'; canHold: boolean }
  /** The second of two real dice. */
  | { kind: 'entering'; firstDie: number }
  /** A person to roll for a computer: real dice, or the start of a table of computers. */
  | { kind: 'waiting-for-dice' }
  /** The solver, which an optimal computer needs. */
  | { kind: 'solving' }
  /** The timer. */
  | { kind: 'computer'; choice: Choice }
  /** Another page, which moves this seat. */
  | { kind: 'remote' }
  | { kind: 'over'; winner: number };

/** `choice` is that of the computer to move, if it has decided. */
export function phaseOf(settings: Settings, play: Play, choice?: Choice): Phase {
  const { game, firstDie, started } = play;
  const { seats, rollMode } = settings;
  if (game.winner !== null) return { kind: 'over', winner: game.winner };
  if (!isLocal(settings, game.current)) return { kind: 'remote' };
  if (firstDie !== undefined && rollMode === 'manual') return { kind: 'entering', firstDie };
  if (!seats[game.current].strategy) {
    return { kind: 'choosing', canHold: game.rolls > 0 && firstDie === undefined };
  }
  if (!choice) return { kind: 'solving' };
  if (choice === 'hold' && firstDie === undefined) return { kind: 'computer', choice };
  const waitsToBegin = !started && seats.every((seat) => seat.strategy);
  if (rollMode === 'manual' || waitsToBegin) return { kind: 'waiting-for-dice' };
  return { kind: 'computer', choice: 'roll' };
}

export function stateOf({ game, last }: Play, phase: Phase): GameState {
  return {
    scores: [...game.scores],
    current: game.current,
    turnTotal: game.turnTotal,
    // A hold always follows a roll.
    dice: [...(last?.dice ?? last?.previous?.dice ?? [])],
    winner: game.winner,
    canRoll: ['choosing', 'entering', 'waiting-for-dice'].includes(phase.kind),
    canHold: phase.kind === 'choosing' && phase.canHold,
  };
}
