import { begin, reduce, replay } from '../../dist/esm/core/game/session/play.js';
import { receive } from '../../dist/esm/core/game/session/restore.js';
import { createGame, verify } from 'pig-dice/headless';
import { ms, report, sideBySide, timed } from './report.js';

const RULES = { target: 100, variant: 'one-die', faces: [1, 2, 3, 4, 5, 6] };
const opening = begin(RULES, { scores: [0, 0], turnTotal: 0, starter: 0 }, 1);
const bust = { kind: 'roll', dice: [1] };
const after = (moves) => replay(opening, Array(moves).fill(bust)).play;

/** Two people who never hold never reach this target. */
const ENDLESS = { players: 2, target: 10_000, seed: 'bench' };

function honestSession(moves) {
  const game = createGame(ENDLESS);
  for (let move = 0; move < moves; move++) game.roll();
  return game.session;
}

export async function benchSession() {
  const [short, long] = [after(9_000), after(90_000)];
  const restoring = ({ session }) => timed(() => receive(opening, structuredClone(session), false));
  const [few, many] = await sideBySide(9, [short, long].map(restoring));
  const growth = `${(many / few).toFixed(1)} times: ${ms(many)} against ${ms(few)}`;
  report('restoring 90,000 moves against 9,000', growth, 'under 20', many < 20 * few);

  const moving = (play) =>
    timed(() => {
      for (let move = 0; move < 20_000; move++) reduce(play, bust);
    });
  const [first, late] = await sideBySide(9, [opening, long].map(moving));
  const ratio = `${(late / first).toFixed(1)} times`;
  report('move 90,001 against the first', ratio, 'under 2', late < 2 * first);

  const verifying = (moves) => {
    const session = honestSession(moves);
    return timed(() => verify(session, ENDLESS));
  };
  const [quick, slow] = await sideBySide(9, [9_000, 90_000].map(verifying));
  const scale = `${(slow / quick).toFixed(1)} times: ${ms(slow)} against ${ms(quick)}`;
  report('verifying 90,000 moves against 9,000', scale, 'under 20', slow < 20 * quick);
}
