export function isWhole(value: unknown, min: number, max = Infinity): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Throws a `RangeError` for a value of the right type, and a `TypeError` for any other. */
export function refuse(name: string, allowed: string, value: unknown, rightType = true): never {
  throw new (rightType ? RangeError : TypeError)(
    `${name} must be ${allowed}, not ${String(value)}`,
  );
}

export function checkWhole(name: string, value: unknown, min: number, max = Infinity): void {
  if (!isWhole(value, min, max)) {
    refuse(name, `a whole number from ${min} to ${max}`, value, typeof value === 'number');
  }
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value, false);
}

/** Whether a stored value was written by a later release, so that this one cannot read it. */
export const isLaterVersion = (value: unknown, latest = 1) =>
  isWhole((value as { version?: unknown } | null)?.version, latest + 1);
