/** The part of Pagefind's interface that the manual uses. */
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  /** Gives `null` if a later search has overtaken this one. */
  debouncedSearch(text: string): Promise<{ results: { data(): Promise<Found> }[] } | null>;
}

interface Found {
  url: string;
  meta: { title: string };
  /** The sections of the page that match. */
  sub_results: { url: string; excerpt: string; locations: number[] }[];
}

const MOST_SHOWN = 8;

async function loadPagefind(): Promise<Pagefind> {
  const folder = new URL('.', location.href);
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${folder}pagefind/pagefind.js`);
  await pagefind.options({ baseUrl: folder.pathname, excerptLength: 14 });
  return pagefind;
}

function itemFor({ meta, sub_results: sections }: Found): HTMLElement {
  const [best] = [...sections].sort((a, b) => b.locations.length - a.locations.length);
  const item = document.createElement('li');
  item.append(
    Object.assign(document.createElement('a'), { href: best.url, textContent: meta.title }),
    // Pagefind has escaped the excerpt, and marked the words that match.
    Object.assign(document.createElement('small'), { innerHTML: best.excerpt }),
  );
  return item;
}

export function setUpSearch(sidebar: HTMLElement): void {
  const field = sidebar.querySelector('input')!;
  const status = sidebar.querySelector('[role=status]')!;
  const list = sidebar.querySelector('.results ul')!;
  let loading: Promise<Pagefind> | undefined;

  function show(message: string, items: HTMLElement[] = []): void {
    sidebar.classList.toggle('searching', !!message);
    status.textContent = message;
    list.replaceChildren(...items);
  }

  async function search(text: string): Promise<void> {
    const pagefind = await (loading ??= loadPagefind());
    const { results } = (await pagefind.debouncedSearch(text)) ?? {};
    if (!results) return;
    const found = await Promise.all(results.slice(0, MOST_SHOWN).map((one) => one.data()));
    if (text !== field.value.trim()) return;
    show(found.length ? `Pages found: ${results.length}` : 'No page has that.', found.map(itemFor));
  }

  field.addEventListener('input', () => {
    const text = field.value.trim();
    if (!text) return show('');
    if (!loading) show('Searching…');
    search(text).catch(() => {
      loading = undefined;
      show('The search could not be loaded. Check your connection.');
    });
  });
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    list.querySelector('a')?.focus();
  });
}
