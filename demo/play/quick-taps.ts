/** A press that follows another this soon, and this close, is part of one quick run. */
const RUN = { milliseconds: 500, pixels: 40 };

/**
 * Drops the rest of a quick run of presses once what is under the finger has changed, so that a
 * double click on one button never presses another. It returns the function that reports such a change.
 */
export function guardQuickTaps(): () => void {
  let last: MouseEvent | undefined;
  let hasChanged = false;
  const onClick = (click: MouseEvent) => {
    // A key's click has no `detail`, and ends a run.
    if (!click.detail) {
      last = undefined;
      return;
    }
    hasChanged &&=
      !!last &&
      click.timeStamp - last.timeStamp < RUN.milliseconds &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < RUN.pixels;
    last = click;
    if (!hasChanged) return;
    click.stopPropagation();
    click.preventDefault();
  };
  addEventListener('click', onClick, true);
  return () => (hasChanged = true);
}
