import { DAMAGED, type ContentKind } from '../../core/state/life-cycle.js';
import { sessionFormat, type SavedSession } from '../../core/state/saved-session.js';
import type { Slot, Store } from '../../core/state/store.js';
import { restore } from './history.js';
import { hasBegun, nextPlay, type Play } from './play.js';
import { isLineup } from './saved-lineup.js';
import { gameKey, setupOf, type Lineup, type Settings } from './settings.js';

/** A game of the `players` attribute is found by its names. So was every game before the register. */
const BY_NAMES = sessionFormat('class ', 10, 2);
const BY_CLASS = sessionFormat('register ', Infinity, 2);

const slotByNames = (settings: Settings, lineup: Lineup): Slot<SavedSession> => ({
  format: BY_NAMES,
  storageKey: settings.keptUnder,
  setup: `class ${gameKey(setupOf(settings, lineup), settings.seed)}`,
});

function slotOf(settings: Settings): Slot<SavedSession> {
  const { classId, keptUnder, fixed, seed, lineup } = settings;
  if (!classId) return slotByNames(settings, lineup);
  const pageKey = gameKey(setupOf(settings, { pupils: [], choices: {} }), seed);
  return {
    format: BY_CLASS,
    storageKey: keptUnder,
    setup: `register ${classId} ${Object.keys(fixed)} ${pageKey}`,
  };
}

const savedOf = ({ lineup, history, last }: Play): SavedSession => ({
  session: history.session,
  lineup,
  last: last && savedOf(last),
});

function playIn(saved: SavedSession, settings: Settings): Play | undefined {
  const lineup = isLineup(saved.lineup) ? saved.lineup : settings.lineup;
  const setup = setupOf(settings, lineup);
  const history = restore(setup, saved.session);
  const last = saved.last
    ? playIn({ ...(saved.last as SavedSession), last: undefined }, settings)
    : undefined;
  return history && { lineup, setup, history, last };
}

const isSame = (a: Play, b: Play) => JSON.stringify(savedOf(a)) === JSON.stringify(savedOf(b));

/** Until its first roll, a game is for whoever is present now. */
function upToDate(play: Play, settings: Settings): Play {
  if (hasBegun(play) || JSON.stringify(play.lineup) === JSON.stringify(settings.lineup))
    return play;
  return nextPlay(settings, settings.lineup, play);
}

/** The game that a class had before there was a register, unless it has had one since. */
function playFromBefore(store: Store, settings: Settings): Play | undefined {
  const { value, fault } = store.load(slotOf(settings));
  if (!settings.classId || value || fault) return undefined;
  const earlier = store.load(slotByNames(settings, settings.lineup)).value;
  return earlier && !earlier.lineup ? playIn(earlier, settings) : undefined;
}

/** How a class game begins, is stored and comes back. */
export const classGameIn = (store: Store): ContentKind<Settings, Play> => ({
  slotOf,

  begin(settings, previous) {
    const { classId, lineup, seed } = settings;
    if (!previous || previous.settings.classId !== classId)
      return playFromBefore(store, settings) ?? nextPlay(settings, lineup);
    const { content } = previous;
    const key = gameKey(setupOf(settings, classId ? content.lineup : lineup), seed);
    if (key === gameKey(content.setup, previous.settings.seed)) return upToDate(content, settings);
    return nextPlay(
      settings,
      lineup,
      previous.settings.seed === seed ? { ...content, last: undefined } : undefined,
    );
  },

  hasBegun,

  restore(saved, { settings, content }) {
    const stored = playIn(saved, settings);
    if (!stored) return DAMAGED;
    const play = upToDate(stored, settings);
    return isSame(play, content) ? content : play;
  },

  toSaved: ({ content }) => savedOf(content),
});

/** Removes one class's games. */
export function clearGamesOf(store: Store, settings: Settings): void {
  store.clear(slotOf(settings), `register ${settings.classId} `);
  const earlier = slotByNames(settings, settings.lineup);
  store.clear(earlier, earlier.setup);
}

export function clearAllGames(store: Store, storageKey: string): void {
  for (const format of [BY_NAMES, BY_CLASS]) store.clear({ format, storageKey });
}
