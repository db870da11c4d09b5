type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/**
 * Puts our unsaved changes on top of what another tab has stored since `base`. Where both changed
 * a field, theirs stands, as it was shown as saved. `depth` is how many levels of fields are weighed apart.
 */
export function rebase<Value>(
  base: Value | undefined,
  ours: Value,
  theirs: Value,
  depth: number,
): Value {
  if (JSON.stringify(theirs) === JSON.stringify(base)) return ours;
  if (!depth || !isRecord(ours) || !isRecord(theirs)) return theirs;
  const before = isRecord(base) ? (base as Fields) : {};
  const fields = Object.keys({ ...theirs, ...ours }).map((name) => [
    name,
    rebase(before[name], ours[name], theirs[name], depth - 1),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
