import { type ReactiveController, type ReactiveElement } from 'lit';
import { dialog } from '../controls/question.js';
import type { FocusController } from './focus-controller.js';
import { focusedIn } from './slotted.js';

/** An action that cannot be taken back, and so waits for a yes. */
export interface Question {
  text(): string;
  onYes(): void;
  /** Called for the No button, and not for Escape, which only withdraws the question. */
  onNo?(): void;
  /** The selector of the control that asked. It gets the focus back if the answer is no. */
  asker: string;
  /** Whether there is still any point in asking. */
  stands?(): boolean;
  /** Called if `stands` turns false before there is an answer. */
  onLapse?(): void;
}

/** Asks one question at a time. Escape answers no, wherever the focus has gone. */
export class QuestionController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #focus: FocusController;
  #question?: Question;
  #listening?: AbortController;

  constructor(host: ReactiveElement, focus: FocusController) {
    this.#host = host;
    this.#focus = focus;
    host.addController(this);
  }

  get isOpen(): boolean {
    return !!this.#question;
  }

  ask(question: Question): void {
    this.close();
    this.#question = question;
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    this.#host.ownerDocument.addEventListener('keydown', (event) => this.#onKey(event), options);
    this.#focus.moveTo('[part~=no]');
  }

  close(): void {
    this.#question = undefined;
    this.#listening?.abort();
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const question = this.#question;
    if (question?.stands?.() !== false) return;
    this.close();
    if (question.onLapse) queueMicrotask(question.onLapse);
  }

  hostDisconnected(): void {
    this.close();
  }

  render(words: { yes: string; no: string }) {
    const text = this.#question?.text();
    if (!text) return '';
    return dialog(text, words, (yes) => this.#answer(yes));
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing) return;
    if (!focusedIn(this.#host.shadowRoot!)) return this.close();
    // A modal dialog around the element would close too.
    event.preventDefault();
    event.stopPropagation();
    this.#answer();
  }

  #answer(yes?: boolean): void {
    const question = this.#question;
    if (!question) return;
    this.close();
    this.#focus.moveTo(question.asker);
    if (yes) question.onYes();
    else if (yes === false) question.onNo?.();
  }
}
