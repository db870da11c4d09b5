import { existsSync, readdirSync } from 'node:fs';
import { startDriver } from './driver.js';

/** WebKitGTK from Debian's webkit2gtk-driver. It needs a display, such as `xvfb-run` gives. */
export async function startWebkit() {
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  return {
    port: await startDriver('WebKitWebDriver'),
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    },
  };
}

export async function webkitLauncher() {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const { port, capabilities } = await startWebkit();
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    logLevel: 'error',
    capabilities: { ...capabilities, 'wdio:enforceWebDriverClassic': true },
  });
}
