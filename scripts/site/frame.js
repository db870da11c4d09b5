// The header and footer that every page of the site has. demo/frame.css has their styles.
import { readFileSync } from 'node:fs';
import { bundle } from '../bundle.js';

const read = (path) => readFileSync(path, 'utf8');
const { version } = JSON.parse(read('package.json'));

/** Each link is its page, the key of its phrase in demo/words.ts, and that phrase in English. */
const NAVIGATION = [
  ['index.html', 'play', 'Play'],
  ['whole-class.html', 'class', 'Class'],
  ['classroom.html', 'lab', 'Lab'],
  ['bots.html', 'bots', 'Bots'],
  ['builder.html', 'embed', 'Embed'],
  ['docs/index.html', 'manual', 'Manual'],
];

const FOOTER = [
  ['article.html', 'articleTitle', 'When should you stop?'],
  ['docs/teachers-pack.html', 'pack', 'Teacher’s pack'],
  ['summary.html', 'summaryTitle', 'Class summary'],
  ['docs/downloads.html', 'downloads', 'Downloads'],
  ['your-data.html', 'yourData', 'Your data'],
];

/** `root` leads from the page to the top of the site, and `current` is the page to mark. */
const links = (entries, root, current) =>
  entries
    .map(([page, key, text]) => {
      const mark = page === current ? ' aria-current="page"' : '';
      return `<a href="${root}${page}" data-words="${key}"${mark}>${text}</a>`;
    })
    .join('\n');

export const header = (current, root = '') => `<header class="site-header" id="site">
  <a class="brand" href="${root}index.html" aria-label="pig-dice">${read('demo/pig.svg').replace('<svg', '<svg aria-hidden="true"')} <span>pig-dice</span></a>
<nav aria-label="Site">${links(NAVIGATION, root, current)}</nav>
</header>`;

export const footer = (current, root = '') => `<footer class="site-footer">
<p class="links">${links(FOOTER, root, current)}</p>
<p><bdi>pig-dice ${version} · MIT</bdi> · <span data-words="noTracking">No account, and no tracking</span></p>
</footer>`;

/** Puts the header and the footer around a page's `<main>`. */
export const withFrame = (page, current) =>
  page
    .replace(/<main\b/, (tag) => header(current) + tag)
    .replace('</main>', (tag) => tag + footer(current));

/** The published pages that are also pages of the site, each with the link that it marks. */
export const ONE_FILE_PAGES = {
  'bots.html': 'bots.html',
  'bots-python.html': 'bots.html',
  'summary.html': 'summary.html',
};

// A saved or embedded copy has no site around it, so the links would lead nowhere.
const ONLY_ON_THE_SITE = `<script>
if (parent === window && location.protocol !== 'file:') document.documentElement.classList.add('site');
else document.querySelectorAll('.site-header, .site-footer').forEach(function (one) { one.remove(); });
</script>`;

/** The site's copy of a page that is one file. It gains the frame, and is still one file. */
export async function framedCopy(name, page) {
  const words = `<script>${await bundle('demo/frame-words.ts')}</script>`;
  return withFrame(page, ONE_FILE_PAGES[name])
    .replace('</head>', (tag) => `<style>${read('demo/frame.css')}</style>${tag}`)
    .replace('</footer>', (tag) => tag + ONLY_ON_THE_SITE + words);
}
