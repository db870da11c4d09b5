import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

const config = (url, socket) => `<?php
define('DB_NAME', 'blog');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/errors.log');
if (PHP_SAPI === 'cli') define('WP_INSTALLING', true);
if (is_file(__DIR__ . '/language')) $locale = file_get_contents(__DIR__ . '/language');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require ABSPATH . 'wp-settings.php';
`;

/** A new site from Debian's WordPress, or from the copy in `WORDPRESS`, with a database of its own. */
export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'pig-wordpress-'));
  const [root, data, socket] = ['site', 'data', 'socket'].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}`;
  const children = [];
  after(async () => {
    await Promise.all(children.map((child) => child.kill() && once(child, 'exit')));
    rmSync(folder, { recursive: true });
  });

  execFileSync('cp', ['-rL', process.env.WORDPRESS ?? '/usr/share/wordpress', root]);
  for (const name of ['plugins', 'uploads'])
    mkdirSync(join(root, 'wp-content', name), { recursive: true });
  writeFileSync(join(root, 'wp-config.php'), config(url, socket));

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], {
    stdio: 'ignore',
  });
  children.push(
    spawn('mariadbd', [...database, `--socket=${socket}`, '--skip-networking'], {
      stdio: 'ignore',
    }),
  );
  while (!existsSync(socket)) await pause(100);
  execFileSync('mariadb', [
    '--no-defaults',
    `--socket=${socket}`,
    '-uroot',
    '-e',
    'create database blog',
  ]);
  execFileSync('php', ['test/hosts/wordpress/install.php', root]);
  children.push(
    spawn('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', root], {
      stdio: 'ignore',
    }),
  );
  while (!(await fetch(`${url}/wp-login.php`).catch(() => false))) await pause(100);
  return { url, root };
}
