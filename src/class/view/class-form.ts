import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_SEATS } from '../../engine/rules.js';
import { classListView } from '../../paste/class-list-view.js';
import {
  MAX_LIST_LENGTH,
  entriesIn,
  isTable,
  readClassList,
  type ClassList,
} from '../../paste/class-list.js';
import { shownNames } from '../../settings/names.js';
import { seatOf } from '../../settings/players.js';
import { whole } from '../../settings/readers.js';
import { button } from '../../ui/buttons.js';
import { pig } from '../../ui/pig.js';
import type { Words } from '../words.js';

/** Asks who is playing, and shows who it read before they are used. */
export class ClassForm {
  readonly #host: ReactiveControllerHost;
  #text = '';
  #list?: ClassList;
  #wasTried = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  type(text: string): void {
    this.#text = text;
    this.#list = text.length <= MAX_LIST_LENGTH ? readClassList(text) : undefined;
    this.#wasTried = false;
    this.#host.requestUpdate();
  }

  render(words: Words, start: (entries: string[]) => void, cancel?: () => void) {
    const entries = this.#entries;
    const list = this.#list;
    const isEmpty = entries?.length === 0;
    const problem = entries ? isEmpty && this.#wasTried && words.nobody : words.tooMany(MAX_SEATS);
    const names = shownNames(
      (entries ?? []).map((entry) => seatOf(entry, () => {})),
      words,
    );
    const onStart = () => {
      this.#wasTried = true;
      this.#host.requestUpdate();
      if (entries?.length) start(entries);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || this.#count === undefined) return;
      event.preventDefault();
      onStart();
    };
    const mark = (marked: ClassList) => {
      this.#list = marked;
      this.#host.requestUpdate();
    };
    return html`<div class="form">
      <h2>
        <span class="mascot">${pig('pleased')}</span><span .textContent=${words.whoPlays}></span>
      </h2>
      <label>
        <span .textContent=${words.pasteList}></span>
        <textarea
          rows="4"
          dir="auto"
          spellcheck="false"
          aria-invalid=${!!problem}
          .value=${live(this.#text)}
          @input=${({ target }: Event) => this.type((target as HTMLTextAreaElement).value)}
          @keydown=${onKey}
        ></textarea>
      </label>
      <p
        part="status"
        aria-live="polite"
        class=${problem ? 'problem' : ''}
        .textContent=${problem || (isEmpty ? words.addComputer : `${words.read(names.length)} ${names.join(' · ')}`)}
      ></p>
      <div class="row">
        ${button({ part: 'start', label: words.start, look: 'big primary', act: onStart })}
        ${cancel ? button({ label: words.cancel, look: 'big', act: cancel }) : ''}
      </div>
      ${list && isTable(this.#text) ? classListView(list, words.pasted, mark) : ''}
    </div>`;
  }

  /** For "28" or "28 pupils". */
  get #count(): number | undefined {
    const [, digits] = /^(\p{Nd}+) *\p{L}*$/iu.exec(this.#text.trim()) ?? [];
    return digits ? whole(0, Infinity).read(digits) : undefined;
  }

  /** `undefined` if there are too many. */
  get #entries(): string[] | undefined {
    const count = this.#count;
    if (!this.#text) return [];
    if (!this.#list || (count ?? 0) > MAX_SEATS) return undefined;
    if (count !== undefined)
      return Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
    const entries = entriesIn(this.#list);
    return entries.length > MAX_SEATS ? undefined : entries;
  }
}
