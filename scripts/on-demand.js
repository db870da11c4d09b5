import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { startBuilder } from './builder.js';

const TYPES = {
  '.css': 'text/css',
  '.map': 'application/json',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.zip': 'application/zip',
};

/** The folders that published files are made from. The bot page holds its page of the manual. */
const SOURCES = ['src', 'docs'];

/**
 * A Vite plugin that builds a published file when a browser asks the dev server for it. The site's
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
        const name = request.url.split('?')[0].slice(1);
        const type = TYPES[extname(name)];
        // Addresses that start with @ are Vite's own, such as those of the libraries.
        if (!type || name.startsWith('@') || existsSync(join(config.root, name))) return next();
        builder ??= startBuilder();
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
