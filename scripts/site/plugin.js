import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ONE_FILE_PAGES, framedCopy, withFrame } from './frame.js';
import { TARBALL, packTarball } from './tarball.js';

/**
 * A Vite plugin that gives every page the site's header and footer, and adds the manual to a build.
 * The dev server gets the manual and the one-file pages from scripts/builder-process.js.
 */
export const oneSite = () => ({
  name: 'one-site',
  transformIndexHtml: {
    order: 'post',
    handler: (page, { path }) => withFrame(page, path.slice(1)),
  },
  async writeBundle({ dir }) {
    for (const name of Object.keys(ONE_FILE_PAGES))
      writeFileSync(join(dir, name), await framedCopy(name, readFileSync(join(dir, name), 'utf8')));
    writeFileSync(join(dir, TARBALL), packTarball({ isBuilt: true }));
    const { buildManual } = await import('./manual.js');
    for (const [name, content] of await buildManual((file) => statSync(join(dir, file)).size)) {
      const path = join(dir, 'docs', name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  },
});
