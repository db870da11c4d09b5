import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'lightningcss';
import { cssOptions } from './floor.js';

/** Minifies each `css` template in a module. `tsc` writes a space after the tag. The code keeps its line numbers. */
export const withMinifiedStyles = (source) =>
  source.replace(/\bcss ?`([^`]*)`/g, (_, rules) => {
    const { code } = transform({
      filename: 'in.css',
      code: Buffer.from(rules),
      minify: true,
      ...cssOptions,
    });
    return `css\`${code}\`${rules.replace(/[^\n]/g, '')}`;
  });

// Inside svg`` a shape that loses its closing slash swallows the next one.
const options = { minifyOptions: { keepClosingSlash: true }, shouldMinifyCSS: () => false };
const plugin = minifyTemplates({ options, failOnError: true });
const failing = {
  error(message) {
    throw new Error(message);
  },
};

/** Minifies each `html` and `svg` template in a module. It gives the code and its source map, or nothing. */
export async function withMinifiedMarkup(source, name) {
  if (!/\b(html|svg) ?`/.test(source)) return undefined;
  const { code, map } = (await plugin.transform.call(failing, source, name)) ?? {};
  return code && { code, map: map.toString() };
}
