// Makes the compiled ES modules lighter for the apps that bundle them.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { withMinifiedMarkup, withMinifiedStyles } from './templates.js';

const ROOT = 'dist/esm';
const GAME = 'elements/dice/pig-dice.js';

async function edit(name, change) {
  const path = join(ROOT, name);
  writeFileSync(path, await change(readFileSync(path, 'utf8')));
}

export async function lightenModules() {
  const names = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith('.js'));
  const fetched = [];
  for (const name of names) {
    await edit(name, (source) => {
      for (const [, path] of source.matchAll(/\(\) => import\('(\..*?)'\)/g))
        fetched.push(join(dirname(name), path).replaceAll('\\', '/'));
      // An app's minifier treats templates as text, and leaves them as they are.
      return withMinifiedMarkup(withMinifiedStyles(source), name);
    });
  }
  // esbuild makes a file for each combination of features that share code with the game. When every
  // feature imports the whole game there is one such file, which saves six requests and 2 kB.
  for (const name of fetched)
    await edit(name, (source) => `import '${posix.relative(posix.dirname(name), GAME)}';${source}`);
}
