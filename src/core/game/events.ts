import type { Game } from '../engine/game.js';
import type { FullRules } from '../engine/rules.js';
import type { WinRecord } from './record.js';
import { movesUpTo, type Outcome } from './session/moves.js';
import type { Play, PlayEvent } from './session/play.js';

export interface Player {
  seat: number;
  name: string;
  kind: 'human' | 'computer';
  /** The banked score. */
  score: number;
}

export interface GameState {
  /** Banked scores, by seat. */
  scores: number[];
  current: number;
  turnTotal: number;
  /** The last roll. Empty before the first. */
  dice: number[];
  winner: number | null;
  canRoll: boolean;
  canHold: boolean;
}

/** The chance of winning after each move, as fractions of 1. */
export interface Odds {
  roll: number;
  hold: number;
}

/** What moved the winning chance of `seat` in a finished game. Figures are fractions of 1. */
export interface Review {
  seat: number;
  /** The signed change that came from the dice, and from each seat's choices. */
  luck: number;
  choices: number[];
  /** Up to three, the costliest first. Each has the position of its first mistake, and the whole turn's cost. */
  turns: {
    seat: number;
    score: number;
    opponentScore: number;
    turnTotal: number;
    move: 'roll' | 'hold';
    cost: number;
    holdAt: number | null;
  }[];
}

/** One roll or hold. A hold has no dice. */
export interface GameMove {
  seat: number;
  move: 'roll' | 'hold';
  dice: number[];
}

export const plainMoves = ({ last }: Play): GameMove[] =>
  movesUpTo(last).map(({ seat, dice }) => ({
    seat,
    move: dice ? 'roll' : 'hold',
    dice: [...(dice ?? [])],
  }));

export type Picks = Record<string, string | undefined>;

/** What a person has asked for. Only the roll of real dice has `dice`. */
export interface MoveRequest {
  move: 'roll' | 'hold' | 'undo' | 'skip' | 'new-game';
  dice?: number[];
}

/** The parts of the game that an app fetches when they are first needed. */
export type FeatureName = 'coach' | 'menu' | 'help' | 'sound' | 'real-dice';

export interface PigDiceEventMap {
  'record-change': CustomEvent<WinRecord>;
  'move-request': CustomEvent<MoveRequest>;
  'load-error': CustomEvent<{ feature: FeatureName }>;
  'game-start': CustomEvent<{ players: Player[] }>;
  'dice-roll': CustomEvent<{ player: Player; dice: number[]; turnTotal: number }>;
  'turn-end': CustomEvent<{ player: Player; outcome: Outcome; points: number }>;
  'game-end': CustomEvent<{
    winner: Player;
    players: Player[];
    turns: number;
    rules: FullRules;
    wins: number;
    best: number;
  }>;
  'game-review': CustomEvent<Review>;
  'state-change': CustomEvent<GameState>;
  'pick-change': CustomEvent<Picks>;
}

/** An event that is ready to fire. */
export type PendingEvent = {
  [Type in keyof PigDiceEventMap]: [type: Type, detail: PigDiceEventMap[Type]['detail']];
}[keyof PigDiceEventMap];

/** Returns the DOM events that tell a page what happened. `seats` are the players without their scores. */
export function eventsOf(
  event: PlayEvent,
  seats: Omit<Player, 'score'>[],
  record: WinRecord,
): PendingEvent[] {
  const playersIn = ({ scores }: Game) => seats.map((one) => ({ ...one, score: scores[one.seat] }));
  if (event.kind === 'start') return [['game-start', { players: playersIn(event.game) }]];
  if (event.kind !== 'move') return [];

  const { seat, after, dice, outcome, points } = event.move;
  const players = playersIn(after);
  const player = players[seat];
  const events: PendingEvent[] = [];
  if (dice) {
    const turnTotal = outcome === 'win' ? points : after.turnTotal;
    events.push(['dice-roll', { player, dice, turnTotal }]);
  }
  if (outcome) events.push(['turn-end', { player, outcome, points }]);
  if (outcome === 'win') {
    const turns = movesUpTo(event.move).filter((move) => move.outcome).length;
    events.push(['game-end', { winner: player, players, turns, rules: after.rules, ...record }]);
  }
  return events;
}
