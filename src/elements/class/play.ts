import { reseated } from './corrections.js';
import { isOver } from './game.js';
import { gameOf, newHistory, withFirstDie, type History } from './history.js';
import { setupOf, type Lineup, type Settings, type Setup } from './settings.js';

/** One class game: who plays it, its rules and all that has happened. */
export interface Play {
  readonly lineup: Lineup;
  readonly setup: Setup;
  readonly history: History;
  /** The finished game before this one, until it is cleared. */
  readonly last?: Play;
}

export const hasBegun = ({ history }: Play) => history.session.diceThrown > 0;

export const isFinished = ({ setup, history }: Play) => isOver(setup, gameOf(history));

export const isInProgress = (play: Play) =>
  play.history.session.steps.length > 0 && !isFinished(play);

/** A game with no roll keeps its number, and so its seeded dice. */
export function nextPlay(settings: Settings, lineup: Lineup, previous?: Play): Play {
  const setup = setupOf(settings, lineup);
  const number = previous ? previous.history.session.number + Number(hasBegun(previous)) : 1;
  return { lineup, setup, history: newHistory(setup, number), last: previous?.last };
}

/** What Start would do, and what it would cost. */
export interface Start {
  play: Play;
  /** The seats, in the game so far, whose points would go. */
  dropped: number[];
  /** Whether the game so far cannot go on under the new rules. */
  givesUp?: boolean;
}

/** A game in progress goes on, and points follow each pupil. A finished one becomes the last results. */
export function started(settings: Settings, lineup: Lineup, previous: Play): Start {
  const next = nextPlay(settings, lineup, previous);
  if (isFinished(previous))
    return { play: { ...next, last: renamed(settings, previous, lineup) }, dropped: [] };
  if (!isInProgress(previous)) return { play: next, dropped: [] };

  const { setup } = next;
  const before = gameOf(previous.history);
  const newSeats = previous.setup.ids.map((id) => setup.ids.indexOf(id));
  const history = reseated(setup, withFirstDie(previous.history), newSeats);
  const isAsItWent = (one: History) =>
    previous.setup.variant === setup.variant &&
    (previous.setup.safeRolls === setup.safeRolls || rollsIn(one) === rollsIn(previous.history));
  if (!history || !isAsItWent(history)) return { play: next, dropped: [], givesUp: true };
  const dropped = [...newSeats.keys()].filter(
    (seat) => newSeats[seat] < 0 && before.scores[seat] > 0,
  );
  return { play: { ...next, history }, dropped };
}

/** The round and its total after each roll. */
const rollsIn = ({ session, games }: History) =>
  session.steps
    .flatMap(({ kind }, at) =>
      kind === 'roll' ? [games[at + 1].finished.length, games[at + 1].roundTotal] : [],
    )
    .join();

/** Returns the game with each name as the register now spells it. */
function renamed(settings: Settings, play: Play, { pupils }: Lineup): Play {
  const lineup = {
    ...play.lineup,
    pupils: play.lineup.pupils.map((old) => pupils.find(({ id }) => id === old.id) ?? old),
  };
  return { lineup, setup: setupOf(settings, lineup), history: play.history };
}
