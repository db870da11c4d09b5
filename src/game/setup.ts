import type { SavedGames, Slot } from '../element/saved-games.js';
import { begin, isOver, type Play } from './session/play.js';
import { receive } from './session/restore.js';
import { gameKey, type Settings } from './settings.js';

/** A game, and the settings that it is played under. */
export interface Setup {
  readonly settings: Settings;
  readonly play: Play;
}

/** The game that New game leads to. A game with no move keeps its number, and so its dice. */
export function nextGame(settings: Settings, previous?: Play): Play {
  const number = previous ? previous.session.number + Number(previous.entries > 0) : 1;
  const { rules, startScores: scores, startTurnTotal: turnTotal } = settings;
  const rotates = previous && settings.starter === 'rotate';
  const seat = rotates ? previous.session.start.starter + Number(isOver(previous)) : 0;
  return begin(rules, { scores, turnTotal, starter: seat % scores.length }, number);
}

/** A setup that settings have led to, with what became of the stored game. */
export interface Opening extends Setup {
  readonly resumed?: boolean;
  readonly refusal?: string;
}

/** `undefined` unless the game is to be stored. */
export function slotOf(settings: Settings): Slot | undefined {
  const { resume, storageKey, localSeats } = settings;
  if (!resume) return undefined;
  return { storageKey, setup: gameKey(settings) + JSON.stringify(localSeats) };
}

/** The game that goes with new settings: the one in progress, a stored one or a new one. */
export function openUnder(
  settings: Settings,
  previous: Setup | undefined,
  saved: SavedGames,
): Opening {
  const play = gameUnder(settings, previous);
  const slot = slotOf(settings);
  const isNewSlot = JSON.stringify(slot) !== JSON.stringify(previous && slotOf(previous.settings));
  if (!slot || !isNewSlot || play.entries > 0) return { settings, play };
  if (saved.isForeign(slot)) {
    return { settings, play, refusal: "what is stored is another program's or a later version's" };
  }
  const session = saved.load(slot);
  const arrival = session === undefined ? undefined : receive(play, session, false);
  if (arrival?.kind === 'refused') return { settings, play, refusal: arrival.reason };
  if (arrival?.kind !== 'replaced') return { settings, play };
  const stored = arrival.play;
  return { settings, play: isOver(stored) ? nextGame(settings, stored) : stored, resumed: true };
}

function gameUnder(settings: Settings, previous?: Setup): Play {
  if (previous && gameKey(settings) === gameKey(previous.settings)) return previous.play;
  return nextGame(settings, previous?.settings.seed === settings.seed ? previous.play : undefined);
}
