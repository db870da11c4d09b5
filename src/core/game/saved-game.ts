import type { Opened, ContentKind } from '../state/life-cycle.js';
import type { Format } from '../state/store.js';
import { sessionFormat, type SavedSession } from '../state/saved-session.js';
import { begin, isOver, isTooLong, type Play } from './session/play.js';
import { receive } from './session/restore.js';
import { gameKey, type PageSettings, type Settings } from './settings.js';

export type OpenGame = Opened<Settings, Play>;

/** Matches a set-up whose players all have the names that the game gives them. */
const UNNAMED = /^\[("[^"]*",){2}\[("(You|Player \d+|computer(:[\w-]+)?)",?)+\]/;

/** A game with `resume`. The latest ten set-ups are kept. */
export const SAVED_GAME: Format<SavedSession> = {
  ...sessionFormat('games', '[', 10),
  withoutNames: (saved) => (UNNAMED.test(String(saved.setup)) ? saved : undefined),
};

/** The game that New game leads to. A game with no move keeps its number, and so its dice. */
export function nextGame(settings: PageSettings, previous?: Play): Play {
  const number = previous ? previous.session.number + Number(previous.entries > 0) : 1;
  const { rules, startScores: scores, startTurnTotal: turnTotal } = settings;
  const rotates = previous && settings.starter === 'rotate';
  const seat = rotates ? previous.session.start.starter + Number(isOver(previous)) : 0;
  return begin(rules, { scores, turnTotal, starter: seat % scores.length }, number);
}

const isRival = (stored: unknown): stored is Play['rival'] =>
  typeof (stored as Play['rival'])?.name === 'string';

/** How a game begins, is stored and comes back. */
export const gameKind = (
  numberAmongLike: (setup: string) => number = () => 1,
): ContentKind<Settings, Play> => ({
  slotOf(settings) {
    const storageKey = settings.resume ? settings.storageKey : '';
    const setup = gameKey(settings) + JSON.stringify(settings.localSeats);
    const number = storageKey ? numberAmongLike(storageKey + setup) : 1;
    return { format: SAVED_GAME, storageKey, setup: number > 1 ? `${setup} ${number}` : setup };
  },

  begin(settings, previous) {
    if (previous && gameKey(settings) === gameKey(previous.settings)) return previous.content;
    return nextGame(
      settings,
      previous?.settings.seed === settings.seed ? previous.content : undefined,
    );
  },

  hasBegun: ({ entries }) => entries > 0,

  restore({ session, opponent, rival }, { content }) {
    const arrival = receive(content, session, false);
    if (arrival.kind === 'refused') return arrival.reason;
    if (arrival.kind === 'ignored') return content;
    return {
      ...arrival.play,
      opponent: typeof opponent === 'string' ? opponent : undefined,
      rival: isRival(rival) ? rival : undefined,
    };
  },

  reopen: ({ settings, content }) => (isOver(content) ? nextGame(settings, content) : content),

  // What is too long to restore must not leave an earlier position to go back to.
  toSaved: ({ settings, content }) => {
    const { session, opponent, rival } = isTooLong(content) ? nextGame(settings, content) : content;
    return { session, opponent, rival };
  },
});
