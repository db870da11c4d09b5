// npm runs this after it installs the development tools: for a git dependency, which needs dist/,
// and after `npm ci` in this folder, where a build would only delay `npm start`.
// It is the `postprepare` script because npm runs `prepare` twice for a git dependency, and warns
// everyone who installs a package that has one.
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
// An app's own `npm ci` also gets here, if it has this package as a git dependency.
const isOwnInstall = command === 'ci' && realpathSync(project) === realpathSync('.');

if (!isOwnInstall) await import('./build.js');
