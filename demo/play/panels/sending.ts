import { html, type PropertyDeclarations } from 'lit';
import type { PlayedGame } from '../../../src/stored/site.js';
import { copyFrom } from '../../../src/ui/controls/export.js';
import { LONGEST_NAME, linkEndFor } from '../challenge/link.js';
import { PlayPanel } from './play-panel.js';

/** Copies a challenge's link as it opens, and lets the player sign it. */
export class PlaySending extends PlayPanel {
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    name: { state: true },
    isCopied: { state: true },
  };

  declare game: PlayedGame;
  declare private name?: string;
  declare private isCopied?: boolean;

  protected override firstUpdated(): void {
    queueMicrotask(() => this.#copy());
  }

  protected override render() {
    const { challenge: say } = this.scene.words;
    const link = location.href.replace(/[?#].*/, '') + linkEndFor(this.game, this.name);
    const sign = ({ target }: Event) => {
      this.name = (target as HTMLInputElement).value;
      this.isCopied = false;
    };
    return html`<p
        class="advice"
        role="status"
        .textContent=${this.isCopied ? say.copied : say.notCopied}
      ></p>
      <p .textContent=${say.about}></p>
      <textarea readonly rows="3" dir="ltr" aria-label=${say.link} .value=${link}></textarea>
      <label class="field signature">
        <span .textContent=${say.yourName}></span>
        <input dir="auto" autocomplete="off" maxlength=${LONGEST_NAME} @input=${sign} />
      </label>
      <button class="primary" .textContent=${say.copy} @click=${this.#copy}></button>`;
  }

  #copy(): void {
    this.isCopied = copyFrom(this.querySelector('textarea')!);
    if (this.isCopied) this.querySelector('button')!.focus();
  }
}
