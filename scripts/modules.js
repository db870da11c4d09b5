// Makes the compiled ES modules lighter for the apps that bundle them.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { withMinifiedStyles } from './styles.js';

const ROOT = 'dist/esm';
const GAME = 'elements/dice/pig-dice.js';

function edit(name, change) {
  const path = join(ROOT, name);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

export function lightenModules() {
  const names = readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith('.js'));
  const fetched = [];
  for (const name of names) {
    edit(name, (source) => {
      for (const [, path] of source.matchAll(/\(\) => import\('(\..*?)'\)/g))
        fetched.push(join(dirname(name), path).replaceAll('\\', '/'));
      // An app's minifier treats styles as text, and leaves them as they are.
      return withMinifiedStyles(source);
    });
  }
  // esbuild makes a file for each combination of features that share code with the game. When every
  // feature imports the whole game there is one such file, which saves six requests and 2 kB.
  for (const name of fetched)
    edit(name, (source) => `import '${posix.relative(posix.dirname(name), GAME)}';${source}`);
}
