import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { scriptTargets } from './scripts/floor.js';

// Absolute, since Vite's server and its build start from different folders.
const pages = [
  'index.html',
  'whole-class.html',
  'classroom.html',
  'builder.html',
  'article.html',
].map((page) => resolve(import.meta.dirname, 'demo', page));

/** The site. It serves the built files too, so that it can host iframes and make downloads. */
export default defineConfig({
  root: 'demo',
  base: './',
  publicDir: '../dist',
  appType: 'mpa',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: {
    target: scriptTargets,
    modulePreload: false,
    rolldownOptions: { input: pages },
  },
  plugins: [
    {
      name: 'leave-out-package-modules',
      writeBundle: ({ dir }) => rmSync(`${dir}/esm`, { recursive: true, force: true }),
    },
  ],
});
