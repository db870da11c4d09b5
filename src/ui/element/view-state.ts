import type { ReactiveControllerHost } from 'lit';

/** Lit's `@state()` for a view that is no element: a change to any field updates the host. */
export function viewState<State extends object>(
  host: ReactiveControllerHost,
  initial: State,
): State {
  return new Proxy(initial, {
    set(state, name, value) {
      if (Reflect.get(state, name) !== value) host.requestUpdate();
      return Reflect.set(state, name, value);
    },
  });
}
