import { LitElement, adoptStyles, supportsAdoptingStyleSheets, type CSSResult } from 'lit';
import type { Attributes } from '../../core/settings/attributes.js';
import { attributeOf, attributesOf, type Table } from '../../core/settings/table.js';
import { dropDoublePresses } from './double-press.js';
import { InkController } from './ink-controller.js';
import { keepOwnKeys } from './own-keys.js';
import { focusOn } from './slotted.js';

/** A constructed stylesheet belongs to one document. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** While a tag has this attribute, its element waits for a framework to give it its properties. */
const DEFERRED = 'defer-hydration';

/** Defines a tag unless it exists, as it does when a page loads two copies of the package. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** A `LitElement` whose settings live in its attributes, as a built-in element's do. */
export abstract class PigElement<Settings> extends LitElement {
  /** @internal Each entry becomes an observed attribute, and a property that reflects to it at once. */
  static settingsTable: Table = {};

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributesOf(this.settingsTable), DEFERRED];
  }

  /** Lit calls this before a tag is defined, for the class and for each class that it extends. */
  protected static override finalize(): void {
    super.finalize();
    // A page's own subclass inherits the accessors, and may override them.
    if (!Object.hasOwn(this, 'settingsTable')) return;
    for (const [name, { toProperty, toAttribute }] of Object.entries(this.settingsTable)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: PigElement<Record<string, never>>) {
          const { inForce } = this;
          const value = toProperty ? toProperty(inForce[name], inForce as never) : inForce[name];
          // A list is copied, so that a page cannot change a setting by changing the list.
          return Array.isArray(value) ? [...value] : value;
        },
        set(this: PigElement<unknown>, value: unknown) {
          const attribute = attributeOf(name);
          // Preact unbinds a prop by assigning `''`. Only a storage key means something when empty.
          const isUnbound = value === '' && name !== 'storageKey' && this.getAttribute(attribute);
          this.settings.set(attribute, isUnbound ? null : value, toAttribute?.(value));
        },
      });
    }
  }

  protected abstract readonly settings: Attributes<Settings>;
  readonly #addedStyles: CSSResult[] = [];

  constructor() {
    super();
    this.attachShadow(LitElement.shadowRootOptions);
    dropDoublePresses(this.shadowRoot!);
    new InkController(this);
  }

  /** What the properties return. An element overrides this where more than its attributes decides. */
  protected get inForce(): Settings {
    return this.settings.values;
  }

  /** The selector of the control that a reader most likely wants next. */
  protected abstract get mainControl(): string;

  /** Moves the keyboard's focus to the main control. If that is not drawn yet, it waits until it is. */
  override focus(options?: FocusOptions): void {
    const focusNow = () => {
      const control = this.shadowRoot!.querySelector<HTMLElement>(this.mainControl);
      if (control) focusOn(control, options);
      else super.focus(options);
    };
    if (this.isUpdatePending) void this.updateComplete.then(focusNow);
    else focusNow();
  }

  /** Lit's own callback is skipped, because it would set the property and so the attribute again. */
  override attributeChangedCallback(name: string, before: string | null): void {
    if (name !== DEFERRED) this.settings.changed(name);
    else if (before !== null && this.isConnected) this.connectedCallback();
  }

  /** Vue unbinds `storageKey` by assigning `''`, then removing an attribute of that name. */
  override removeAttribute(name: string): void {
    const dashed = attributeOf(name);
    const { observedAttributes } = this.constructor as typeof LitElement;
    super.removeAttribute(observedAttributes.includes(dashed) ? dashed : name);
  }

  override connectedCallback(): void {
    if (this.hasAttribute(DEFERRED)) return;
    super.connectedCallback();
    if (supportsAdoptingStyleSheets) this.#adoptStyles();
    this.requestUpdate();
  }

  /** @internal Adds the styles of code that was fetched after the element was defined. */
  addStyles(styles: CSSResult[]): void {
    this.#addedStyles.push(...styles);
    if (supportsAdoptingStyleSheets) this.#adoptStyles();
    else adoptStyles(this.shadowRoot!, styles);
  }

  /** The first update waits a microtask for the settings to come into force, which saves a second render. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return this.hasUpdated
      ? super.scheduleUpdate()
      : Promise.resolve().then(() => super.scheduleUpdate());
  }

  /** Lit adopts styles once, and these must follow the element into another document. */
  protected override createRenderRoot() {
    keepOwnKeys(this.shadowRoot!);
    return supportsAdoptingStyleSheets ? this.shadowRoot! : super.createRenderRoot();
  }

  /** Lit's promise would wait for a first connection, which may never come. */
  protected override async getUpdateComplete(): Promise<boolean> {
    return this.renderRoot ? super.getUpdateComplete() : true;
  }

  /**
   * A property that was set before the element was defined hides its accessor. Lit would set it
   * again at the first update, but a page may read it sooner. Call this last in a constructor.
   */
  protected upgradeProperties(accessors: object): void {
    for (const [name, value] of Object.entries(this)) {
      if (Object.getOwnPropertyDescriptor(accessors, name)?.set) {
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }
  }

  #adoptStyles(): void {
    const { ownerDocument } = this;
    const view = ownerDocument.defaultView;
    if (!view) return;
    const sheets = sheetsByDocument.get(ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
    sheetsByDocument.set(ownerDocument, sheets);
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    this.shadowRoot!.adoptedStyleSheets = [...styles, ...this.#addedStyles].map((style) => {
      if (!sheets.has(style)) {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(style.cssText);
        sheets.set(style, sheet);
      }
      return sheets.get(style)!;
    });
  }
}
