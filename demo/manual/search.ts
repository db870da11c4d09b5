// The manual's search. Exact names come from the reference tables, and the rest from Pagefind.

/** The part of Pagefind's interface that the manual uses. */
interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(text: string): Promise<{ results: { data(): Promise<Page> }[] }>;
}

interface Page {
  meta: { title: string };
  /** The sections of the page that match. */
  sub_results: { title: string; url: string; excerpt: string; locations: number[] }[];
}

/** One result. Its excerpt is HTML that the build or Pagefind has escaped. */
export interface Hit {
  url: string;
  title: string;
  place: string;
  excerpt: string;
}

const FOLDER = new URL('.', location.href);

let pagefind: Promise<Pagefind> | undefined;
let names: Promise<Hit[]> | undefined;
let failures = 0;

async function loadPagefind(): Promise<Pagefind> {
  // A browser remembers a module that failed, so each try has another address.
  const loaded: Pagefind = await import(
    /* @vite-ignore */ `${FOLDER}pagefind/pagefind.js?${failures}`
  );
  await loaded.options({ baseUrl: FOLDER.pathname, excerptLength: 24 });
  return loaded;
}

const loadNames = async (): Promise<Hit[]> =>
  (await fetch(`${FOLDER}names.json`, { cache: 'no-store' })).json();

/** Makes `computerDelay`, `computer-delay`, `roll()` and `::part(roll)` compare as their plain names. */
const keyOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/^::?(?:part|state)\((.*)\)$/, '$1')
    .replace(/\(.*/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

function hitOn({ meta, sub_results: sections }: Page): Hit {
  const [{ url, title, excerpt }] = [...sections].sort(
    (a, b) => b.locations.length - a.locations.length,
  );
  return { url, title: meta.title, place: title === meta.title ? '' : title, excerpt };
}

/** Gives a function for each result, which fetches it. It fails if there is no network. */
export async function search(text: string): Promise<(() => Promise<Hit>)[]> {
  try {
    const [all, index] = await Promise.all([
      (names ??= loadNames()),
      (pagefind ??= loadPagefind()),
    ]);
    const exact = all.filter(({ title }) => keyOf(title) === keyOf(text));
    const { results } = await index.search(text);
    // Pagefind finds nothing, and says nothing, when it cannot fetch its index.
    if (!results.length && !exact.length) await loadNames();
    return [
      ...exact.map((hit) => async () => hit),
      ...results.map((one) => async () => hitOn(await one.data())),
    ];
  } catch (error) {
    forgetIndex();
    throw error;
  }
}

/** Pagefind keeps its failed fetches, so a failure needs a fresh copy of it. */
export function forgetIndex(): void {
  pagefind = names = undefined;
  failures++;
}
