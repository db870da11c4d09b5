// The oldest browsers that the package runs in, from the browserslist in package.json.
import browserslist from 'browserslist';
import { Features, browserslistToTargets } from 'lightningcss';

const targets = browserslistToTargets(browserslist());

/** Lightning's stand-in for `light-dark()` cannot follow the `color-scheme` of a host page. */
export const cssOptions = { targets, exclude: Features.LightDark };

/**
 * As Vite names them, such as `chrome100`. Of their syntax, Safari 15.4 lacks only static blocks
 * and lookbehinds, which a test rules out. Named here, it would turn private fields into slow WeakMaps.
 */
export const scriptTargets = Object.entries(targets)
  .filter(([name]) => !name.includes('saf'))
  .map(([name, version]) => `${name}${version >> 16}`);
