import type { Move } from '../../../core/game/session/moves.js';
import type { PlayEvent } from '../../../core/game/session/play.js';
import { rollWords, type GameScene } from './scene.js';

/** What happened, and where that leaves the game. */
export type Lines = [headline: string, detail: string];

/** What the last move of a turn did to the score. */
export function resultOf({ words, names }: GameScene, move: Move): string {
  const { seat, before, after, outcome, points } = move;
  if (outcome === 'hold') return words.banked(names[seat], points, after.scores[seat]);
  if (outcome === 'win') return words.won(names[seat], after.scores[seat]);
  // With nothing banked, there is no score to go back to 0.
  return points < 0 ? words.wiped(before.turnTotal - points) : words.lost(before.turnTotal);
}

export function linesOf(scene: GameScene, event: PlayEvent): Lines {
  const { controller, words, names } = scene;
  switch (event.kind) {
    case 'start': {
      const { rules, current, turnTotal } = event.game;
      const held = turnTotal ? ` ${words.turnTotal(turnTotal)}` : '';
      return [words.goal(rules.target), words.turn(names[current]) + held];
    }
    case 'move':
      return linesOfMove(scene, event.move);
    case 'die':
      return [words.face(event.face), words.secondDie];
    case 'undo': {
      const { dice, before } = event.move;
      const standing = `${words.turn(names[before.current])} ${words.turnTotal(before.turnTotal)}`;
      return [dice ? words.tookBack(dice) : words.tookBackHold, standing];
    }
    case 'undo-die':
      return [words.tookBack([event.face]), words.turn(names[controller.play.game.current])];
  }
}

/** What there is to say of a game that has just been opened or replaced. */
export function latestEvent({ controller: { play } }: GameScene): PlayEvent {
  if (play.firstDie !== undefined) return { kind: 'die', face: play.firstDie };
  return play.last ? { kind: 'move', move: play.last } : { kind: 'start', game: play.game };
}

function linesOfMove(scene: GameScene, move: Move): Lines {
  const { words, names } = scene;
  const { seat, after, dice, outcome } = move;
  const next = words.turn(names[after.current]);
  if (!dice) return [resultOf(scene, move), next];
  const rolled = rollWords(scene).rolled(names[seat], dice);
  if (!outcome) return [rolled, words.turnTotal(after.turnTotal)];
  if (outcome === 'win') return [rolled, resultOf(scene, move)];
  return [`${rolled} ${resultOf(scene, move)}`, next];
}

/** What a person with real dice is to do next, where that is not plain. */
export function promptOf(scene: GameScene): string {
  const { controller, words, names } = scene;
  const { phase, play } = controller;
  const isFirstEntry = controller.isManual && phase.kind === 'choosing' && !play.last;
  if (phase.kind !== 'waiting-for-dice' && !isFirstEntry) return '';
  const forDice = isFirstEntry ? words.enterRoll : words.rollFor(names[play.game.current]);
  return rollWords(scene).ask ?? forDice;
}
