import { checkWhole, refuse } from './checks.js';
import { MAX_SEATS, diceIn, effectOf, fullRules, type FullRules, type Rules } from './rules.js';
import type { Position } from './strategies.js';

/** One moment of a game, as plain data. The steps return a new one and never change theirs. */
export interface Game {
  readonly rules: FullRules;
  /** Banked scores, by seat. */
  readonly scores: readonly number[];
  /** The seat to move, from 0. It stays on the winner. */
  readonly current: number;
  readonly turnTotal: number;
  /** Rolls made so far in this turn. */
  readonly rolls: number;
  readonly winner: number | null;
}

export function start(rules?: Rules, seats = 2): Game {
  checkWhole('seats', seats, 1, MAX_SEATS);
  const scores = Array<number>(seats).fill(0);
  return { rules: fullRules(rules), scores, current: 0, turnTotal: 0, rolls: 0, winner: null };
}

/** Plays the faces shown, one for each die. */
export function roll(game: Game, dice: readonly number[]): Game {
  checkInPlay(game);
  checkDice(game.rules, dice);
  const score = game.scores[game.current];
  const effect = effectOf(game.rules, dice);
  if (effect === 'bust') return endTurn(game, score);
  if (effect === 'wipe') return endTurn(game, 0);
  const turnTotal = game.turnTotal + effect;
  if (score + turnTotal >= game.rules.target) return endTurn(game, score + turnTotal);
  return { ...game, turnTotal, rolls: game.rolls + 1 };
}

export function hold(game: Game): Game {
  checkInPlay(game);
  if (!game.rolls) refuse('hold', 'after a roll', 'before');
  return endTurn(game, game.scores[game.current] + game.turnTotal);
}

/** The game as the player to move sees it. The opponent is the leading rival. */
export function position(game: Game): Position {
  checkGame(game);
  const { scores, current, turnTotal, rolls, rules } = game;
  const opponentScore = Math.max(0, ...scores.filter((_, seat) => seat !== current));
  return { score: scores[current], opponentScore, turnTotal, rolls, target: rules.target };
}

export function checkDice(rules: FullRules, dice: readonly number[]): void {
  const { faces } = rules;
  const count = diceIn(rules);
  const isList = Array.isArray(dice);
  if (!isList || dice.length !== count || ![...dice].every((face) => faces.includes(face))) {
    refuse('dice', `${count} of the faces [${faces}]`, isList ? `[${dice}]` : dice, isList);
  }
}

function checkGame(game: Game): void {
  if (!game?.rules) refuse('game', 'a game from start()', game, false);
}

function checkInPlay(game: Game): void {
  checkGame(game);
  if (game.winner !== null) refuse('game', 'in play', 'over');
}

function endTurn({ rules, scores, current }: Game, score: number): Game {
  const won = score >= rules.target;
  return {
    rules,
    scores: scores.map((banked, seat) => (seat === current ? score : banked)),
    current: won ? current : (current + 1) % scores.length,
    turnTotal: 0,
    rolls: 0,
    winner: won ? current : null,
  };
}
