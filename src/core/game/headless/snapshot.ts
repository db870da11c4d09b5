import type { FullRules } from '../../engine/rules.js';
import { loneSeat } from '../../settings/players.js';
import type { RollMode, Variant } from '../../settings/variants.js';
import { chanceOf, worthOf } from '../coach/chances.js';
import { latestChoice } from '../coach/review.js';
import type { GameState, Odds, Player, Review } from '../events.js';
import type { GameController } from '../game-controller.js';
import { lastTurnEnd, turnUpTo, type Move, type Outcome } from '../session/moves.js';

export interface Turn {
  seat: number;
  /** The dice of each roll, in order. */
  rolls: number[][];
  /** How it ended, or `null` while it goes on. */
  outcome: Outcome | null;
  /** The change to the banked score. */
  points: number;
  /** The turn total that a bust or a wipe took away. */
  lost: number;
}

/** A person's latest choice, with the chance of winning that each move gave. */
export interface Verdict extends Odds {
  seat: number;
  move: 'roll' | 'hold';
  turnTotal: number;
}

/** All that an interface can show. It is plain JSON. */
export interface Snapshot extends GameState {
  players: Player[];
  rules: FullRules;
  variant: Variant;
  rollMode: RollMode;
  /** The turn of the latest move, which may have ended it. */
  turn: Turn | null;
  /** The latest turn that has ended. */
  lastTurn: Turn | null;
  /** The first of two real dice, in a session that was stored between them. */
  firstDie: number | null;
  canUndo: boolean;
  canSkip: boolean;
  /** How far the solver has come, from 0 to 1, while the game or its coach waits for it. */
  solving: number | null;
  wins: number;
  best: number;
  /** The live coach's chance that a lone person wins, or else that the seat to move does. */
  chance: number | null;
  odds: Odds | null;
  /** What the quiz coach says. */
  verdict: Verdict | null;
  review: Review | null;
  /** For the developer, in English. */
  notices: string[];
  /** Whether the game should be kept, and is not. */
  unsaved: boolean;
}

export function snapshotOf(game: GameController): Snapshot {
  const { rules, variant, rollMode } = game.settings;
  const { last, firstDie = null } = game.play;
  return {
    ...game.state,
    players: game.players,
    rules: { ...rules, faces: [...rules.faces] },
    variant,
    rollMode,
    turn: turnOf(last),
    lastTurn: turnOf(lastTurnEnd(last)),
    firstDie,
    canUndo: game.canUndo,
    canSkip: game.canSkip,
    solving: progressOf(game),
    ...game.record,
    chance: liveChanceOf(game),
    odds: game.coach.odds,
    verdict: verdictOf(game),
    review: game.review,
    notices: game.notices,
    unsaved: game.isUnsaved,
  };
}

function turnOf(last?: Move): Turn | null {
  if (!last) return null;
  const { seat, outcome = null, points, before } = last;
  const rolls = turnUpTo(last).flatMap(({ dice }) => (dice ? [[...dice]] : []));
  const isLost = outcome === 'bust' || outcome === 'wipe';
  return { seat, rolls, outcome, points, lost: isLost ? before.turnTotal : 0 };
}

function progressOf({ phase, coach, solver }: GameController): number | null {
  const isWaiting = phase.kind === 'solving' || (coach.isSpeaking && !coach.solvedFor(0));
  return isWaiting ? solver.progress : null;
}

function liveChanceOf({ settings, coach, play: { game } }: GameController): number | null {
  if (settings.coach !== 'live' || !coach.matchup || game.winner !== null) return null;
  const lone = loneSeat(settings.seats);
  const solved = coach.solvedFor(lone < 0 ? game.current : lone);
  return solved ? chanceOf(solved, game) : null;
}

function verdictOf({ settings, coach, play }: GameController): Verdict | null {
  const choice =
    settings.coach === 'quiz' && coach.matchup && latestChoice(settings.seats, play.last);
  const solved = choice && coach.solvedFor(choice.seat);
  if (!solved) return null;
  const { seat, dice, before } = choice;
  return {
    seat,
    move: dice ? 'roll' : 'hold',
    turnTotal: before.turnTotal,
    ...worthOf(solved, before),
  };
}
