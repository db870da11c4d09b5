import type { ReactiveController, ReactiveElement } from 'lit';
import { LANGUAGE_EVENT } from '../../core/language/registry.js';
import { validTag } from '../../core/language/tag.js';

/** Follows the nearest valid `lang`, and updates its host when that changes or a language loads. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #update = () => this.#host.requestUpdate();
  #observer?: MutationObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get tag(): string {
    return languageOf(this.#host);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(this.#update);
    for (let node: Node | undefined = this.#host; node; node = (node as ShadowRoot).host) {
      node = node.getRootNode();
      this.#observer.observe(node, { subtree: true, attributeFilter: ['lang'] });
    }
    addEventListener(LANGUAGE_EVENT, this.#update);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    removeEventListener(LANGUAGE_EVENT, this.#update);
  }
}

/** Finds the nearest valid `lang`, looking out through shadow roots. */
export function languageOf(element: Element): string {
  for (let node: Node | null = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    const tag = validTag((node as Element).getAttribute?.('lang'));
    if (tag) return tag;
  }
  return 'en';
}
