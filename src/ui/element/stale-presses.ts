import type { ReactiveElement } from 'lit';

/**
 * A tab may be behind another without having heard yet. A press or a keystroke was then meant for
 * what is no longer there, so it only shows what is. `catchUp` says whether that is so.
 */
export function dropStalePresses(host: ReactiveElement, catchUp: () => boolean): void {
  const check = (event: Event) => {
    if (!catchUp()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['click', 'keydown', 'input', 'change']) {
    host.shadowRoot!.addEventListener(type, check, { capture: true });
  }
}
