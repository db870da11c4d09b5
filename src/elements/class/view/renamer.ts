import { html, type ReactiveControllerHost } from 'lit';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import { icon } from '../../../ui/controls/buttons.js';

interface Named {
  id: string;
  name: string;
  /** The accessible name of both the pencil and the field. */
  label: string;
  rename(name: string): void;
}

/** A pencil beside a name, which turns it into a field. Enter or leaving keeps the change, and Escape drops it. */
export class Renamer {
  readonly #host: ReactiveControllerHost;
  /** The id of the name that is being edited. */
  #editing?: string;
  readonly #focus: FocusController;

  constructor(host: ReactiveControllerHost, focus: FocusController) {
    this.#host = host;
    this.#focus = focus;
  }

  render(named: Named, shown: unknown) {
    const { id, label } = named;
    if (this.#editing === id) return this.#field(named);
    const edit = () => {
      this.#editing = id;
      this.#focus.moveTo('.renaming');
    };
    return html`${shown}<button
        class="quiet pencil"
        data-of=${id}
        aria-label=${label}
        @click=${edit}
      >
        ${icon('pencil')}
      </button>`;
  }

  #field({ id, name, label, rename }: Named) {
    const finish = (text: string) => {
      // Taking the field away makes it lose the focus, too.
      if (this.#editing !== id) return;
      this.#editing = undefined;
      this.#host.requestUpdate();
      const typed = text.trim().replace(/\s+/g, ' ');
      if (typed && typed !== name) rename(typed);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      finish(event.key === 'Enter' ? (event.target as HTMLInputElement).value : '');
      this.#focus.moveTo(`[data-of="${CSS.escape(id)}"]`);
    };
    return html`<input
      class="renaming"
      dir="auto"
      maxlength="80"
      aria-label=${label}
      .value=${name}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @blur=${({ target }: Event) => finish((target as HTMLInputElement).value)}
      @keydown=${onKey}
    />`;
  }
}
