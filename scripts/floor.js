// The oldest browsers that the package runs in, from the browserslist in package.json.
import browserslist from 'browserslist';
import { Features, browserslistToTargets } from 'lightningcss';

const targets = browserslistToTargets(browserslist());

/** Lightning's stand-in for `light-dark()` cannot follow the `color-scheme` of a host page. */
export const cssOptions = { targets, exclude: Features.LightDark };

/** As Vite names them, such as `safari15.4`. */
export const scriptTargets = Object.entries(targets).map(
  ([name, version]) => `${name.replace('_saf', '')}${version >> 16}.${(version >> 8) & 255}`,
);
