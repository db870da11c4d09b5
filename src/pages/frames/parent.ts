/** Posts to any origin, because the frame cannot know which site embeds it and a game holds no secrets. */
function post(message: unknown): void {
  if (parent !== window) parent.postMessage(message, '*');
}

export function relayEvents(element: HTMLElement, types: string[]): void {
  for (const type of types) {
    element.addEventListener(type, (event) =>
      post({ source: 'pig-dice', type, detail: (event as CustomEvent).detail }),
    );
  }
}

/**
 * Tells the parent page how tall the frame should be, in three formats: ours, Canvas's and H5P's.
 * The card and its viewport stretch to fill the frame, so the content inside them is measured.
 */
export function reportHeight(element: HTMLElement): void {
  const card = element.shadowRoot!.querySelector('.card')!;
  const viewport = card.querySelector('.viewport') ?? card;
  const content = viewport.firstElementChild!;
  let reported = 0;
  const report = () => {
    const { paddingBottom, borderBottomWidth } = getComputedStyle(card);
    const bottom = content.getBoundingClientRect().bottom + viewport.scrollTop + scrollY;
    const below = [paddingBottom, borderBottomWidth, getComputedStyle(element).paddingBottom];
    const height = Math.ceil(below.reduce((all, one) => all + parseFloat(one), bottom));
    if (!content.clientHeight || height === reported) return;
    reported = height;
    post({ source: 'pig-dice', type: 'resize', detail: { height } });
    post(JSON.stringify({ subject: 'lti.frameResize', height }));
    post({ context: 'h5p', action: 'resize', scrollHeight: height });
  };
  // A parent that began to listen late asks again.
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data !== 'height') return;
    reported = 0;
    report();
  });
  const observer = new ResizeObserver(report);
  observer.observe(viewport);
  observer.observe(content);
}
