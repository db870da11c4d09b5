// The page around each of the manual's Markdown files.
import { readFileSync } from 'node:fs';
import { footer, header } from './frame.js';
import { siteLink } from './markdown.js';

const asText = (markdown) =>
  markdown.replaceAll('`', '').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The sidebar is the list of all pages at the end of docs/index.md, so there is only one such list. */
function sidebarFor(name) {
  const [, list] = readFileSync('docs/index.md', 'utf8').split('\n## All pages\n');
  const groups = list
    .split('\n### ')
    .slice(1)
    .map((group) => {
      const links = [...group.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, text, file]) => {
        const mark = siteLink(file) === name ? ' aria-current="page"' : '';
        return `<li><a href="${siteLink(file)}"${mark}>${asText(text)}</a></li>`;
      });
      return `<p>${group.split('\n')[0]}</p><ul>${links.join('')}</ul>`;
    });
  return `<div class="sidebar">
<button class="open-search" aria-haspopup="dialog" aria-keyshortcuts="/ Control+K">Search the manual <kbd aria-hidden="true">/</kbd></button>
  <details open><summary>All pages</summary><nav aria-label="Pages of the manual">${groups.join('')}</nav></details>
<script>document.currentScript.previousElementSibling.open = matchMedia('(min-width: 56rem)').matches;</script>
</div>`;
}

const SEARCH = `<dialog class="search" aria-label="Search the manual">
  <form role="search"><input type="search" aria-label="Search the manual" placeholder="An attribute, an event or any words" autocomplete="off" /><button type="button" class="close">Close</button></form>
  <p role="status"></p><ul></ul><button class="more" hidden>Show more</button>
</dialog>`;

/** A long page gets a row of links to its sections, after its opening. */
function withSections(content) {
  const links = [...content.matchAll(/<h2 id="(.*?)">(.*?)<\/h2>/g)].map(
    ([, id, text]) => `<a href="#${id}">${text}</a>`,
  );
  const row = `<nav class="sections" aria-label="On this page" data-pagefind-ignore>${links.join('')}</nav>`;
  return links.length > 5 ? content.replace('<h2 ', (tag) => row + tag) : content;
}

export function layout({ content, page }) {
  const name = page.url === '/' ? 'index.html' : page.url.slice(1);
  const title = /<h1.*?>(.*?)<\/h1>/s.exec(content)[1].replace(/<.*?>/g, '');
  const isHandout = /^(plan|key|sheet)-/.test(name);
  const isTranslation = /^sheet-(?!.*-en\.html)/.test(name);
  const examples = content.includes('<live-example>')
    ? '<link rel="stylesheet" href="../placeholder.css" /><script defer src="examples.js"></script>'
    : '';
  const tools = `<p class="handout-tools" data-pagefind-ignore><a href="teachers-pack.html">Teacher's pack</a> <button class="print">Print this page</button></p>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title} · pig-dice</title>
<link rel="icon" href="pig.svg" />
<link rel="stylesheet" href="manual.css" />
<script defer src="manual.js"></script>${examples}
</head>
<body>
<a class="skip" href="#content">Skip to the content</a>
${header('docs/index.html', '../')}
<main class="manual">
${sidebarFor(isHandout ? 'teachers-pack.html' : name)}
<article id="content" class="${isHandout ? 'handout' : name === 'index.html' ? 'index' : ''}"${isTranslation ? '' : ' data-pagefind-body'}>
${isHandout ? tools + content : withSections(content)}
</article>
</main>
${SEARCH}
${footer('', '../')}
</body>
</html>
`;
}
