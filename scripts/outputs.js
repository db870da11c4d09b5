// Every published file but those that `tsc` writes, and how each is made. scripts/build.js writes
// them all to dist/, and the dev server makes one when it is asked for.
import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { runnerImport } from 'vite';
import { bundle, bundleWithMap } from './bundle.js';
import { customData, webTypes } from './editors.js';
import { pythonElements } from './python.js';
import { wordpressZip } from './wordpress.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const PACKAGE = readJson('package.json');
const elements = () =>
  readJson('custom-elements.json').modules.flatMap(({ declarations }) => declarations);

const OURS = `@license pig-dice ${PACKAGE.version}: MIT.`;
const LIT = 'Lit: Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause.';
const D3 = 'D3: Copyright 2010-2023 Mike Bostock, SPDX-License-Identifier: ISC.';
const CODEMIRROR =
  'CodeMirror and Lezer: Copyright 2018-2021 Marijn Haverbeke and others, SPDX-License-Identifier: MIT.';
const FFLATE = 'fflate: Copyright 2023 Arjun Barrett, SPDX-License-Identifier: MIT.';
const VALIBOT = 'Valibot: Copyright Fabian Hiller, SPDX-License-Identifier: MIT.';
const FILE_READERS =
  'chardet: Copyright Dmitry Shirokov. read-excel-file: Copyright gitlab.com/catamphetamine. saxen: Copyright Vopilovskii Konstantin and Nico Rehwaldt. SPDX-License-Identifier: MIT.';
const QR = 'qr: Copyright 2023 Paul Miller, SPDX-License-Identifier: MIT OR Apache-2.0.';
const LEAN_QR = 'lean-qr: Copyright David Evans, SPDX-License-Identifier: MIT.';
const notice = (...licences) => `/*! ${[OURS, ...licences].join(' ')} */`;

// Most of the game's code runs as soon as it loads. This comment asks Chromium to compile all of it
// during the download, off the main thread.
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Where each element's languages are published. The figure has no phrases but the lab's. */
const LOCALE_FOLDERS = {
  game: 'locales',
  class: 'locales/class',
  lab: 'locales/lab',
  figure: 'locales/figure',
  puzzle: 'locales/puzzle',
};

/** The package's modules keep these paths, wherever their source is. */
const PUBLISHED_MODULES = {
  'game/index': 'pig-dice',
  'class/index': 'pig-class',
  'lab/index': 'pig-lab',
  'figure/index': 'pig-figure',
  'puzzle/index': 'pig-puzzle',
  'headless/index': 'core/game/headless/index',
  'engine/index': 'core/engine/index',
  'elements/index': 'pig-elements',
  'eager/index': 'pig-dice-eager',
  'typings/vue': 'hosts/vue/index',
  'typings/svelte': 'hosts/svelte/index',
};

const made = new Map();

/** Does some work only once, until `forgetAll` is called. */
export function once(key, work) {
  if (!made.has(key)) made.set(key, work());
  return made.get(key);
}

/** The outputs for a script and for its source map, which one build makes. */
function scriptWithMap(name, entry, options) {
  const both = () =>
    once(`${name} and its map`, () => bundleWithMap(entry, { ...options, mapUrl: `${name}.map` }));
  return {
    [name]: async () => (await both()).code,
    [`${name}.map`]: async () => (await both()).map,
  };
}

/** A classic script that defines one element, and the same as a module that exports its class. */
const elementScript = (tag, banner) => ({
  ...scriptWithMap(`${tag}.js`, `src/${tag}.ts`, { tag, banner }),
  // A second source map of the same code would add a megabyte to the package.
  [`${tag}.mjs`]: () => bundle(`src/${tag}.ts`, { module: true, banner }),
  [`${tag}.d.mts`]: () => `export * from './esm/${tag}.js';\n`,
});

/** One ES module with no imports and no library. */
const wholeModule = (name, entry) => scriptWithMap(name, entry, { module: true, banner: notice() });

async function placeholderSheet() {
  const { BOXES, placeholderFor } = (await runnerImport('./src/hosts/placeholder.ts')).module;
  return `${[notice(), ...Object.keys(BOXES).map(placeholderFor)].join('\n')}\n`;
}

/** One HTML file with its script inside it. */
async function page(entry, ...licences) {
  const script = await bundle(entry, { banner: notice(...licences) });
  return readFileSync('src/pages/frames/page.html', 'utf8').replace(
    '<script id="bundle">',
    () => `<script>${script}`,
  );
}

async function scormPackage(title, entry, ...licences) {
  const { scormZip } = (await runnerImport('./src/hosts/scorm/package.ts')).module;
  return scormZip(await page(entry, ...licences), title);
}

function* moduleOutputs() {
  for (const [path, source] of Object.entries(PUBLISHED_MODULES)) {
    for (const extension of ['js', 'd.ts'])
      yield [`esm/${path}.${extension}`, () => `export * from '../${source}.js';\n`];
  }
}

function* localeOutputs() {
  for (const tag of readdirSync('src/locales')) {
    for (const [element, folder] of Object.entries(LOCALE_FOLDERS)) {
      const isFigure = element === 'figure';
      const source = `locales/${tag}/${isFigure ? 'lab' : element}`;
      yield [
        `${folder}/${tag}.js`,
        () =>
          isFigure
            ? make(`${LOCALE_FOLDERS.lab}/${tag}.js`)
            : bundle(`src/${source}.ts`, { banner: notice() }),
      ];
      yield [`esm/${folder}/${tag}.js`, () => `import './${posix.relative(folder, source)}.js';\n`];
      yield [`esm/${folder}/${tag}.d.ts`, () => 'export {};\n'];
    }
  }
}

/** From a file's path in dist/ to the function that gives its content. */
export const OUTPUTS = {
  ...elementScript('pig-dice', COMPILE_HINT + notice(LIT)),
  ...elementScript('pig-lab', notice(LIT, VALIBOT, D3, FFLATE, LEAN_QR)),
  ...elementScript('pig-class', notice(LIT, VALIBOT, D3)),
  ...elementScript('pig-figure', notice(LIT, D3)),
  ...elementScript('pig-puzzle', notice(LIT, VALIBOT)),
  ...wholeModule('pig-headless.js', 'src/core/game/headless/index.ts'),
  ...wholeModule('pig-engine.js', 'src/core/engine/index.ts'),
  'placeholder.css': placeholderSheet,
  // TypeScript refuses even a bare import of a file that has no types.
  'placeholder.d.ts': () => 'export {};\n',

  'vscode.html-custom-data.json': () => JSON.stringify(customData(elements())),
  'web-types.json': () => JSON.stringify(webTypes(elements(), PACKAGE)),

  'embed.html': () => page('src/pages/frames/game-page.ts', LIT),
  'class.html': () => page('src/pages/frames/class-page.ts', LIT, VALIBOT, D3),
  'lab.html': () => page('src/pages/frames/lab-page.ts', LIT, VALIBOT, D3, FFLATE, LEAN_QR),
  'figure.html': () => page('src/pages/frames/figure-page.ts', LIT, D3),
  'puzzle.html': () => page('src/pages/frames/puzzle-page.ts', LIT, VALIBOT),
  'summary.html': () =>
    page('src/pages/summary/page.ts', LIT, VALIBOT, D3, FFLATE, FILE_READERS, QR),
  'bots.html': () =>
    page('src/pages/bots/page.ts', LIT, VALIBOT, D3, CODEMIRROR, FFLATE, FILE_READERS, LEAN_QR),
  'bots-python.html': async () =>
    (await make('bots.html')).replace('</main>', () => `</main>${pythonElements()}`),

  ...Object.fromEntries(moduleOutputs()),
  ...Object.fromEntries(localeOutputs()),

  'pig-dice-scorm.zip': () => scormPackage('Pig', 'src/hosts/scorm/game-page.ts', LIT, VALIBOT),
  'pig-lab-scorm.zip': () =>
    scormPackage(
      'Pig: when should you stop?',
      'src/hosts/scorm/lab-page.ts',
      LIT,
      VALIBOT,
      D3,
      FFLATE,
      LEAN_QR,
    ),
  'pig-dice-wordpress.zip': () =>
    wordpressZip(make, { ...LOCALE_FOLDERS, figure: LOCALE_FOLDERS.lab }),
};

/** Gives the content of one output. Some outputs hold others, so each is made only once. */
export const make = async (name) => once(name, OUTPUTS[name]);

/** Call this when a source file has changed, so that each output is made afresh. */
export const forgetAll = () => made.clear();
