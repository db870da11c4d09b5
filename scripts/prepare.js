// npm runs this when it packs the package or installs it from git, and both need dist/.
// It also runs it after `npm ci` in this folder, where a build would only delay `npm start`.
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
// An app's own `npm ci` also gets here, if it has this package as a git dependency.
const isOwnInstall = command === 'ci' && realpathSync(project) === realpathSync('.');

if (!isOwnInstall) await import('./build.js');
