// Says what opening a backup would change, and makes that change.
import { MAX_SEATS } from '../../../core/engine/rules.js';
import type { Store } from '../../../core/state/store.js';
import type { WebStore } from '../../../core/state/web-store.js';
import type { ClassBackup, Pupil } from '../../../stored/classes.js';
import { isPresent } from '../pupils.js';
import { MAX_CLASSES, Register } from '../register.js';
import { backupOf, formatOf } from './backup.js';
import { classOfGame, merged, stageOf, type Merged } from './merge.js';
import type { BackedUpClass } from './who-is-who.js';

/** What would become of one class. */
export interface Changes {
  name: string;
  isNew: boolean;
  isRemoved: boolean;
  /** Whether its name, its rules, or who is here today would change. */
  isEdited: boolean;
  added: Pupil[];
  renamed: Pupil[];
  left: Pupil[];
  newGames: number;
  correctedGames: number;
  deletedGames: number;
  /** What would become of its game in progress. */
  playing?: 'comes' | 'goes';
}

const textOf = (value: unknown) => JSON.stringify(value);

function changesIn(id: string, { before, result }: Merged): Changes {
  const [old, fresh] = [before, result].map(({ classes }) => classes.find((one) => one.id === id));
  const [had, has] = [old, fresh].map(
    (one) => new Map(one?.pupils.map((pupil) => [pupil.id, pupil])),
  );
  const [played, kept] = [old, fresh].map(
    (one) => new Map(one?.past.games.map((game) => [game.id, game.time])),
  );
  const [wasPlaying, isPlaying] = [before, result].map((side) =>
    side.games
      .filter(
        ({ setup, saved }) =>
          classOfGame(side, setup)?.id === id &&
          stageOf(saved, classOfGame(side, setup)!.past) === 'playing',
      )
      .map(({ saved }) => textOf(saved.session))
      .join(),
  );
  const detailsOf = ({ name, choices, pupils }: BackedUpClass) =>
    textOf([
      name,
      choices,
      pupils
        .filter((one) => had.has(one.id) && has.has(one.id) && !isPresent(one))
        .map((one) => one.id)
        .sort(),
    ]);
  return {
    name: (fresh ?? old)!.name,
    isNew: !old,
    isRemoved: !fresh,
    isEdited: !!old && !!fresh && detailsOf(old) !== detailsOf(fresh),
    added: [...has.values()].filter((one) => !had.has(one.id)),
    renamed: [...has.values()].filter(
      (one) => had.has(one.id) && had.get(one.id)!.entry !== one.entry,
    ),
    left: [...had.values()].filter((one) => !has.has(one.id)),
    newGames: [...kept.keys()].filter((game) => !played.has(game)).length,
    correctedGames: [...kept].filter(
      ([game, time]) => played.has(game) && played.get(game) !== time,
    ).length,
    deletedGames: [...played.keys()].filter((game) => !kept.has(game)).length,
    playing: wasPlaying === isPlaying ? undefined : isPlaying ? 'comes' : 'goes',
  };
}

/** The classes that would change. */
export function changesOf(plan: Merged): Changes[] {
  const ids = new Set(
    [plan.before, plan.result].flatMap(({ classes }) => classes.map(({ id }) => id)),
  );
  const isChange = (value: unknown) => (Array.isArray(value) ? value.length > 0 : !!value);
  return [...ids]
    .map((id) => changesIn(id, plan))
    .filter((one) => Object.values({ ...one, name: '' }).some(isChange));
}

/** Whether a page's own list of players has a game that would come in. */
export const bringsOtherGame = ({ before, result }: Merged) =>
  result.games.some(
    (game) =>
      game.setup.startsWith('class ') &&
      !before.games.some(({ saved }) => textOf(saved.session) === textOf(game.saved.session)),
  );

/** The limit that the result would pass, if any. */
export function limitPassed({ result: { classes } }: Merged): { className?: string } | undefined {
  if (classes.length > MAX_CLASSES) return {};
  const full = classes.find(({ pupils }) => pupils.length > MAX_SEATS);
  return full && { className: full.name };
}

/** Puts the result in place of `here`, and says whether all of it was stored. */
export function storeResult(
  store: Store,
  register: Register,
  here: ClassBackup,
  result: ClassBackup,
): boolean {
  const { classes, removed, same, chosen, games } = result;
  const slotOf = (setup: string) => ({
    format: formatOf(setup),
    storageKey: register.storageKey,
    setup,
  });
  for (const { id } of here.classes)
    if (!classes.some((one) => one.id === id)) register.past.clear(id);
  for (const { setup } of here.games)
    if (!games.some((one) => one.setup === setup)) store.clear(slotOf(setup), setup);
  const lists = classes.map(({ past, ...one }) => {
    if (textOf(past) !== textOf(register.past.of(one.id))) register.past.update(one.id, () => past);
    return one;
  });
  const fresh = games.filter(
    ({ setup, saved }) => textOf(saved) !== textOf(store.load(slotOf(setup)).value),
  );
  const areSaved = fresh.map(({ setup, saved }) => store.save(slotOf(setup), saved));
  register.replaceAll(lists, { removed, same }, chosen);
  return areSaved.every(Boolean) && !register.isUnsaved;
}

/**
 * Opens a backup where there is nobody to ask. It gives `undefined`, and changes nothing, if that
 * would take anything away or needs an answer.
 */
export function addUnasked(store: WebStore, storageKey: string, backup: ClassBackup) {
  const register = new Register(store, storageKey, () => {});
  const here = backupOf(store, register);
  const plan = merged(here, backup);
  const changes = changesOf(plan);
  const takesAway = changes.some(
    ({ isRemoved, left, deletedGames, playing }) =>
      isRemoved || left.length || deletedGames || playing === 'goes',
  );
  if (takesAway || plan.asked.length || limitPassed(plan)) return undefined;
  const isSaved = storeResult(store, register, here, plan.result);
  return {
    isChanged: changes.length > 0 || bringsOtherGame(plan),
    isWhole: isSaved && !plan.gamesLeftOut && !plan.removedHere.length,
  };
}
