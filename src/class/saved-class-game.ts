import { DAMAGED, type WorkKind } from '../state/life-cycle.js';
import { sessionFormat } from '../state/saved-session.js';
import { newHistory, restore, type History } from './history.js';
import { gameKey, type Settings } from './settings.js';

const SAVED_CLASS_GAME = sessionFormat('class ', 10);

const hasBegun = ({ session }: History) => session.diceThrown > 0;

/** A game with no roll keeps its number, and so its seeded dice. */
export const nextGame = ({ classRules }: Settings, previous?: History) =>
  newHistory(classRules, previous ? previous.session.number + Number(hasBegun(previous)) : 1);

/** How a class game begins, is stored and comes back. */
export const CLASS_GAME: WorkKind<Settings, History> = {
  slotOf: (settings) => ({
    format: SAVED_CLASS_GAME,
    storageKey: settings.resume ? settings.storageKey : '',
    setup: `class ${gameKey(settings)}`,
  }),

  begin(settings, previous) {
    if (previous && gameKey(previous.settings) === gameKey(settings)) return previous.work;
    return nextGame(
      settings,
      previous?.settings.seed === settings.seed ? previous.work : undefined,
    );
  },

  hasBegun,

  restore({ session }, { settings, work }) {
    if (JSON.stringify(session) === JSON.stringify(work.session)) return work;
    return restore(settings.classRules, session) ?? DAMAGED;
  },

  toSaved: ({ work: { session } }) => ({ session }),
};
