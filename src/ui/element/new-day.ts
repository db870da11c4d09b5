import { whenBackInView } from './back-in-view.js';

const HOUR_MS = 3_600_000;

/**
 * Calls back whenever the date may have changed. It returns the function that stops this.
 * One timer to midnight would miss a clock that is reset, a new time zone and a device that sleeps.
 */
export function whenDayMayChange(page: Document, act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const waitForTheHour = () => {
    const now = new Date();
    const intoHour = 1000 * (60 * now.getMinutes() + now.getSeconds());
    timer = setTimeout(() => {
      waitForTheHour();
      act();
    }, HOUR_MS - intoHour);
  };
  waitForTheHour();
  const stopWatching = whenBackInView(page, act);
  page.defaultView?.addEventListener('focus', act);
  return () => {
    clearTimeout(timer);
    stopWatching();
    page.defaultView?.removeEventListener('focus', act);
  };
}
