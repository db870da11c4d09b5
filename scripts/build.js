import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { bundle } from './bundle.js';
import { lightenModules } from './modules.js';
import { pythonElements } from './python.js';
import { wordpressZip } from './wordpress.js';

const OURS = '@license pig-dice: MIT.';
const LIT = 'Lit: Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause.';
const D3 = 'D3: Copyright 2010-2023 Mike Bostock, SPDX-License-Identifier: ISC.';
const CODEMIRROR =
  'CodeMirror and Lezer: Copyright 2018-2021 Marijn Haverbeke and others, SPDX-License-Identifier: MIT.';
const FFLATE = 'fflate: Copyright 2023 Arjun Barrett, SPDX-License-Identifier: MIT.';
const notice = (...licences) => `/*! ${[OURS, ...licences].join(' ')} */`;

// Most of the game runs at once. This asks Chromium to compile it while it downloads, off the main thread.
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Where each element's languages are published. */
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
  'typings/react': 'hosts/react/index',
  'typings/vue': 'hosts/vue/index',
};

function write(name, content) {
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}`, content);
}

async function page(entry, banner) {
  const script = await bundle(entry, { banner });
  return readFileSync('src/pages/frames/page.html', 'utf8').replace(
    '<script id="bundle">',
    () => `<script>${script}`,
  );
}

rmSync('dist', { recursive: true, force: true });

const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
const compiling = once(
  spawn(process.execPath, [tsc, '-p', 'scripts/tsconfig.build.json'], { stdio: 'inherit' }),
  'exit',
);

write(
  'pig-dice.js',
  COMPILE_HINT + (await bundle('src/pig-dice.ts', { tag: 'pig-dice', banner: notice(LIT) })),
);
write(
  'pig-lab.js',
  await bundle('src/pig-lab.ts', { tag: 'pig-lab', banner: notice(LIT, D3, FFLATE) }),
);
write(
  'pig-class.js',
  await bundle('src/pig-class.ts', { tag: 'pig-class', banner: notice(LIT, D3) }),
);
write(
  'pig-figure.js',
  await bundle('src/pig-figure.ts', { tag: 'pig-figure', banner: notice(LIT, D3) }),
);
write(
  'pig-puzzle.js',
  await bundle('src/pig-puzzle.ts', { tag: 'pig-puzzle', banner: notice(LIT) }),
);
write(
  'pig-headless.js',
  await bundle('src/core/game/headless/index.ts', { module: true, banner: notice() }),
);
write(
  'pig-engine.js',
  await bundle('src/core/engine/index.ts', { module: true, banner: notice() }),
);
for (const [path, source] of Object.entries(PUBLISHED_MODULES)) {
  for (const extension of ['js', 'd.ts'])
    write(`esm/${path}.${extension}`, `export * from '../${source}.js';\n`);
}
for (const tag of readdirSync('src/locales')) {
  for (const [element, folder] of Object.entries(LOCALE_FOLDERS)) {
    const speaker = element === 'figure' ? 'lab' : element;
    write(`${folder}/${tag}.js`, await bundle(`src/locales/${tag}/${speaker}.ts`));
    const source = posix.relative(folder, `locales/${tag}/${speaker}.js`);
    write(`esm/${folder}/${tag}.js`, `import './${source}';\n`);
    write(`esm/${folder}/${tag}.d.ts`, 'export {};\n');
  }
}

write('embed.html', await page('src/pages/frames/game-page.ts', notice(LIT)));
write('class.html', await page('src/pages/frames/class-page.ts', notice(LIT, D3)));
const bots = await page('src/pages/bots/page.ts', notice(LIT, D3, CODEMIRROR, FFLATE));
write('bots.html', bots);
write(
  'bots-python.html',
  bots.replace('</main>', () => `</main>${pythonElements()}`),
);
write('lab.html', await page('src/pages/frames/lab-page.ts', notice(LIT, D3, FFLATE)));
write('figure.html', await page('src/pages/frames/figure-page.ts', notice(LIT, D3)));
write('puzzle.html', await page('src/pages/frames/puzzle-page.ts', notice(LIT)));
write('summary.html', await page('src/pages/summary/page.ts', notice(LIT, D3, FFLATE)));

const { module: scorm } = await runnerImport('./src/hosts/scorm/package.ts');
write(
  'pig-dice-scorm.zip',
  scorm.scormZip(await page('src/hosts/scorm/game-page.ts', notice(LIT)), 'Pig'),
);
write(
  'pig-lab-scorm.zip',
  scorm.scormZip(
    await page('src/hosts/scorm/lab-page.ts', notice(LIT, D3, FFLATE)),
    'Pig: when should you stop?',
  ),
);

write(
  'pig-dice-wordpress.zip',
  await wordpressZip({ ...LOCALE_FOLDERS, figure: LOCALE_FOLDERS.lab }),
);

const [status] = await compiling;
lightenModules();
process.exitCode = status;
