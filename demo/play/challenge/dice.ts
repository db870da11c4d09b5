import { randomSource } from '../../../src/core/engine/dice.js';
import { diceIn } from '../../../src/core/engine/rules.js';
import { rulesOf, stepsOf, type Step } from '../games/record.js';
import type { Challenge } from './link.js';

const diceOf = (steps: Step[], seat: number, turn: number) =>
  steps
    .filter((step) => step.before.current === seat && step.turn === turn)
    .flatMap(({ dice }) => dice);

/**
 * Gives the element's `random`. Each turn, the rival's too, begins with the rolls that it had in the
 * sender's game. Any more come from the challenge's id, so every friend and every reload gets the same.
 */
export function diceFor(challenge: Challenge, movesSoFar: () => string): () => number {
  const rules = rulesOf(challenge);
  const sent = stepsOf(challenge);
  let calls = 0;
  return () => {
    const steps = stepsOf({ ...challenge, moves: movesSoFar() });
    const seat = steps.at(-1)?.after.current ?? challenge.start.starter;
    const turn =
      1 + steps.filter(({ before, after }) => before.current === seat && !after.rolls).length;
    const index = diceOf(steps, seat, turn).length + (calls++ % diceIn(rules));
    const face = diceOf(sent, seat, turn)[index];
    if (face === undefined) return randomSource(`${challenge.id} ${seat} ${turn} ${index}`)();
    return (rules.faces.indexOf(face) + 0.5) / rules.faces.length;
  };
}
