import { transform } from 'lightningcss';
import { cssOptions } from './floor.js';

/** Minifies each `css` template in a module. The code after it keeps its line numbers. */
export const withMinifiedStyles = (source) =>
  source.replace(/\bcss`([^`]*)`/g, (_, rules) => {
    const { code } = transform({
      filename: 'in.css',
      code: Buffer.from(rules),
      minify: true,
      ...cssOptions,
    });
    return `css\`${code}\`${rules.replace(/[^\n]/g, '')}`;
  });
