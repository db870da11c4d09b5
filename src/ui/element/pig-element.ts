import { LitElement, supportsAdoptingStyleSheets, type CSSResult } from 'lit';
import type { Attributes } from '../../core/settings/attributes.js';
import { dropDoublePresses } from './double-press.js';
import { InkController } from './ink-controller.js';
import { keepOwnKeys } from './own-keys.js';

/** A constructed stylesheet belongs to one document. */
const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** Safe to call twice, as when a page loads two copies of the package. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** A `LitElement` whose settings live in its attributes, as a built-in element's do. */
export abstract class PigElement<Settings> extends LitElement {
  protected abstract readonly settings: Attributes<Settings>;

  constructor() {
    super();
    this.attachShadow(LitElement.shadowRootOptions);
    dropDoublePresses(this.shadowRoot!);
    new InkController(this);
  }

  /** Lit would set the property, whose setter has just set this attribute. */
  override attributeChangedCallback(name: string): void {
    this.settings.changed(name);
  }

  /** Vue unbinds `storageKey` by assigning `''`, then removing an attribute of that name. */
  override removeAttribute(name: string): void {
    const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const { observedAttributes } = this.constructor as typeof LitElement;
    super.removeAttribute(observedAttributes.includes(dashed) ? dashed : name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (supportsAdoptingStyleSheets) this.#adoptStyles();
    this.requestUpdate();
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
    this.shadowRoot!.adoptedStyleSheets = styles.map((style) => {
      if (!sheets.has(style)) {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(style.cssText);
        sheets.set(style, sheet);
      }
      return sheets.get(style)!;
    });
  }
}
