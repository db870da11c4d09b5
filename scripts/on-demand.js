import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { startBuilder } from './builder.js';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.map': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.tgz': 'application/gzip',
  '.zip': 'application/zip',
};

/** The folders that the published files and the manual are made from. */
const SOURCES = ['src', 'docs', 'demo/manual'];

/**
 * A Vite plugin that builds a published file or the manual when a browser asks the dev server for it. The site's
 * own pages run from source, so the server starts without waiting for any build.
 */
export function buildOnDemand() {
  let builder;
  return {
    name: 'build-on-demand',
    apply: 'serve',
    configureServer({ config, middlewares, watcher }) {
      watcher.add(SOURCES.map((folder) => resolve(folder))).on('all', (event) => {
        if (event === 'change' || event === 'unlink') builder?.forget();
      });

      async function answer(request, response, next) {
        const [path] = request.url.split('?');
        if (path === '/docs') return response.writeHead(302, { location: 'docs/' }).end();
        const name = path === '/docs/' ? 'docs/index.html' : path.slice(1);
        const type =
          TYPES[extname(name)] ?? (name.startsWith('docs/') && 'application/octet-stream');
        // Addresses that start with @ are Vite's own, such as those of the libraries.
        if (!type || name.startsWith('@') || existsSync(join(config.root, name))) return next();
        builder ??= startBuilder({ isForSite: true });
        const content = await builder.make(name);
        if (content === undefined) return next();
        response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(content);
      }

      // This must come before Vite's handlers, which would answer locales/es.js with the site's es.ts.
      middlewares.use((request, response, next) => answer(request, response, next).catch(next));
    },
    closeBundle: () => builder?.stop(),
  };
}
