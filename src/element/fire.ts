/** Each event carries a copy, which a listener may keep or change. */
export function fire(host: EventTarget, type: string, detail: unknown): void {
  host.dispatchEvent(
    new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }),
  );
}
