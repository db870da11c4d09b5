import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, chromiumPath, onPath } from './scripts/chromium.js';
import { countingReporter } from './scripts/counts.js';
import { freePort } from './scripts/driver.js';
import { webkitLauncher } from './scripts/webkit.js';

const launchers = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS } }),
  firefox: () =>
    chromeLauncher({
      launchOptions: { browser: 'firefox', executablePath: onPath(['firefox-esr', 'firefox']) },
    }),
  webkit: webkitLauncher,
};

export default {
  // Of the engine, only what could differ between browsers: its seeded dice and its slices.
  files: [
    'test/{elements,locales}/**/*.test.js',
    '!**/*.node.test.js',
    'test/core/engine/{steps,work}.test.js',
  ],
  browsers: [await launchers[process.env.PIG_BROWSER ?? 'chromium']()],
  nodeResolve: { exportConditions: ['production'] },
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  reporters: [defaultReporter({ reportTestProgress: false }), countingReporter()],
  // Tests of focus and keys need the one active window.
  concurrency: 1,
  // Several browsers run at once, and each runner would find the same first free port.
  port: await freePort(),
  // Loopback. The runner takes the usual spellings to mean every interface.
  hostname: '127.1',
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ args }) => !/^<pig-(dice|class|lab|figure|puzzle)>/.test(args[0]),
};
