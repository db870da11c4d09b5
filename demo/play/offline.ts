import { whenDayMayChange } from '../../src/ui/element/new-day.js';

/** Keeps the page for offline use. A release is fetched in the background, and never reloads a game. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  // The worker fills its cache only as it installs, and any app on this origin can empty that cache.
  // A new address makes it install again.
  const isEmptied =
    serviceWorker.controller && !(await caches.match('index.html', { ignoreSearch: true }));
  const registration = await serviceWorker.register(isEmptied ? `sw.js?${Date.now()}` : 'sw.js');
  // An installed app may stay open for weeks, and a browser looks for a release only as a page loads.
  whenDayMayChange(document, () => void registration.update().catch(() => {}));
}
