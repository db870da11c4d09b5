import type { RollChances } from '../odds.js';
import type { Steps } from '../work.js';
import { cannotConverge } from './limits.js';
import { wipeShare } from './side.js';
import { HEADER, type TurnBook } from './turn-book.js';

const SETTLED = 1e-14;
const MAX_PASSES = 20_000;

/**
 * How often a game that `books[0]` starts has one of its turns at `score * target + opponentScore`,
 * and its chance of winning. Banking only raises a score, so one pass up the scores carries all of
 * the chance along. What a wipe sends back down waits for the next pass.
 */
export function* turnVisits(
  books: [TurnBook, TurnBook],
  odds: RollChances,
  target: number,
): Steps<{ visits: Float64Array; winChance: number }> {
  const visits = new Float64Array(target * target);
  /** For each side, the chance that is about to begin a turn, by its own score and then the other's. */
  const arriving = books.map(() => new Float64Array(target * target));
  arriving[0][0] = 1;
  const wins = [0, 0];

  /** The chance that a turn changes the scores, by banking or by a wipe. */
  function leaving(side: number, score: number, other: number): number {
    const start = books[side].startOf(score, other);
    const kept = books[side].records[start];
    return kept + (1 - kept) * wipeShare(odds, score);
  }

  function passOn(side: number, score: number, other: number, turns: number): void {
    const start = books[side].startOf(score, other);
    const { records } = books[side];
    const next = arriving[1 - side];
    wins[side] += turns * records[start + 1];
    for (let at = start + HEADER; at < start + records[start + 2]; at += 2)
      next[other * target + records[at]] += turns * records[at + 1];
    next[other * target] += turns * (1 - records[start]) * wipeShare(odds, score);
  }

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    for (let score = 0; score < target; score++) {
      for (let other = 0; other < target; other++) {
        const [cell, mirror] = [score * target + other, other * target + score];
        const [mine, theirs] = [arriving[0][cell], arriving[1][mirror]];
        if (!mine && !theirs) continue;
        arriving[0][cell] = arriving[1][mirror] = 0;
        // Busts pass the turn to and fro, until one side moves on.
        const [a, b] = [leaving(0, score, other), leaving(1, other, score)];
        const turns = (mine + theirs * (1 - b)) / (a + b - a * b);
        visits[cell] += turns;
        passOn(0, score, other, turns);
        passOn(1, other, score, theirs + turns * (1 - a));
        if (!books[0].isComplete) yield Math.min(1, wins[0] + wins[1]);
      }
      yield Math.min(1, wins[0] + wins[1]);
    }
    const left = arriving.reduce((all, side) => side.reduce((sum, chance) => sum + chance, all), 0);
    if (left < SETTLED) return { visits, winChance: wins[0] };
  }
  cannotConverge();
}
