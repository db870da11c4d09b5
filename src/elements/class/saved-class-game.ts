import { is } from 'valibot';
import {
  GAME_BY_CLASS,
  GAME_BY_NAMES,
  lineup as lineupSchema,
  type Lineup,
} from '../../stored/classes.js';
import { hash } from '../../core/engine/hash.js';
import { DAMAGED, type ContentKind } from '../../core/state/life-cycle.js';
import { type SavedSession } from '../../core/state/saved-session.js';
import type { Slot, Store } from '../../core/state/store.js';
import { restore } from './history.js';
import { hasBegun, isFinished, nextPlay, withAttendance, type Play } from './play.js';
import { gameKey, setupOf, type Settings } from './settings.js';

/** A game of the `players` attribute is found by its names. So was every game before the register. */
const slotByNames = (settings: Settings, lineup: Lineup): Slot<SavedSession> => ({
  format: GAME_BY_NAMES,
  storageKey: settings.keptUnder,
  setup: `class ${gameKey(setupOf(settings, lineup), settings.seed)}`,
});

export function slotOf(settings: Settings): Slot<SavedSession> {
  const { classId, keptUnder, fixed, seed, lineup } = settings;
  if (!classId) return slotByNames(settings, lineup);
  const pageKey = gameKey(setupOf(settings, { pupils: [], choices: {} }), seed);
  return {
    format: GAME_BY_CLASS,
    storageKey: keptUnder,
    setup: `register ${classId} ${Object.keys(fixed)} ${pageKey}`,
  };
}

/** `last` is where earlier releases kept the game before. It stays there until it is a past game. */
export const savedOf = ({ lineup, history, id, time, isKept, earlier }: Play): SavedSession => {
  const last = earlier?.find((one) => one.id !== id);
  return { session: history.session, lineup, id, time, isKept, last: last && savedOf(last) };
};

export function playIn(saved: SavedSession, settings: Settings): Play | undefined {
  const lineup = is(lineupSchema, saved.lineup) ? saved.lineup : settings.lineup;
  const setup = setupOf(settings, lineup);
  const history = restore(setup, saved.session);
  if (!history) return undefined;
  // An earlier release stored no id and no time, but the store has noted when it was saved.
  const id =
    typeof saved.id === 'string'
      ? saved.id
      : `k${hash(JSON.stringify(saved.session)).toString(36)}`;
  const time = Number(saved.time ?? saved.order) || undefined;
  const play = { lineup, setup, history, id, time, isKept: saved.isKept === true || undefined };
  const last =
    saved.last &&
    playIn({ order: time && time - 1, ...(saved.last as SavedSession), last: undefined }, settings);
  const earlier = [last, !saved.id && play].filter(
    (one): one is Play => !!one && isFinished(one as Play),
  );
  return {
    ...play,
    id: hasBegun(play) ? id : undefined,
    earlier: earlier.length ? earlier : undefined,
  };
}

const isSame = (a: Play, b: Play) => JSON.stringify(savedOf(a)) === JSON.stringify(savedOf(b));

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
    if (key === gameKey(content.setup, previous.settings.seed))
      return withAttendance(settings, content);
    return nextPlay(
      settings,
      lineup,
      previous.settings.seed === seed ? { ...content, earlier: undefined } : undefined,
    );
  },

  hasBegun,

  restore(saved, { settings, content }) {
    const stored = playIn(saved, settings);
    if (!stored) return DAMAGED;
    const play = withAttendance(settings, stored);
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
