import { html } from 'lit';
import { Panel } from '../../src/pages/panel.js';
import { whileConnected } from '../../src/ui/element/while-connected.js';
import type { FormEvents } from './form-panel.js';
import { myDesigns } from './my-designs.js';
import { BuilderState, type Draft } from './state.js';

/** The whole builder. It passes the draft down to its three steps, and makes the changes that they ask for. */
export class EmbedBuilder extends Panel {
  static override properties = { draft: { state: true } };

  declare private draft: Draft;

  readonly #state = new BuilderState();

  constructor() {
    super();
    const state = this.#state;
    this.#changeOn('field-change', ({ name, text }) => state.set(name, text));
    this.#changeOn('list-change', (list) => state.setList(list));
    this.addEventListener('design-taken', () => {
      state.keep();
      state.writeAddress();
      this.draft = state.read();
    });
    this.#changeOn('design-open', (values) => state.open(values));
    this.#changeOn('design-copy', () => state.copy());
    this.#changeOn('design-remove', () => state.remove());
    this.#changeOn('start-from', (values) => state.startFrom(values));
    this.#changeOn('fields-reset', (names) => state.reset(names));
    whileConnected(this, () =>
      myDesigns.subscribe(() => {
        if (!state.catchUp()) return;
        state.writeAddress();
        this.draft = state.read();
      }),
    );
    whileConnected(this, () => {
      this.#openAddress();
      addEventListener('hashchange', this.#openAddress);
      return () => removeEventListener('hashchange', this.#openAddress);
    });
  }

  protected override render() {
    return html`<form
      class="builder"
      novalidate
      autocomplete="off"
      @submit=${(event: Event) => event.preventDefault()}
    >
      <designs-panel .draft=${this.draft}></designs-panel>
      <choice-panel .draft=${this.draft}></choice-panel>
      <section class="adjust">
        <h2>2. Adjust it</h2>
        <settings-panel .draft=${this.draft}></settings-panel>
        <preview-panel .draft=${this.draft}></preview-panel>
      </section>
      <outputs-panel .draft=${this.draft}></outputs-panel>
    </form>`;
  }

  /** Answers one of the panels' events: makes the change, shows it, and writes it to the address. */
  #changeOn<Type extends keyof FormEvents>(
    type: Type,
    change: (detail: FormEvents[Type]) => void,
  ): void {
    this.addEventListener(type, (event) => {
      change((event as CustomEvent<FormEvents[Type]>).detail);
      this.draft = this.#state.read();
      this.#state.writeAddress();
    });
  }

  readonly #openAddress = () => {
    this.#state.readAddress();
    this.draft = this.#state.read();
  };
}
