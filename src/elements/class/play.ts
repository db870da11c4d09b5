import type { Lineup } from '../../stored/classes.js';
import { reseated } from './corrections.js';
import { isOver, type ClassGame } from './game.js';
import { gameOf, lastAction, newHistory, withAway, withFirstDie, type History } from './history.js';
import { isPresent } from './pupils.js';
import { lineupOf, setupOf, type Settings, type Setup } from './settings.js';

/** One class game: who plays it, its rules and all that has happened. */
export interface Play {
  readonly lineup: Lineup;
  readonly setup: Setup;
  readonly history: History;
  /** Set when it is first stored. It tells this game from every other, on any device. */
  readonly id?: string;
  /** When it last changed, in milliseconds. */
  readonly time?: number;
  /** Set once it has been kept as a past game, which only its finishing again can change. */
  readonly isKept?: boolean;
  /** Finished games that an earlier release stored with this one, until they join the past games. */
  readonly earlier?: Play[];
}

export const hasBegun = ({ history }: Play) => history.session.diceThrown > 0;

export const isFinished = ({ setup, history }: Play) => isOver(setup, gameOf(history));

export const isInProgress = (play: Play) => !!lastAction(play.history) && !isFinished(play);

/** A game with no roll keeps its number, and so its seeded dice. */
export function nextPlay(settings: Settings, lineup: Lineup, previous?: Play): Play {
  const setup = setupOf(settings, lineup);
  const number = previous ? previous.history.session.number + Number(hasBegun(previous)) : 1;
  return { lineup, setup, history: newHistory(setup, number), earlier: previous?.earlier };
}

/** What Start would do, and what it would cost. */
export interface Start {
  play: Play;
  /** The seats, in the game so far, whose points would go. */
  dropped: number[];
  /** Whether the game so far cannot go on under the new rules. */
  givesUp?: boolean;
}

const hasPlayed = ({ finished, satAt }: ClassGame, seat: number) =>
  satAt[seat] !== null || finished.some(({ missed }) => !missed[seat]);

/**
 * A game in progress goes on with the class as it now is, and otherwise a new one begins. Points
 * follow each pupil, and one who is absent keeps their seat if they have played.
 */
export function started(settings: Settings, enrolled: Lineup, previous: Play): Start {
  const next = nextPlay(settings, lineupOf(enrolled), previous);
  if (!isInProgress(previous)) return { play: next, dropped: [] };

  const before = gameOf(previous.history);
  const players = previous.setup.ids.filter((_, seat) => hasPlayed(before, seat));
  const lineup = lineupOf(enrolled, players);
  const setup = setupOf(settings, lineup);
  const newSeats = previous.setup.ids.map((id) => setup.ids.indexOf(id));
  const history = reseated(setup, withFirstDie(previous.history), newSeats);
  const isAsItWent = (one: History) =>
    previous.setup.variant === setup.variant &&
    (previous.setup.safeRolls === setup.safeRolls || rollsIn(one) === rollsIn(previous.history));
  if (!history || !isAsItWent(history)) return { play: next, dropped: [], givesUp: true };
  const dropped = [...newSeats.keys()].filter(
    (seat) => newSeats[seat] < 0 && before.scores[seat] > 0,
  );
  const absent = enrolled.pupils.filter((pupil) => !isPresent(pupil)).map(({ id }) => id);
  const away = setup.ids.map((id) => absent.includes(id));
  return { play: { ...previous, lineup, setup, history: withAway(setup, history, away) }, dropped };
}

/**
 * Brings a game up to date with the register's names and today's absences. It seats only those who are
 * back from an absence, drops no points and changes no rule, as only Start may do those.
 */
export function withAttendance(settings: Settings, play: Play): Play {
  const { lineup, enrolled } = settings;
  const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  if (!hasBegun(play)) return isSame(play.lineup, lineup) ? play : nextPlay(settings, lineup, play);
  if (!settings.classId || !isInProgress(play)) return play;
  const pupils = play.lineup.pupils.map(
    (seated) => enrolled.pupils.find(({ id }) => id === seated.id) ?? seated,
  );
  // A game that an earlier release stored has no time, and opens with the seats that it had.
  for (const [at, pupil] of play.time ? enrolled.pupils.entries() : [])
    if (pupil.absentOn && isPresent(pupil) && !pupils.includes(pupil)) pupils.splice(at, 0, pupil);
  const after = started(settings, { pupils, choices: play.lineup.choices }, play).play;
  const attendanceIn = (one: Play) => [one.lineup, gameOf(one.history).away];
  // Only the teacher's own move may end a game, so an absence that would do so waits for Start.
  return isSame(attendanceIn(after), attendanceIn(play)) || !isInProgress(after) ? play : after;
}

/** The round and its total after each roll. */
const rollsIn = ({ session, games }: History) =>
  session.steps
    .flatMap(({ kind }, at) =>
      kind === 'roll' ? [games[at + 1].finished.length, games[at + 1].roundTotal] : [],
    )
    .join();
