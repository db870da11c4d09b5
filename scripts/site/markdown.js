// What the manual adds to Markdown. Each addition is chosen so that the source still reads well in
// the repository.
import { readFileSync } from 'node:fs';
import highlighter from 'highlight.js';
import anchors from 'markdown-it-anchor';

/** The anchor that GitHub gives a heading, so that one link works in both places. */
export const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .trim()
    .replaceAll(' ', '-');

/** Turns a link between files of the repository into one between pages of the site. */
export const siteLink = (link) =>
  /^\w+:/.test(link)
    ? link
    : link
        .replace(/^\.\.\/(demo\/dist|demo|dist)\//, '../')
        .replace(/^(?:\.\.\/)?([A-Z]+\.md)/, (_, name) => name.toLowerCase())
        .replace(/^docs\//, '')
        .replace(/\.md(?=#|$)/, '.html');

function highlighted(code, name) {
  const language = { vue: 'xml', svelte: 'xml', astro: 'xml', mdx: 'javascript' }[name] ?? name;
  return highlighter.highlight(code, { language: language || 'text' }).value;
}

/** A PNG has its width and height at fixed places. The screenshots are taken at twice their size. */
function sizeOf(path) {
  const bytes = readFileSync(`docs/${path}`);
  return { width: bytes.readUInt32BE(16) / 2, height: bytes.readUInt32BE(20) / 2 };
}

export function amend(markdown) {
  const { rules } = markdown.renderer;
  const plain = (tokens, at, options) => markdown.renderer.renderToken(tokens, at, options);
  const { image } = rules;
  markdown.use(anchors, { slugify: slugOf, tabIndex: false });

  // A block that is marked `html example` runs on the page.
  rules.fence = (tokens, at) => {
    const [language, mark] = tokens[at].info.split(' ');
    const block = `<pre tabindex="0"><code>${highlighted(tokens[at].content, language)}</code></pre>`;
    return mark === 'example'
      ? `<live-example>${block}</live-example>`
      : `<div class="code">${block}</div>`;
  };
  // On a phone, a table of sentences puts each row's last cell on a line of its own.
  rules.table_open = (tokens, at) => {
    const cells = tokens.slice(
      at,
      tokens.findIndex(({ type }, end) => end > at && type === 'table_close'),
    );
    const hasSentences = cells.some(({ content }) => content.length > 60);
    return `<div class="table${hasSentences ? ' of-sentences' : ''}" tabindex="0"><table>`;
  };
  rules.table_close = () => '</table></div>';

  rules.link_open = (tokens, at, options) => {
    const link = tokens[at];
    if (/\.(m?js|css|zip|tgz)$/.test(link.attrGet('href')) || link.attrGet('title') === 'Download')
      link.attrSet('download', '');
    link.attrSet('href', siteLink(link.attrGet('href')));
    return plain(tokens, at, options);
  };
  rules.image = (tokens, at, ...rest) => {
    const attributes = { ...sizeOf(tokens[at].attrGet('src')), loading: 'lazy' };
    for (const [name, value] of Object.entries(attributes)) tokens[at].attrSet(name, String(value));
    return image(tokens, at, ...rest);
  };
}
