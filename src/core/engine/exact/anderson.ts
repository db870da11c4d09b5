type Vector = Float64Array;

/** Older directions go stale as decisions change. */
const MEMORY = 12;

const dot = (a: Vector, b: Vector) => a.reduce((sum, value, n) => sum + value * b[n], 0);
const minus = (a: Vector, b: Vector, times = 1) => a.map((value, n) => value - times * b[n]);

/**
 * Anderson acceleration towards the fixed point of w = F(w). With the residual r = F(w) − w, and Δ
 * for the change from one call to the next, it finds the shares s that make |r − Σ s Δr| least:
 *
 *     next guess = F(w) − Σ s ΔF
 *
 * Each call takes a guess and its result, and returns the next guess and |r|.
 */
export function anderson(): (guess: Vector, result: Vector) => [next: Vector, moved: number] {
  // Each pair is a change in the residual and the change in the result that went with it. The first
  // halves are kept orthogonal.
  let directions: [Vector, Vector][] = [];
  let last: [Vector, Vector] | undefined;

  const withoutKnownDirections = (residual: Vector, result: Vector): [Vector, Vector] => {
    for (const [residualChange, resultChange] of directions) {
      const share = dot(residual, residualChange) / dot(residualChange, residualChange) || 0;
      residual = minus(residual, residualChange, share);
      result = minus(result, resultChange, share);
    }
    return [residual, result];
  };

  return (guess, result) => {
    const residual = minus(result, guess);
    if (directions.length === MEMORY) directions = [];
    if (last) {
      directions.push(withoutKnownDirections(minus(residual, last[0]), minus(result, last[1])));
    }
    last = [residual, result];
    return [withoutKnownDirections(residual, result)[1], Math.hypot(...residual)];
  };
}
