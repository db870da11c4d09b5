import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { bundle } from './bundle.js';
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

function write(name, content) {
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}`, content);
}

async function page(entry, banner) {
  const script = await bundle(entry, { banner });
  return readFileSync('src/embed/page.html', 'utf8').replace(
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
  COMPILE_HINT + (await bundle('src/game/index.ts', { tag: 'pig-dice', banner: notice(LIT) })),
);
write(
  'pig-lab.js',
  await bundle('src/lab/index.ts', { tag: 'pig-lab', banner: notice(LIT, D3, FFLATE) }),
);
write(
  'pig-class.js',
  await bundle('src/class/index.ts', { tag: 'pig-class', banner: notice(LIT, D3) }),
);
write(
  'pig-figure.js',
  await bundle('src/figure/index.ts', { tag: 'pig-figure', banner: notice(LIT, D3) }),
);
write(
  'pig-puzzle.js',
  await bundle('src/puzzle/index.ts', { tag: 'pig-puzzle', banner: notice(LIT) }),
);
write('pig-headless.js', await bundle('src/headless/index.ts', { module: true, banner: notice() }));
write('pig-engine.js', await bundle('src/engine/index.ts', { module: true, banner: notice() }));
for (const tag of readdirSync('src/locales')) {
  for (const [element, folder] of Object.entries(LOCALE_FOLDERS)) {
    const speaker = element === 'figure' ? 'lab' : element;
    write(`${folder}/${tag}.js`, await bundle(`src/locales/${tag}/${speaker}.ts`));
    const source = posix.relative(folder, `locales/${tag}/${speaker}.js`);
    write(`esm/${folder}/${tag}.js`, `import './${source}';\n`);
    write(`esm/${folder}/${tag}.d.ts`, 'export {};\n');
  }
}

write('embed.html', await page('src/embed/game-page.ts', notice(LIT)));
write('class.html', await page('src/embed/class-page.ts', notice(LIT, D3)));
const bots = await page('src/bots/page.ts', notice(LIT, D3, CODEMIRROR, FFLATE));
write('bots.html', bots);
write(
  'bots-python.html',
  bots.replace('</main>', () => `</main>${pythonElements()}`),
);
write('lab.html', await page('src/embed/lab-page.ts', notice(LIT, D3, FFLATE)));
write('figure.html', await page('src/embed/figure-page.ts', notice(LIT, D3)));
write('puzzle.html', await page('src/embed/puzzle-page.ts', notice(LIT)));
write('summary.html', await page('src/summary/page.ts', notice(LIT, D3, FFLATE)));

const { module: scorm } = await runnerImport('./src/scorm/package.ts');
write(
  'pig-dice-scorm.zip',
  scorm.scormZip(await page('src/scorm/game-page.ts', notice(LIT)), 'Pig'),
);
write(
  'pig-lab-scorm.zip',
  scorm.scormZip(
    await page('src/scorm/lab-page.ts', notice(LIT, D3, FFLATE)),
    'Pig: when should you stop?',
  ),
);

write(
  'pig-dice-wordpress.zip',
  await wordpressZip({ ...LOCALE_FOLDERS, figure: LOCALE_FOLDERS.lab }),
);

const [status] = await compiling;
process.exitCode = status;
