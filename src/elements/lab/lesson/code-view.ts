import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { qrCode } from '../../../ui/controls/qr-code.js';
import { button } from '../controls.js';
import type { Words } from '../words.js';
import { qrTextsOf } from './code-parts.js';

const PART_MS = 800;

/** Shows a code to the teacher's camera. A long one's parts take turns, until the pupil steps through them by hand. */
export class CodeView implements ReactiveController {
  readonly #host: ReactiveElement;
  #turn = 0;
  #isByHand = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  render({ lesson: { report } }: Words, code: string) {
    const texts = qrTextsOf(code);
    const at = this.#turn % texts.length;
    if (texts.length > 1 && !this.#isByHand) this.#timer ??= setTimeout(this.#next, PART_MS);
    const byHand = () => {
      this.#isByHand = true;
      this.#next();
    };
    return html`<div class="code">
      ${guard([texts[at], report], () => qrCode(texts[at], report.yourCode))}
      ${texts.length > 1 ? html`<div class="actions"><span .textContent=${report.part(at + 1, texts.length)}></span>${button(report.nextPart, byHand, 'quiet')}</div>` : ''}
    </div>`;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  readonly #next = () => {
    this.hostDisconnected();
    this.#turn++;
    this.#host.requestUpdate();
  };
}
