import { sum } from 'd3-array';
import { LitElement, css, html } from 'lit';
import { validTag } from '../../src/core/language/tag.js';
import { today } from '../../src/core/state/days.js';
import type { Kind } from '../../src/core/state/store.js';
import { browserStore } from '../../src/core/state/web-store.js';
import { MAX_BACKUP_BYTES } from '../../src/stored/backup.js';
import {
  allHoldings,
  removeAllNames,
  holdsNames,
  removeKind,
  type Holding,
} from '../../src/stored/holdings.js';
import { button, buttonStyles } from '../../src/ui/controls/buttons.js';
import { download, fileName } from '../../src/ui/controls/export.js';
import {
  filePickerStyles,
  takeDroppedFiles,
  filePicker,
} from '../../src/ui/controls/file-picker.js';
import { questionStyles } from '../../src/ui/controls/question.js';
import { theme } from '../../src/ui/controls/theme.js';
import { FocusController } from '../../src/ui/element/focus-controller.js';
import { QuestionController } from '../../src/ui/element/question-controller.js';
import { whileConnected } from '../../src/ui/element/while-connected.js';
import { openBackup, wholeBackup } from './backup.js';
import { phrasebook, type Words } from './words.js';

/** Each kind, with the page that shows it. */
const PAGES: Record<Kind, string | undefined> = {
  classes: 'whole-class.html',
  reports: 'summary.html',
  marks: 'bots.html',
  code: 'bots.html',
  games: 'index.html',
  choices: undefined,
};

const layout = css`
  :host {
    max-width: 48em;
    margin-block: 1em 2em;
  }
  .card {
    gap: 1em;
    padding: min(1.5em, 4vw);
  }
  [role='alertdialog'] {
    position: fixed;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2em 1em;
    align-items: center;
    padding: 0.7em 0;
    border-top: 1px solid var(--line);
  }
  h2 {
    font-size: 1.15em;
  }
  a {
    color: inherit;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.875em;
  }

  li :is(p, small) {
    grid-column: 1 / -1;
  }
  li button {
    grid-area: 1 / 2;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  [role='status']:not(:empty) {
    padding: 0.6em 0.9em;
    border-radius: 0.75em;
    background: var(--tint);
    font-weight: 700;
  }
`;

/** Lists what this browser holds, removes it, and saves and opens a backup of all of it. */
export class YourData extends LitElement {
  static override styles = [theme, buttonStyles, filePickerStyles, questionStyles, layout];

  static override properties = { lang: {}, message: { state: true } };

  /** Says what the last action did. */
  declare private message?: string;

  readonly #questions = new QuestionController(this, new FocusController(this, () => 'input'));

  constructor() {
    super();
    whileConnected(this, () => browserStore.subscribe(() => this.requestUpdate()));
    whileConnected(this, () => takeDroppedFiles(([file]) => void this.#open(file)));
  }

  get #words(): Words {
    return phrasebook.wordsFor(validTag(this.lang) ?? 'en');
  }

  protected override render() {
    const words = this.#words;
    const holdings = allHoldings();
    const kinds = Object.keys(PAGES) as Kind[];
    const row = (kind: Kind) =>
      this.#row(
        kind,
        holdings.filter(({ format }) => format.kind === kind),
      );
    const removeNames = () =>
      this.#askToRemove(words.askRemoveNames, removeAllNames, words.removedNames);
    return html`<div class="card" lang=${words.tag} dir=${words.rtl ? 'rtl' : 'ltr'}>
      <p .textContent=${words.lead}></p>
      <div class="row">
        ${button({ label: words.save, look: 'primary', enabled: holdings.length > 0, act: () => this.#save() })}
        ${filePicker(words.open, ([file]) => void this.#open(file), false)}
        ${button({ label: words.removeNames, enabled: holdings.some(holdsNames), act: removeNames })}
      </div>
      <p role="status" .textContent=${this.message ?? ''}></p>
      <ul>
        ${kinds.map(row)}
      </ul>
      ${this.#questions.render(words)}
    </div>`;
  }

  #row(kind: Kind, holdings: Holding[]) {
    const words = this.#words;
    const title = words.kinds[kind];
    const kilobytes = Math.ceil(sum(holdings, ({ key, text }) => key.length + text.length) / 1000);
    const facts = [words.size(kilobytes), holdings.some(holdsNames) && words.hasNames];
    const remove = () =>
      this.#askToRemove(words.askRemove(title), () => removeKind(kind), words.removed(title));
    return html`<li>
      <h2>${PAGES[kind] ? html`<a href=${PAGES[kind]} .textContent=${title}></a>` : title}</h2>
      <p .textContent=${words.about[kind]}></p>
      <small
        .textContent=${holdings.length ? facts.filter(Boolean).join(' · ') : words.nothing}
      ></small>
      ${
        holdings.length
          ? html`<button
              aria-label=${`${words.remove}: ${title}`}
              .textContent=${words.remove}
              @click=${remove}
            ></button>`
          : ''
      }
    </li>`;
  }

  #askToRemove(question: string, remove: () => void, message: string): void {
    const onYes = () => {
      remove();
      this.message = message;
    };
    this.#questions.ask({ text: () => question, onYes, asker: '.primary' });
  }

  #save(): void {
    const name = fileName(`pig backup ${today()}`, 'json');
    download(name, 'application/json', wholeBackup());
    this.message = this.#words.saved(name);
  }

  async #open(file: File): Promise<void> {
    const words = this.#words;
    const text = file.size > MAX_BACKUP_BYTES ? '' : await file.text().catch(() => '');
    const opened = openBackup(text);
    if (typeof opened === 'string') {
      this.message = words[opened];
      return;
    }
    const listOf = (kinds: Set<Kind>) => words.list([...kinds].map((kind) => words.kinds[kind]));
    const { added, kept, needsClassPage } = opened;
    const sentences = [
      added.size && words.added(listOf(added)),
      kept.size && words.kept(listOf(kept)),
      needsClassPage && words.needsClassPage,
    ];
    this.message = sentences.filter(Boolean).join(' ') || words.nothingNew;
  }
}
