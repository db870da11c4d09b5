import { ignoringRolls, type Strategy } from '../../../core/engine/strategies.js';
import type { Decisions } from './messages.js';

/** Packs one list of holds for each pair of scores into the two flat arrays of `Decisions`. */
export function packed(holds: number[][]): Decisions {
  const starts = new Uint32Array(holds.length + 1);
  holds.forEach((some, turn) => (starts[turn + 1] = starts[turn] + some.length));
  const all = new Uint16Array(starts[holds.length]);
  holds.forEach((some, turn) => all.set(some, starts[turn]));
  return { starts, holds: all };
}

const areEqual = (a: Uint16Array | Uint32Array, b: Uint16Array | Uint32Array) =>
  a.length === b.length && a.every((value, at) => value === b[at]);

export const areAlike = (a: Decisions, b: Decisions) =>
  areEqual(a.holds, b.holds) && areEqual(a.starts, b.starts);

export const areDecisions = ({ starts, holds }: Decisions, target: number) =>
  starts instanceof Uint32Array &&
  holds instanceof Uint16Array &&
  starts.length === target * target + 1 &&
  starts.every((start) => start <= holds.length);

export function strategyFrom({ starts, holds }: Decisions, target: number): Strategy {
  const strategy: Strategy = ({ score, opponentScore, turnTotal, rolls }) => {
    const turn = score * target + opponentScore;
    let low = starts[turn];
    const place = holds[low] < target ? turnTotal : rolls * target + turnTotal;
    let high = starts[turn + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds[middle] === place) return 'hold';
      if (holds[middle] < place) low = middle + 1;
      else high = middle;
    }
    return 'roll';
  };
  return holds.every((place) => place < target) ? ignoringRolls(strategy) : strategy;
}
