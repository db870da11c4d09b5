// How soon the game is drawn, against a bare element and against an earlier build.
// Set EARLIER to the folder of a built checkout to compare with it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { bundleApp } from '../bundle-app.js';
import { bundle } from '../bundle.js';
import { launchChromium } from '../chromium.js';
import { ms, report, sideBySide } from './report.js';

const ROUNDS = 61;
const GAME = '<pig-dice></pig-dice>';

/** `firstFrame` is the time from when the first script starts to run until its element has been painted. */
const pageOf = (scripts, markup) => `<!doctype html><html lang="en">
  ${scripts}${markup}
  <script>
    const element = document.body.firstElementChild;
    firstFrame = customElements.whenDefined(element.localName)
      .then(() => element.updateComplete)
      .then(() => new Promise(requestAnimationFrame))
      .then(() => new Promise((painted) => setTimeout(painted)))
      .then(() => performance.now() - began);
  </script>`;

/** The clock starts after the compile hint, which must stay on the first line. */
const startingClock = (code) =>
  code.replace(/^(\/\/#.*\n)?/, '$&globalThis.began ??= performance.now();');

const asScript = (code, markup) => ({
  '': pageOf('<script src="one.js"></script>', markup),
  'one.js': startingClock(code),
});
const singleFileOf = (folder) =>
  asScript(readFileSync(join(folder, 'dist/pig-dice.js'), 'utf8'), GAME);

/** The files of the first load are preloaded, as an app's bundler arranges. */
async function appOf(folder) {
  const { files, first } = await bundleApp(folder);
  const preloads = first.map((name) => `<link rel="modulepreload" href="${name}">`).join('');
  return {
    '': pageOf(`${preloads}<script type="module" src="app.js"></script>`, GAME),
    ...Object.fromEntries(first.map((name) => [name, startingClock(files[name])])),
  };
}

export async function benchStart() {
  const browser = await launchChromium();
  const served = [];
  const server = createServer(({ url }, response) => {
    const [, site, name] = url.split('/');
    const type = name ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type }).end(served[site]?.[name] ?? '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  // Each trial has a new profile, so that no code is cached.
  const trialOf = (files) => {
    const url = `http://127.0.0.1:${server.address().port}/${served.push(files) - 1}/`;
    return async () => {
      const page = await browser.newPage();
      await page.goto(url);
      const time = await page.evaluate('firstFrame');
      await page.close();
      return time;
    };
  };
  const { EARLIER } = process.env;
  const bare = await bundle('scripts/bench/bare-element.js');
  const sites = [asScript(bare, '<bare-element></bare-element>')];
  for (const folder of EARLIER ? ['.', EARLIER] : ['.'])
    sites.push(singleFileOf(folder), await appOf(folder));
  const [bareTime, file, app, fileBefore, appBefore] = await sideBySide(ROUNDS, sites.map(trialOf));

  const compare = (name, ours, other, limit) => {
    const result = `${(ours / other).toFixed(2)} times: ${ms(ours)} against ${ms(other)}`;
    report(name, result, `${limit.toFixed(2)} or less`, ours <= limit * other);
  };
  compare("the single file's first frame, against a bare element's", file, bareTime, 3);
  compare("an app's first frame, against a bare element's", app, bareTime, 3);
  if (EARLIER) {
    compare("the single file's first frame, against the earlier build's", file, fileBefore, 1);
    compare("an app's first frame, against the earlier build's", app, appBefore, 1);
  }
  await browser.close();
  server.close();
}
