import { LitElement, type PropertyValues } from 'lit';

/**
 * A part of a page, with state of its own. It renders into light DOM, so it shares the page's
 * styles, and ids and aria references work across panels. `Events` gives the `detail` of each
 * event that the panel sends up to its page.
 */
export abstract class Panel<Events = object> extends LitElement {
  /** The selector of the control that gets the focus when a render removes the focused one. */
  protected readonly focusFallback?: string;

  protected override createRenderRoot() {
    // The page lays out the panel's children as if they were its own.
    this.style.display = 'contents';
    return this;
  }

  protected override update(changed: PropertyValues): void {
    const root = this.getRootNode() as Document | ShadowRoot;
    const focused = root.activeElement;
    super.update(changed);
    if (this.focusFallback && focused && !focused.isConnected)
      root.querySelector<HTMLElement>(this.focusFallback)?.focus({ preventScroll: true });
  }

  protected emit<Type extends keyof Events & string>(type: Type, detail: Events[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
