import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CHROMIUM_FLAGS } from '../../scripts/chromium.js';
import { overhear } from './speech.js';

const QUIET_FIREFOX = {
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Each prepares a profile, and gives its command. Neither can look up any host. */
const BROWSERS = {
  Firefox(profile) {
    const preferences = Object.entries(QUIET_FIREFOX).map(
      (pair) => `user_pref(${pair.map((one) => JSON.stringify(one))});`,
    );
    writeFileSync(join(profile, 'user.js'), preferences.join('\n'));
    return [
      'firefox-esr',
      '--no-remote',
      '--profile',
      profile,
      '--width',
      '1280',
      '--height',
      '900',
    ];
  },
  Chromium: (profile) => [
    'chromium',
    ...CHROMIUM_FLAGS,
    '--test-type',
    '--force-renderer-accessibility',
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--window-size=1280,900',
    `--user-data-dir=${profile}`,
  ],
};

/** Starts Orca with a voice that takes its real time. It needs a display and a session bus of its own. */
export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), 'pig-orca-'));
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
    // Or Orca starts another dispatcher as it quits.
    SPEECHD_CMD: '/bin/false',
    SPEECHD_ADDRESS: `unix_socket:${home}/overheard`,
  };
  for (const name of ['NO_AT_BRIDGE', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME'])
    delete env[name];
  const children = [];
  const start = (command, ...args) =>
    children[children.push(spawn(command, args, { env, stdio: 'ignore' })) - 1];
  const xdotool = (...args) => promisify(execFile)('xdotool', args, { env });
  let messages = [];
  const transcript = () => messages.map(({ state, text }) => `${state}: ${text}`).join('\n');

  async function until(what, condition) {
    for (let tries = 0; tries < 450; tries++) {
      if (await condition()) return;
      await sleep(100);
    }
    assert.fail(`Waited in vain for ${what}, after:\n${transcript()}`);
  }

  async function end(child) {
    if (child.exitCode !== null || child.signalCode) return;
    child.kill();
    const stubborn = setTimeout(() => child.kill('SIGKILL'), 2000);
    await once(child, 'exit');
    clearTimeout(stubborn);
  }

  start(
    'pulseaudio',
    '-n',
    '--exit-idle-time=-1',
    '-L',
    'module-native-protocol-unix',
    '-L',
    'module-null-sink norewinds=1',
  );
  await until('the sound server', () => existsSync(`${home}/pulse/native`));
  // A sink with nothing to play is slow to wake.
  start('pacat', '--latency-msec=30', '/dev/zero');
  start(
    'speech-dispatcher',
    '--run-single',
    '--timeout=0',
    '--communication-method=unix_socket',
    `--socket-path=${home}/dispatcher`,
  );
  start(
    '/usr/libexec/at-spi-bus-launcher',
    '--launch-immediately',
    '--a11y=1',
    '--screen-reader=1',
  );
  await until('the dispatcher', () => existsSync(`${home}/dispatcher`));
  messages = await overhear(`${home}/overheard`, `${home}/dispatcher`);
  mkdirSync(`${home}/settings`);
  const settings = {
    general: { enableKeyEcho: false, sayAllOnLoad: false },
    profiles: { default: { profile: ['Default', 'default'] } },
    pronunciations: {},
    keybindings: {},
  };
  writeFileSync(`${home}/settings/user-settings.conf`, JSON.stringify(settings));
  start('orca', '--user-prefs', `${home}/settings`, '--disable', 'braille');
  await until('Orca', () => messages.length);

  /** Waits until nothing has been left to say for a moment. */
  async function silence() {
    for (let count; count !== messages.length; await sleep(700)) {
      await until('silence', () =>
        messages.every(({ state }) => state === 'said' || state === 'cut'),
      );
      count = messages.length;
    }
  }

  return {
    transcript,
    /** Presses a key, or several with spaces between, waits for `last` to be said, and gives the messages since. */
    async press(key, last = /./) {
      const from = messages.length;
      await xdotool('key', ...key.split(' '));
      await until(`${last} after ${key}`, () =>
        messages.slice(from).some(({ text, state }) => state === 'said' && last.test(text)),
      );
      await silence();
      return messages
        .slice(from)
        .map((message, at) => ({ ...message, behind: message.sentByThen - (from + at + 1) }));
    },
    /** Presses Tab until the control of that name is reached. */
    async tabTo(name) {
      for (let presses = 0; presses < 25; presses++) {
        const from = messages.length;
        await xdotool('key', 'Tab');
        await until('the next control', () => messages.length > from);
        await sleep(500);
        if (messages.slice(from).some(({ text }) => name.test(text))) return silence();
      }
      assert.fail(`Tab never reached ${name}:\n${transcript()}`);
    },
    async visit(test, browser, url) {
      const from = messages.length;
      const child = start(...BROWSERS[browser](mkdtempSync(join(home, 'profile-'))), url);
      test.after(() => end(child));
      // With no window manager, nothing else gives the window the focus.
      await until('the window', () =>
        xdotool('search', '--onlyvisible', '--name', 'Pig', 'windowfocus').catch(() => false),
      );
      await until('the page', () => messages.slice(from).some(({ text }) => /loading/i.test(text)));
      await sleep(2000);
      await silence();
    },
    async stop() {
      for (const child of children.reverse()) await end(child);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
