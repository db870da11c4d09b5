import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { copyFrom } from '../controls/export.js';
import { viewState } from './view-state.js';

/** Laying out much more than this holds up the page. All of the text is copied. */
const MOST_CHARACTERS_SHOWN = 40_000;

/** Copies text, and shows it selected for where a frame refuses that. */
export class CopyBox {
  readonly #field = createRef<HTMLTextAreaElement>();
  readonly #state: { copy?: { of: unknown; worked: boolean } };

  constructor(host: ReactiveControllerHost) {
    this.#state = viewState(host, {});
  }

  /** `of` stands for what was copied. The box goes once that has changed. */
  copy(text: string, of: unknown): void {
    const field = this.#field.value!;
    field.value = text.slice(0, MOST_CHARACTERS_SHOWN);
    field.oncopy = (event) => {
      event.preventDefault();
      event.clipboardData!.setData('text/plain', text);
    };
    // Copying must happen within the click, which is before the next render.
    field.parentElement!.hidden = false;
    this.#state.copy = { of, worked: copyFrom(field) };
  }

  render(words: { copied: string; copyByHand: string }, of: unknown) {
    const isShown = !!this.#state.copy && this.#state.copy.of === of;
    const said = this.#state.copy?.worked ? words.copied : words.copyByHand;
    return html`<label class="copy-box" .hidden=${live(!isShown)}>
      <span .textContent=${isShown ? said : ''}></span>
      <textarea readonly rows="2" wrap="off" ${ref(this.#field)}></textarea>
    </label>`;
  }
}
