import { today } from '../../../core/state/days.js';
import {
  MISSED,
  LEFT_STANDING,
  type Choices,
  type PastGame,
  type PastRound,
} from '../../../stored/classes.js';
import { endedAtBell, gameOf } from '../history.js';
import type { Play } from '../play.js';

/** `fixed` has the rules that the page has set. */
export function pastGameOf(play: Play, fixed: Choices): PastGame {
  const { id = '', time = Date.now(), lineup, setup, history } = play;
  const { finished } = gameOf(history);
  const sittings = setup.ids.map((pupil, seat): [string, number[]] => [
    pupil,
    finished.map(({ satAt, missed }) => satAt[seat] ?? (missed[seat] ? MISSED : LEFT_STANDING)),
  ]);
  return {
    id,
    date: today(new Date(time)),
    ended: time,
    time,
    choices: {
      ...lineup.choices,
      ...fixed,
      ...(finished.length < setup.rounds && { rounds: String(finished.length) }),
    },
    rounds: finished.map(({ total, ending }, round) => ({
      total,
      ...(ending === 'wipe' && { wipe: true }),
      ...(endedAtBell(history, round) && { bell: true }),
    })),
    sittings: Object.fromEntries(sittings.filter(([, all]) => all.some((one) => one !== MISSED))),
  };
}

/** Each round's change to a pupil's score. A missed round has none. */
export function pointsOf(sittings: number[], rounds: PastRound[]): (number | undefined)[] {
  let score = 0;
  return sittings.map((total, round) => {
    if (total === MISSED) return undefined;
    const points = total === LEFT_STANDING && rounds[round].wipe ? 0 - score : total;
    score += points;
    return points;
  });
}
