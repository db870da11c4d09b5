/** A second key press or tap within this many milliseconds belongs with the first. */
const DOUBLE_PRESS_MS = 400;

const isTouch = (press: UIEvent) => (press as PointerEvent).pointerType === 'touch';

/** Whether a press goes on from the one before. A mouse counts its own clicks. Keys and some touch screens do not. */
export function isRepeat(press: UIEvent, previous?: UIEvent, within = DOUBLE_PRESS_MS): boolean {
  const isTimed = press.isTrusted && (!press.detail || isTouch(press));
  const isQuick = !!previous && press.timeStamp - previous.timeStamp < within;
  return press.detail > 1 || (isTimed && isQuick);
}

interface Press {
  click: MouseEvent;
  control: Element;
  /** Lit reuses a node for the next item of a list, so a control is identified by its name too. */
  name?: string | null;
}

/**
 * One press is one action. The second half of a double click or tap does not reach whatever has
 * taken the control's place, nor the control itself, unless that has `data-repeats`.
 */
export function dropDoublePresses(root: ShadowRoot): void {
  let first: Press | undefined;
  const onClick = (event: Event) => {
    const click = event as MouseEvent;
    const press = pressOf(click, root);
    if (press && first && click.detail && isStray(press, first)) {
      first.click = click;
      click.preventDefault();
      click.stopPropagation();
    } else {
      first = press;
    }
  };
  root.addEventListener('click', onClick, { capture: true });
}

function pressOf(click: MouseEvent, root: ShadowRoot): Press | undefined {
  const control = (click.composedPath() as Element[]).find(
    (node) => node.getRootNode?.() === root && node.matches?.('button, summary, label, .place'),
  );
  const name =
    control?.getAttribute('aria-label') ?? control?.querySelector('bdi, span')?.textContent;
  return control && { click, control, name };
}

function isStray({ click, control, name }: Press, first: Press): boolean {
  if (!isRepeat(click, first.click)) return false;
  // A label passes its click on to its field, which is no second press.
  if (control === first.control && name === first.name)
    return !control.matches('[data-repeats], label');
  // A quick finger may really have gone on to the next control.
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const { clientX, clientY } = first.click;
  return (
    !isTouch(click) || (clientX >= left && clientX <= right && clientY >= top && clientY <= bottom)
  );
}
