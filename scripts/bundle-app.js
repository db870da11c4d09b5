import { basename, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/**
 * Bundles `import 'pig-dice'` from a built copy of the package, as an app would with esbuild.
 * `files` has the code by name. `first` names those that load before the game starts.
 */
export async function bundleApp(folder, entry = 'game') {
  const { outputFiles, metafile } = await build({
    entryPoints: { app: resolve(folder, `dist/esm/${entry}/index.js`) },
    outdir: 'app',
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  const loadedBy = (path) => [
    basename(path),
    ...metafile.outputs[path].imports
      .filter(({ kind }) => kind === 'import-statement')
      .flatMap((one) => loadedBy(one.path)),
  ];
  const first = [...new Set(loadedBy('app/app.js'))];
  const firstBytes = first.reduce((sum, name) => sum + gzipSync(files[name]).length, 0);
  return { files, first, firstBytes };
}
