// Builds the site's manual from docs/*.md, with Eleventy, and its search index, with Pagefind.
import { readFileSync, readdirSync } from 'node:fs';
import Eleventy from '@11ty/eleventy';
import { bundle as bundleStyles } from 'lightningcss';
import * as pagefind from 'pagefind';
import { runnerImport } from 'vite';
import { bundle } from '../bundle.js';
import { cssOptions } from '../floor.js';
import { wholeLessons, withNamedRows, withSizes } from './additions.js';
import { layout } from './layout.js';
import { amend } from './markdown.js';

async function pages() {
  const { allSheets } = (await runnerImport('./demo/manual/sheets/sheets.ts')).module;
  const config = (eleventy) => {
    eleventy.setTemplateFormats(['md', 'html', '11ty.js']);
    eleventy.ignores.add('docs/examples/**');
    eleventy.amendLibrary('md', amend);
    eleventy.addGlobalData('layout', 'page.11ty.js');
    eleventy.addGlobalData(
      'permalink',
      () =>
        ({ page }) =>
          `${page.filePathStem}.html`,
    );
    eleventy.addTemplate('_includes/page.11ty.js', { render: layout });
    for (const name of ['CHANGELOG.md', 'CONTRIBUTING.md'])
      eleventy.addTemplate(name.toLowerCase(), readFileSync(name, 'utf8'));
    for (const [name, sheet] of allSheets())
      eleventy.addTemplate(name, sheet, { templateEngineOverride: false });
    // The pages show other programs' templates, which must stay as they are written.
    eleventy.addGlobalData('templateEngineOverride', 'md');
  };
  const built = await new Eleventy('docs', '.', {
    config,
    configPath: false,
    quietMode: true,
  }).toJSON();
  return built.map(({ url, content }) => [url === '/' ? 'index.html' : url.slice(1), content]);
}

async function searchIndex(htmlFiles) {
  const { index } = await pagefind.createIndex({ keepIndexUrl: true });
  try {
    for (const [sourcePath, content] of htmlFiles) await index.addHTMLFile({ sourcePath, content });
    const { files, errors } = await index.getFiles();
    if (errors.length) throw new Error(errors.join('\n'));
    // The manual draws the results itself, so Pagefind's own interfaces are left out.
    return files
      .filter(({ path }) => !/-ui\.|highlight/.test(path))
      .map(({ path, content }) => [`pagefind/${path}`, content]);
  } finally {
    await pagefind.close();
  }
}

/** Of rows with one name, the game's comes first, and then the other elements'. */
const rankOf = ({ url }) => (url.startsWith('pig-dice.') ? 0 : url.startsWith('pig-') ? 1 : 2);

/** Every file of the manual, by its path under docs/ in the site. The dev server has built no files, and gives no `sizeOf`. */
export async function buildManual(sizeOf) {
  const named = (await pages()).map(([file, page]) => ({ file, ...withNamedRows(file, page) }));
  const htmlFiles = new Map(named.map(({ file, content }) => [file, content]));
  const index = await searchIndex(htmlFiles);
  const names = named.flatMap(({ names }) => names).sort((a, b) => rankOf(a) - rankOf(b));
  if (sizeOf) htmlFiles.set('downloads.html', withSizes(htmlFiles.get('downloads.html'), sizeOf));
  const styles = bundleStyles({ filename: 'demo/manual/manual.css', minify: true, ...cssOptions });
  return new Map([
    ...htmlFiles,
    ...wholeLessons(htmlFiles),
    ...index,
    ['names.json', JSON.stringify(names)],
    ...readdirSync('docs/images').map((name) => [
      `images/${name}`,
      readFileSync(`docs/images/${name}`),
    ]),
    ['pig.svg', readFileSync('demo/pig.svg')],
    ['manual.css', styles.code],
    ['manual.js', await bundle('demo/manual/main.ts')],
    ['examples.js', await bundle('demo/manual/live-example.ts')],
  ]);
}
