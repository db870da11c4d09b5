/** Copies a value through JSON, which is enough for events and sessions. */
export const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Each event carries a copy, which a listener may keep or change. */
export function fire(
  host: EventTarget,
  type: string,
  detail: unknown,
  cancelable = false,
): boolean {
  return host.dispatchEvent(
    new CustomEvent(type, { detail: copyOf(detail), bubbles: true, composed: true, cancelable }),
  );
}
