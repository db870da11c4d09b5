const CONTROL = 'button, a[href], input, [role=button], [tabindex]';

/** The page's own control in a slot's element, which may be a wrapper around it. */
export const controlIn = (slotted: Element) =>
  (slotted.matches(CONTROL) || slotted.shadowRoot
    ? slotted
    : (slotted.querySelector(CONTROL) ?? slotted)) as HTMLElement;

/** Focuses one of our controls, or the page's own where that has taken its place. */
export function focusOn(ours: HTMLElement, options?: FocusOptions): void {
  const slot = ours.closest('slot');
  const [slotted] = slot?.assignedElements({ flatten: true }) ?? [];
  const control = slotted ? controlIn(slotted) : ours;
  control.focus(options);
  // A design system's element may not pass the focus on to its button.
  const root = control.getRootNode() as Document | ShadowRoot;
  if (root.activeElement !== control)
    control.shadowRoot?.querySelector<HTMLElement>(CONTROL)?.focus(options);
}

/** Our control that has the focus, or the slot of the page's own. */
export function focusedIn(root: ShadowRoot): Element | undefined {
  const hasFocus = (slotted: Element) =>
    slotted.contains((slotted.getRootNode() as Document).activeElement);
  const slots = [...root.querySelectorAll('slot')];
  return (
    root.activeElement ??
    slots.find((slot) => slot.assignedElements({ flatten: true }).some(hasFocus))
  );
}

export const hasSlotted = (host: Element, name: string) =>
  [...host.children].some(({ slot }) => slot === name);
