import type { Opened, WorkKind } from '../state/life-cycle.js';
import { sessionFormat } from '../state/saved-session.js';
import { begin, isOver, isTooLong, type Play } from './session/play.js';
import { receive } from './session/restore.js';
import { gameKey, type PageSettings, type Settings } from './settings.js';

export type OpenGame = Opened<Settings, Play>;

export const SAVED_GAME = sessionFormat('[', 10);

/** The game that New game leads to. A game with no move keeps its number, and so its dice. */
export function nextGame(settings: PageSettings, previous?: Play): Play {
  const number = previous ? previous.session.number + Number(previous.entries > 0) : 1;
  const { rules, startScores: scores, startTurnTotal: turnTotal } = settings;
  const rotates = previous && settings.starter === 'rotate';
  const seat = rotates ? previous.session.start.starter + Number(isOver(previous)) : 0;
  return begin(rules, { scores, turnTotal, starter: seat % scores.length }, number);
}

/** How a game begins, is stored and comes back. */
export const GAME: WorkKind<Settings, Play> = {
  slotOf: (settings) => ({
    format: SAVED_GAME,
    storageKey: settings.resume ? settings.storageKey : '',
    setup: gameKey(settings) + JSON.stringify(settings.localSeats),
  }),

  begin(settings, previous) {
    if (previous && gameKey(settings) === gameKey(previous.settings)) return previous.work;
    return nextGame(
      settings,
      previous?.settings.seed === settings.seed ? previous.work : undefined,
    );
  },

  hasBegun: ({ entries }) => entries > 0,

  restore({ session, opponent }, { work }) {
    const arrival = receive(work, session, false);
    if (arrival.kind === 'refused') return arrival.reason;
    if (arrival.kind === 'ignored') return work;
    return { ...arrival.play, opponent: typeof opponent === 'string' ? opponent : undefined };
  },

  reopen: ({ settings, work }) => (isOver(work) ? nextGame(settings, work) : work),

  // What is too long to restore must not leave an earlier position to go back to.
  toSaved: ({ settings, work }) => {
    const { session, opponent } = isTooLong(work) ? nextGame(settings, work) : work;
    return { session, opponent };
  },
};
