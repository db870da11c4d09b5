import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a folder under a sub-path on loopback. `add` puts a made-up file beside the real ones. */
export async function serve(folder) {
  const added = new Map();
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    const name = new URL(url, 'http://x').pathname.replace('/sub/path/', '');
    const { body = await readFile(join(folder, name)).catch(() => null), headers } =
      added.get(name) ?? {};
    response.writeHead(body === null ? 404 : 200, {
      'content-type': TYPES[extname(name)] ?? 'text/plain',
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = (name) => `http://127.0.0.1:${server.address().port}/sub/path/${name}`;
  return {
    url,
    requests,
    add(body, { name = `page-${added.size}.html`, headers } = {}) {
      added.set(name, { body, headers });
      return url(name);
    },
  };
}

/** An address that answers only after `release` has done some work, which begins once it has been asked. */
export async function heldRequest() {
  const server = createServer();
  const asked = once(server, 'request');
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  async function release(work) {
    const [, response] = await asked;
    await work();
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
  }
  return { url: `http://127.0.0.1:${server.address().port}/`, release };
}
