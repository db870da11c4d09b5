import { begin, isOver, type Play } from './session/play.js';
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

/** The game that goes with new settings: the one in progress, if they allow it. */
export function gameUnder(settings: Settings, previous?: Setup): Play {
  if (previous && gameKey(settings) === gameKey(previous.settings)) return previous.play;
  return nextGame(settings, previous?.settings.seed === settings.seed ? previous.play : undefined);
}
