// Makes the compiled ES modules lighter for the apps that bundle them.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import remapping from '@jridgewell/remapping';
import { withMinifiedMarkup, withMinifiedStyles } from './templates.js';

const ROOT = 'dist/esm';
const GAME = 'elements/dice/pig-dice.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const write = (name, text) => writeFileSync(join(ROOT, name), text);

/** An app's minifier treats templates as text, and leaves them as they are. */
async function minifyTemplates(name) {
  const styled = withMinifiedStyles(read(name));
  const minified = await withMinifiedMarkup(styled, name);
  write(name, minified?.code ?? styled);
  if (!minified) return;
  const map = remapping([minified.map, read(`${name}.map`)], () => null);
  write(`${name}.map`, map.toString());
}

export async function lightenModules() {
  const names = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith('.js'));
  const fetched = [];
  for (const name of names) {
    for (const [, path] of read(name).matchAll(/\(\) => import\('(\..*?)'\)/g))
      fetched.push(join(dirname(name), path).replaceAll('\\', '/'));
    await minifyTemplates(name);
  }
  // esbuild makes a file for each combination of features that share code with the game. When every
  // feature imports the whole game there is one such file, which saves six requests and 2 kB.
  for (const name of fetched)
    write(name, `import '${posix.relative(posix.dirname(name), GAME)}';${read(name)}`);
}
