import type { ReactiveControllerHost } from 'lit';

/** Runs `start` each time that the host is connected, and what it returns when the host is removed. */
export function whileConnected(host: ReactiveControllerHost, start: () => () => void): void {
  let stop: (() => void) | undefined;
  host.addController({
    hostConnected: () => (stop = start()),
    hostDisconnected: () => stop?.(),
  });
}
