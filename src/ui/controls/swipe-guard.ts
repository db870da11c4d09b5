/** A finger that has moved this many pixels sideways is sliding, and not scrolling. */
const SLIDE_PX = 6;

const guarded = new WeakSet<Element>();

/**
 * A browser sets a slider as soon as a finger lands on it, even if the finger goes on to scroll the
 * page. This holds the slider's events back until the finger slides or lifts. Use it with `ref`.
 */
export function guardAgainstSwipes(element?: Element): void {
  if (!element || guarded.has(element)) return;
  guarded.add(element);
  const slider = element as HTMLInputElement;
  let touch: { x: number; value: string } | undefined;
  const release = () => {
    const wasMoved = touch && touch.value !== slider.value;
    touch = undefined;
    if (wasMoved) slider.dispatchEvent(new Event('input', { bubbles: true }));
  };
  slider.addEventListener('pointerdown', ({ pointerType, clientX }) => {
    touch = pointerType === 'touch' ? { x: clientX, value: slider.value } : undefined;
  });
  slider.addEventListener('input', (event) => touch && event.stopImmediatePropagation(), true);
  slider.addEventListener('pointermove', ({ clientX }) => {
    if (touch && Math.abs(clientX - touch.x) > SLIDE_PX) release();
  });
  slider.addEventListener('pointerup', release);
  slider.addEventListener('pointercancel', () => {
    if (touch) slider.value = touch.value;
    touch = undefined;
  });
}
