import { effectOf } from '../../../core/engine/rules.js';
import { turnUpTo, type Move } from '../../../core/game/session/moves.js';
import type { PlayEvent } from '../../../core/game/session/play.js';
import { isCoin } from '../../../core/settings/variants.js';
import { liveRegion } from '../../../ui/controls/live-region.js';
import type { Announcements } from './announcements.js';
import { latestEvent, linesOf, promptOf } from './commentary.js';
import type { GameScene } from './scene.js';

/** What a screen reader says of all that has happened since it last spoke. */
export function speech(
  scene: GameScene,
  { events, revision, askedFor, wasRestarted }: Announcements,
) {
  if (askedFor) return liveRegion(askedFor, askedFor.text);
  // Nothing is announced for a game that has only just been opened.
  const happened = events.length || revision < 2 ? events : [latestEvent(scene)];
  const told = happened
    .filter((event) => !isToldLater(scene, event))
    .map((event) => spokenText(scene, event));
  return liveRegion(
    revision,
    sentences(wasRestarted && scene.words.restarted, ...told, told.length > 0 && promptOf(scene)),
  );
}

export function spokenText(scene: GameScene, event: PlayEvent): string {
  const { controller, words } = scene;
  const [headline, standing] = linesOf(scene, event);
  if (event.kind !== 'move') return sentences(headline, standing);
  const { move } = event;
  return sentences(
    untoldRolls(scene, move),
    headline,
    scoresAfter(scene, move),
    standing,
    move === controller.play.last && scene.remark(),
    move.outcome === 'win' && !!controller.coach.matchup && words.reviewIsReady,
  );
}

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

/** A computer rolls faster than its rolls can be spoken, so its turn is told once, when it ends. */
const isToldLater = (scene: GameScene, event: PlayEvent) =>
  event.kind === 'move' && !event.move.outcome && isAutomatic(scene, event.move);

/** The answer to the Scores button. */
export function scoresNow({ controller, words, names }: GameScene): string {
  const { scores, turnTotal, winner } = controller.play.game;
  const all = scores.map((score, seat) => words.scoreOf(names[seat], score));
  return sentences(...all, winner === null && words.turnTotal(turnTotal));
}

const isAutomatic = ({ controller }: GameScene, { seat }: Move) =>
  !controller.isManual && !!controller.settings.seats[seat].strategy;

/** The earlier rolls of a computer's turn. Two dice are told by their sum, and coin flips not at all. */
function untoldRolls(scene: GameScene, move: Move): string {
  const { controller, words, names } = scene;
  const { rules, variant } = controller.settings;
  if (!move.outcome || !isAutomatic(scene, move) || isCoin(variant)) return '';
  const gains = turnUpTo(move)
    .slice(0, -1)
    .map(({ dice }) => effectOf(rules, dice!) as number);
  return gains.length ? words.rolled(names[move.seat], gains) : '';
}

/** The scores when the turn changes between two players. A hold's own sentence has the holder's. */
function scoresAfter({ words, names }: GameScene, { seat, after, outcome }: Move): string {
  if (!outcome || outcome === 'win' || names.length !== 2) return '';
  const untold = [0, 1].filter((one) => outcome !== 'hold' || one !== seat);
  return untold.map((one) => words.scoreOf(names[one], after.scores[one])).join(' ');
}
