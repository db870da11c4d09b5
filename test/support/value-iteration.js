/**
 * The plainest solver there is: sweep every state until none moves. It shares no code with the
 * engine. A side is a strategy that ignores `rolls`, or `undefined` for best play.
 */
export function valueIteration(
  { target, variant, faces, bust = 1 },
  sides = [undefined, undefined],
) {
  const throws =
    variant === 'one-die' ? faces.map((a) => [a]) : faces.flatMap((a) => faces.map((b) => [a, b]));
  const rolls = throws.map(([a, b]) => {
    const ones = Number(a === bust) + Number(b === bust);
    if (variant === 'big-pig' && a === b) return { ones: 0, sum: ones ? 25 : 4 * a };
    return { ones, sum: a + (b ?? 0) };
  });
  const table = new Float64Array(2 * target ** 3).fill(0.5);
  const cell = (side, i, j, k) => ((side * target + i) * target + j) * target + k;
  const chance = (side, i, j, k) => (i + k >= target ? 1 : table[cell(side, i, j, k)]);

  function moves(side, i, j, k) {
    const passWith = (score) => 1 - chance(1 - side, j, score, 0);
    let roll = 0;
    for (const { ones, sum } of rolls)
      roll += ones ? passWith(ones > 1 ? 0 : i) : chance(side, i, j, k + sum);
    return { roll: roll / rolls.length, hold: passWith(i + k) };
  }

  const states = [];
  for (let i = target - 1; i >= 0; i--) {
    for (let j = target - 1; j >= 0; j--) {
      for (let k = target - 1 - i; k >= 0; k--) states.push([i, j, k]);
    }
  }

  for (let moved = 1; moved > 1e-13;) {
    moved = 0;
    for (const [i, j, k] of states) {
      sides.forEach((strategy, side) => {
        const worth = moves(side, i, j, k);
        const move = k ? strategy?.({ score: i, opponentScore: j, turnTotal: k, target }) : 'roll';
        const value = move ? worth[move] : Math.max(worth.roll, worth.hold);
        moved = Math.max(moved, Math.abs(value - chance(side, i, j, k)));
        table[cell(side, i, j, k)] = value;
      });
    }
  }
  return { states, chance, moves };
}
