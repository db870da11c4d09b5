import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { copyFrom } from '../controls/export.js';

/** Laying out much more than this holds up the page. All of the text is copied. */
const MOST_CHARACTERS_SHOWN = 40_000;

/** Copies text. It also shows the text selected, since a frame may refuse to copy. */
export class CopyBox {
  readonly #field = createRef<HTMLTextAreaElement>();
  readonly #host: ReactiveControllerHost;
  #latest?: { of: unknown; worked: boolean };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** `of` identifies what was copied. The box is hidden when `render` is given a different one. */
  copy(text: string, of: unknown): void {
    const field = this.#field.value!;
    field.value = text.slice(0, MOST_CHARACTERS_SHOWN);
    field.oncopy = (event) => {
      event.preventDefault();
      event.clipboardData!.setData('text/plain', text);
    };
    // Copying must happen within the click, which is before the next render.
    field.parentElement!.hidden = false;
    this.#latest = { of, worked: copyFrom(field) };
    this.#host.requestUpdate();
  }

  render(words: { copied: string; copyByHand: string }, of: unknown) {
    const isShown = !!this.#latest && this.#latest.of === of;
    const said = this.#latest?.worked ? words.copied : words.copyByHand;
    return html`<label class="copy-box" .hidden=${live(!isShown)}>
      <span .textContent=${isShown ? said : ''}></span>
      <textarea readonly rows="2" wrap="off" ${ref(this.#field)}></textarea>
    </label>`;
  }
}
