// Renders the headless game in Node, into the page that the build has made.
import { readFileSync, writeFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { runnerImport } from 'vite';

const { module } = await runnerImport('./src/Climb.tsx');
const app = `<div id="app">${renderToString(createElement(module.Climb))}</div>`;
writeFileSync(
  'dist/rendered.html',
  readFileSync('dist/index.html', 'utf8').replace('<div id="app"></div>', app),
);
