import { forgetIndex, search, type Hit } from './search.js';

const AT_A_TIME = 10;
const TYPING_PAUSE_MS = 150;

const made = (tag: string, properties: object) =>
  Object.assign(document.createElement(tag), properties);

function itemFor({ url, title, place, excerpt }: Hit): HTMLElement {
  const link = made('a', { href: url });
  link.append(
    made('b', { textContent: title }),
    ' ',
    made('small', { textContent: place }),
    made('span', { innerHTML: excerpt }),
  );
  const item = made('li', {});
  item.append(link);
  return item;
}

export function setUpSearch(opener: HTMLElement, dialog: HTMLDialogElement): void {
  const field = dialog.querySelector('input')!;
  const status = dialog.querySelector('[role=status]')!;
  const list = dialog.querySelector('ul')!;
  const more = dialog.querySelector<HTMLElement>('.more')!;
  let results: (() => Promise<Hit>)[] = [];
  let pause: ReturnType<typeof setTimeout>;
  /** The search on show, or under way. */
  let searching = Promise.resolve();

  function show(message: string, hits: Hit[] = []): void {
    status.textContent = message;
    list.replaceChildren(...hits.map(itemFor));
    more.hidden = !hits.length || hits.length >= results.length;
  }

  async function find(count = AT_A_TIME): Promise<void> {
    const text = field.value.trim();
    if (!text) return show('');
    try {
      const found = await search(text);
      const hits = await Promise.all(found.slice(0, count).map((one) => one()));
      if (text !== field.value.trim()) return;
      results = found;
      show(hits.length ? `Results: ${found.length}` : 'No page has that.', hits);
    } catch {
      forgetIndex();
      show('Search needs a network. Press Enter to try again.');
    }
  }

  function open(): void {
    if (!dialog.open) dialog.showModal();
    field.select();
  }

  opener.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const isTyping = (event.composedPath()[0] as Element).matches('input, textarea, select');
    const isShortcut =
      event.ctrlKey || event.metaKey
        ? event.key.toLowerCase() === 'k'
        : event.key === '/' && !isTyping;
    if (!isShortcut) return;
    event.preventDefault();
    open();
  });
  field.addEventListener('input', () => {
    clearTimeout(pause);
    pause = setTimeout(() => (searching = find()), TYPING_PAUSE_MS);
  });
  field.form!.addEventListener('submit', async (event) => {
    event.preventDefault();
    clearTimeout(pause);
    await (searching = searching.then(() => find()));
    list.querySelector('a')?.click();
  });
  more.addEventListener('click', async () => {
    const shown = list.children.length;
    await find(shown + AT_A_TIME);
    list.querySelectorAll('a')[shown]?.focus();
  });
  dialog.addEventListener('keydown', (event) => {
    // A search field would take Escape for itself, to empty it.
    if (event.key === 'Escape') return dialog.close();
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const stops = [field, ...list.querySelectorAll('a'), more];
    stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
  });
  // A result on this very page loads nothing, so it must close the dialog itself.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, .close')) dialog.close();
  });
}
