import { position } from '../../engine/game.js';
import type { FullRules } from '../../engine/rules.js';
import type { Strategy } from '../../engine/strategies.js';
import { analysis } from '../coach/analysis.js';
import { Computers } from '../computers.js';
import { DiceSource } from '../dice-source.js';
import { plainMoves, type GameMove, type GameState } from '../events.js';
import { OPTIMAL } from '../opponent.js';
import { phaseOf, stateOf } from '../phase.js';
import { nextGame } from '../saved-game.js';
import { actionsIn } from '../session/log.js';
import { movesUpTo } from '../session/moves.js';
import type { Play } from '../session/play.js';
import { receive } from '../session/restore.js';
import type { Settings } from '../settings.js';
import { Solver } from '../solver.js';
import { readSettings, type NewGameSettings } from './settings.js';

/** Each case names the other's fields, because TypeScript without `strict` cannot tell them apart by `valid`. */
export type Verification =
  | { valid: true; state: GameState; moves: GameMove[]; reason?: undefined }
  | { valid: false; reason: string; state?: undefined; moves?: undefined };

/** These are ignored, so that a page and its server can share one object of settings. */
const PAGE_ONLY = ['storage', 'random', 'session'];

/**
 * Checks that a session is a game that these settings could have played: their rules, seats and
 * start, the seed's dice, and each computer's own strategy. No session makes it throw. Settings
 * that cannot be used, or that have no `seed`, are a `RangeError`.
 */
export async function verify(session: unknown, given: NewGameSettings): Promise<Verification> {
  const values = Object.entries(given ?? {}).filter(([name]) => !PAGE_ONLY.includes(name));
  const settings = readSettings(Object.fromEntries(values));
  if (!settings.seed) throw new RangeError('seed is needed to verify a game.');

  const play = playIn(session, settings);
  if (typeof play === 'string') return { valid: false, reason: play };
  const computers = new Computers(new Solver(() => {}), {
    settings,
    rival: settings.computerStrategy,
  });
  const reason =
    faultInStart(play, settings) ??
    faultInDice(play, settings) ??
    (await faultInComputers(play, computers));
  if (reason) return { valid: false, reason };

  const phase = phaseOf(settings, play, computers.choiceIn(play.game));
  return { valid: true, state: stateOf(play, phase), moves: plainMoves(play) };
}

/** Replays the session, or says why it cannot be. */
function playIn(session: unknown, settings: Settings): Play | string {
  const opening = nextGame(settings);
  try {
    const arrival = receive(opening, session, false);
    if (arrival.kind === 'refused') return arrival.reason;
    return arrival.kind === 'ignored' ? opening : arrival.play;
  } catch {
    // The value may be any object at all, with getters that throw.
    return 'it is not a session';
  }
}

function faultInStart({ session: { start, number } }: Play, settings: Settings) {
  const { startScores, startTurnTotal, starter } = settings;
  // The start passes on by one seat for each game that was finished before this one.
  const latestStarter = starter === 'rotate' ? number - 1 : 0;
  const isSame =
    start.scores.every((score, seat) => score === startScores[seat]) &&
    start.turnTotal === startTurnTotal &&
    start.starter <= latestStarter;
  return isSame ? undefined : 'it has another start';
}

function faultInDice(play: Play, { seed }: Settings) {
  if (actionsIn(play.session.log).some(({ kind }) => kind === 'undo' || kind === 'die'))
    return 'it was played with real dice';
  const source = new DiceSource();
  let diceThrown = 0;
  for (const [index, { dice }] of movesUpTo(play.last).entries()) {
    if (!dice) continue;
    if (String(dice) !== String(source.throw({ ...play, diceThrown }, seed)))
      return `move ${index + 1} does not have the seed's dice`;
    diceThrown += dice.length;
  }
  return undefined;
}

async function faultInComputers(play: Play, computers: Computers) {
  let bestPlay: Strategy | undefined;
  for (const [index, { seat, before, dice }] of movesUpTo(play.last).entries()) {
    const computer = computers.at(seat);
    if (!computer || !before.rolls) continue;
    const strategy =
      computers.strategyOf(computer) ?? (bestPlay ??= await bestPlayUnder(before.rules));
    if (strategy(position(before)) !== (dice ? 'roll' : 'hold'))
      return `move ${index + 1} is not the one that the computer would make`;
  }
  return undefined;
}

/** Games share each solve, so a server that checks many of them solves their rules once. */
function bestPlayUnder(rules: FullRules): Promise<Strategy> {
  const matchup = { rules, opponent: OPTIMAL };
  return new Promise((resolve, reject) => {
    const solver = new Solver(settle);
    solver.analysis = analysis;
    solver.start(matchup);
    settle();

    function settle(): void {
      const solution = solver.solutionOf(matchup);
      if (!solution && solver.canSolve(matchup)) return;
      solver.keepOnly();
      if (solution) resolve(solution.strategy);
      else reject(new Error('These rules could not be solved.'));
    }
  });
}
