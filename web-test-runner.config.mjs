import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { CHROMIUM_FLAGS, chromiumPath, onPath } from './scripts/chromium.js';
import { countingReporter } from './scripts/counts.js';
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
  files: 'test/{engine,settings,game,class,lab,locales}/*.test.js',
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
  // Loopback. The runner takes the usual spellings to mean every interface.
  hostname: '127.1',
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ args }) => !/^<pig-(dice|class|lab)>/.test(args[0]),
};
