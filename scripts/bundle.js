import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import remapping from '@jridgewell/remapping';
import MarkdownIt from 'markdown-it';
import { minify } from 'terser';
import { build, minifySync, transformWithOxc } from 'vite';
import { scriptTargets } from './floor.js';
import { withMinifiedMarkup, withMinifiedStyles } from './templates.js';

/** A library's source may have text that only looks like a template. */
const isOurs = (id) => !/node_modules/.test(relative('.', id));

/** The result of a change that moves no line, and so needs no source map. */
const onSameLines = (code) => ({ code, map: null });

/** The template minifier's own CSS step predates container queries and relative colours. */
const minifyStyles = {
  name: 'minify-styles',
  enforce: 'pre',
  transform: (source, id) => (isOurs(id) ? onSameLines(withMinifiedStyles(source)) : undefined),
};

/** Imports that end in `?script` or `?html`. src/pages/bots/imports.d.ts says what they give. */
const textImports = {
  name: 'text-imports',
  enforce: 'pre',
  async load(id) {
    const [path, kind] = id.split('?');
    if (kind !== 'script' && kind !== 'html') return undefined;
    // The page stands alone, so a link to another page of the manual is left as its words.
    const markdown = () =>
      readFileSync(path, 'utf8')
        .replace(/^!\[.*/gm, '')
        .replace(/\[(.*?)\]\(.*?\)/g, '$1')
        .replace(/^# .*/, '');
    const text =
      kind === 'script' ? await bundle(path) : new MarkdownIt({ html: true }).render(markdown());
    return { code: `export default ${JSON.stringify(text)}`, moduleType: 'js' };
  },
};

/**
 * Makes each `import()` an ordinary import, as a page that is opened from disk can fetch no module.
 * The bundler's own way would wrap most of the game in functions, which is larger and slower.
 */
const inlineFeatures = {
  name: 'inline-features',
  enforce: 'pre',
  transform(source) {
    const paths = [];
    const code = source.replace(
      /\(\) => import\(('\..*?')\)/g,
      (_, path) => `async () => inlined${paths.push(path)}`,
    );
    const imports = paths.map((path, at) => `import * as inlined${at + 1} from ${path};`);
    return onSameLines(imports.join('') + code);
  },
};

/** These modules do nothing when they load, so a bundle leaves out each one that it does not use. */
const ONLY_DECLARES = { test: /[\\/]src[\\/](core|stored|ui|elements)[\\/]/, sideEffects: false };

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const withoutExports = (source) => source.replace(/^export \{.*\};$/m, '');

async function oneTagSource() {
  const path = 'src/hosts/one-tag.ts';
  const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path);
  return code.replace(/^export /m, '');
}

const minifiedModules = new Map();

/** Minifying templates is slow, and most modules are in several bundles, so each is done once. */
const minifyTemplatesOnce = {
  name: 'minify-templates-once',
  transform(source, id) {
    if (!isOurs(id)) return undefined;
    if (!minifiedModules.has(source)) minifiedModules.set(source, withMinifiedMarkup(source, id));
    return minifiedModules.get(source);
  },
};

/**
 * Bundles one entry into minified ASCII, which reads alike in any page encoding. It is a classic
 * script unless `module` is set. With `tag`, a classic script defines that element only once, and
 * draws it each time that it is loaded with `data-pig`.
 */
export const bundle = async (entry, options) => (await bundleWithMap(entry, options)).code;

/** Gives the code, and its source map if `mapUrl` says where that will be. */
export async function bundleWithMap(entry, { module = false, tag, banner, mapUrl } = {}) {
  const sourcemap = !!mapUrl;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [textImports, inlineFeatures, minifyStyles, minifyTemplatesOnce],
    build: {
      write: false,
      minify: false,
      sourcemap: sourcemap && 'hidden',
      target: scriptTargets,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { treeshake: { moduleSideEffects: [ONLY_DECLARES] } },
    },
  });
  // Terser writes ASCII everywhere but in a tagged template.
  let source = output[0].code.replace(/[\u0080-\uffff]/g, escaped);
  if (!module) {
    const guard = tag ? `if (!customElements.get('${tag}'))` : '';
    source = `${guard} (() => { 'use strict'; ${withoutExports(source)}\n})();`;
    if (tag) source += `(() => { ${await oneTagSource()}\ndrawAfterScript('${tag}') })()`;
  }
  // Each minifier finds bytes that the other misses, and Terser can write ASCII.
  const first = minifySync('bundle.js', source, { module, sourcemap });
  const second = await minify(first.code, {
    ecma: 2022,
    module,
    // It is most of a build's time, so only the scripts that a host page downloads get it.
    compress: !!tag && { passes: 2 },
    mangle: !!tag,
    format: { ascii_only: true, comments: false, preamble: banner },
    sourceMap: sourcemap && { url: mapUrl },
  });
  const maps = sourcemap && [second.map, first.map, output[0].map];
  return { code: `${second.code}\n`, map: maps && remapping(maps, () => null).toString() };
}
