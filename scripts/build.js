// Writes every published file to dist/. scripts/outputs.js says how each one is made.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startBuilder } from './builder.js';
import { lightenModules } from './modules.js';
import { OUTPUTS, make } from './outputs.js';

async function writeAll(names, contentOf) {
  for (const name of names) {
    const content = await contentOf(name);
    mkdirSync(dirname(`dist/${name}`), { recursive: true });
    writeFileSync(`dist/${name}`, content);
  }
}

rmSync('dist', { recursive: true, force: true });

const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
// The linter checks the types, so that a git install need not wait for that.
const tscArguments = [tsc, '-p', 'scripts/tsconfig.build.json', '--noCheck'];
const compiling = once(spawn(process.execPath, tscArguments, { stdio: 'inherit' }), 'exit');

// The pages share no bundle with the other files, so a second process makes them at the same time.
const names = Object.keys(OUTPUTS);
const pages = names.filter((name) => /(\.html|-scorm\.zip)$/.test(name));
const others = names.filter((name) => !pages.includes(name));
const builder = startBuilder();
await Promise.all([writeAll(pages, builder.make), writeAll(others, make)]).finally(builder.stop);

const [status] = await compiling;
await lightenModules();
process.exitCode = status;
