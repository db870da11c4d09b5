import { RECORD, type WinRecord } from '../../core/game/record.js';
import { SAVED_GAME } from '../../core/game/saved-game.js';
import type { Session } from '../../core/game/session/session.js';
import type { SavedSession } from '../../core/state/saved-session.js';
import { valueIn } from '../../core/state/store.js';
import { SCORM_GAME, type GameProgress, type PackedGame } from '../../stored/scorm.js';
import type { Place } from './lms-store.js';
import { pack, unpack } from './packed-game.js';
import { FEWEST_CHOICES, NO_CHOICES, markOf, sumOf } from './play-quality.js';
import { SUSPEND_LIMIT, type Course } from './visit.js';

export interface Goal {
  kind: 'finish' | 'win' | 'quality';
  count: number;
}

export function doneOf({ kind, count }: Goal, { finished, won }: GameProgress): number {
  return Math.min(count, kind === 'win' ? won : finished);
}

export function isReached(goal: Goal, progress: GameProgress): boolean {
  const hasChosenEnough =
    goal.kind !== 'quality' || (progress.quality?.choices ?? 0) >= FEWEST_CHOICES;
  return doneOf(goal, progress) === goal.count && hasChosenEnough;
}

export const gameCourse = (goal: Goal): Course<GameProgress> => ({
  fresh: SCORM_GAME.fresh,

  read: (stored) => valueIn(SCORM_GAME, stored),

  write(progress, saves) {
    const textWith = (game?: PackedGame) =>
      JSON.stringify({ version: SCORM_GAME.version, saves, ...progress, game });
    const { game } = progress;
    const whole = textWith(game);
    if (!game || whole.length <= SUSPEND_LIMIT) return whole;
    // Only the game in progress is dropped. Its number is kept, so that the next game has new dice.
    return textWith({ ...game, number: game.number + 1, moves: '', firstDie: undefined });
  },

  merge(stored, unsaved) {
    const wins = stored.wins + unsaved.wins;
    return {
      finished: stored.finished + unsaved.finished,
      won: stored.won + unsaved.won,
      wins,
      best: Math.max(wins, stored.best, unsaved.best),
      game: unsaved.game ?? stored.game,
      quality: unsaved.quality
        ? sumOf(stored.quality ?? NO_CHOICES, unsaved.quality)
        : stored.quality,
    };
  },

  /** The percentage of the goal. Only the whole goal gives 100. */
  scoreOf(progress) {
    if (goal.kind === 'quality')
      return isReached(goal, progress) ? markOf(progress.quality!) : undefined;
    if (!progress.finished) return undefined;
    const done = doneOf(goal, progress);
    return done < goal.count ? Math.min(99, Math.round((100 * done) / goal.count)) : 100;
  },

  isComplete: (progress) => isReached(goal, progress),
});

export const recordPlace: Place<GameProgress, WinRecord> = {
  format: RECORD,
  get: ({ wins, best }) => ({ wins, best }),
  set: (progress, record) => ({ ...progress, ...record }),
};

/** `fresh` is a session with the rules in force. */
export const gamePlace = (fresh: Session): Place<GameProgress, SavedSession> => ({
  format: SAVED_GAME,
  get({ game }) {
    const session = game && unpack(game, fresh);
    return session && { session };
  },
  set: (progress, { session }) => ({ ...progress, game: pack(session as Session) }),
});
