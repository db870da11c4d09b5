export const SCREENS = { phone: { width: 390, height: 844 }, laptop: { width: 1366, height: 768 } };

/** Adds up each page's layout shifts, from its first paint. Call it before the page opens. */
export const watchShifts = (page) =>
  page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: 'layout-shift', buffered: true });
  });

/** The total so far, once the page has had ten frames to settle. */
export const layoutShift = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return window.shift;
  });
