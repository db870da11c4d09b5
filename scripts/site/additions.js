// What the build adds to the manual's finished pages.
import { slugOf } from './markdown.js';

const textOf = (html) => html.replace(/<.*?>/gs, '').trim();
const unescaped = (text) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** A heading, or a table's row that begins with a name in code. */
const LANDMARK = /<h([12]) id="(.*?)">(.*?)<\/h\1>|<tr>(\s*<td><code>(.*?)<\/code>.*?)<\/tr>/gs;

/** Gives each row that documents a name an id, and lists those rows for the search. */
export function withNamedRows(file, page) {
  const names = [];
  const headings = [];
  const content = page.replace(LANDMARK, (whole, level, id, heading, cells, name) => {
    if (level) {
      headings[level] = { id, text: unescaped(textOf(heading)) };
      return whole;
    }
    const [, title, section = title] = headings;
    const anchor = `${section.id}-${slugOf(name.replace(/\(.*/, ''))}`;
    if (names.some(({ url }) => url.endsWith(`#${anchor}`))) return whole;
    names.push({
      url: `${file}#${anchor}`,
      title: unescaped(name),
      place: `${title.text} · ${section.text}`,
      excerpt: textOf(cells.split('<td>').at(-1)),
    });
    return `<tr id="${anchor}">${cells}</tr>`;
  });
  return { content, names };
}

const inUnits = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** Puts its size after each link to a file. */
export const withSizes = (page, sizeOf) =>
  page.replace(
    /<a href="\.\.\/([^"]+)"[^>]* download.*?<\/a>/g,
    (link, file) => `${link} <small class="size">${inUnits(sizeOf(file))}</small>`,
  );

const ARTICLE = /(?<=<article[^>]*>)[^]*(?=<\/article>)/;
const TOOLS = /<p class="handout-tools".*?<\/p>/s;

/** One page for each lesson, which prints its plan, sheet and key. */
export function wholeLessons(pages) {
  return [...pages.keys()].flatMap((file) => {
    const [, lesson] = /^plan-(\w+)/.exec(file) ?? [];
    if (!lesson) return [];
    const rest = [`sheet-${lesson}-en.html`, `key-${lesson}.html`].map(
      (one) =>
        `<div class="handout handout-page">${ARTICLE.exec(pages.get(one))[0].replace(TOOLS, '')}</div>`,
    );
    const page = pages.get(file).replace(ARTICLE, (plan) => plan + rest.join(''));
    return [[`pack-${lesson}.html`, page.replace('Print this page', 'Print all three')]];
  });
}
