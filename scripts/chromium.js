import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = [
  // The same engine with no window around it, which opens a page three times as fast.
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const { env } = process;
const isRoot = process.getuid?.() === 0;

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (commands) =>
  commands
    .flatMap((name) => env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

function find() {
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(
    Boolean,
  );
  return [
    env.CHROME_PATH,
    onPath(COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app))),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** The path of a Chrome, Chromium or Edge. If there is none, it installs one and says so. */
export function chromiumPath() {
  if (find()) return find();
  const run = (command, ...args) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  if (isRoot && onPath(['apt-get'])) {
    console.log(
      "No Chrome, Chromium or Edge was found. Installing Debian's chromium-headless-shell.",
    );
    run('apt-get', 'update', '-qq');
    run(
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-liberation',
    );
  } else {
    console.log("No Chrome, Chromium or Edge was found. Downloading Playwright's Chromium.");
    run(
      process.execPath,
      'node_modules/playwright-core/cli.js',
      'install',
      '--no-shell',
      'chromium',
    );
  }
  if (!find()) throw new Error('Install Chrome, Chromium or Edge, or set CHROME_PATH to one.');
  return find();
}

export const launchChromium = (...flags) =>
  chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] });
