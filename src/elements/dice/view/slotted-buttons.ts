import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { controlIn } from '../../../ui/element/slotted.js';
import { button, type Button } from '../../../ui/controls/buttons.js';

const NAMES = ['roll', 'hold', 'new-game'];

/** A button that a page may replace with its own. Its first `part` is its slot's name. */
type Replaceable = Button & { part: string };

/** Gives a page's own buttons all that ours have: their action, their state and what is said with them. */
export class SlottedButtons implements ReactiveController {
  readonly #host: ReactiveElement;
  /** The buttons of the latest render, by slot. */
  readonly #shown = new Map<string, Replaceable>();

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.shadowRoot!.addEventListener('click', (click) => this.#onClick(click as MouseEvent));
  }

  render(ours: Replaceable) {
    const { description, repeats } = ours;
    const [part] = ours.part.split(' ');
    this.#shown.set(part, ours);
    // A description cannot reach the button inside a custom element, but the name of a group around it is spoken.
    const isGroup =
      !!description && this.#childrenFor(part).some(({ localName }) => localName.includes('-'));
    return html`<slot
      name=${part}
      class="place"
      role=${isGroup ? 'group' : nothing}
      aria-label=${isGroup ? description : nothing}
      ?data-repeats=${repeats}
      >${button(ours)}</slot
    >`;
  }

  hostUpdate(): void {
    this.#shown.clear();
  }

  hostUpdated(): void {
    if (!this.#host.firstElementChild) return;
    for (const name of NAMES) {
      const ours = this.#shown.get(name);
      const slot = this.#host.renderRoot.querySelector<HTMLSlotElement>(`slot[name=${name}]`);
      const slotted = slot?.assignedElements().length
        ? slot.assignedElements({ flatten: true })
        : this.#childrenFor(name);
      for (const control of slotted.map(controlIn)) {
        // A form presses its first submit button when Enter is typed in any of its fields.
        if (control.localName === 'button') control.setAttribute('type', 'button');
        control.setAttribute('aria-disabled', String(!ours || ours.enabled === false));
        if (ours?.description) control.setAttribute('aria-description', ours.description);
      }
    }
  }

  #childrenFor(name: string): Element[] {
    return [...this.#host.children].filter(({ slot }) => slot === name);
  }

  #onClick(click: MouseEvent): void {
    const root = this.#host.shadowRoot;
    if ((click.target as Node).getRootNode() === root) return;
    const slot = (click.composedPath() as HTMLSlotElement[]).find(
      (node) => node.localName === 'slot' && node.getRootNode() === root,
    );
    const ours = slot && this.#shown.get(slot.name);
    if (!ours) return;
    // Like ours, it submits no form that the game is in.
    click.preventDefault();
    if (ours.enabled !== false) ours.act(click);
  }
}
