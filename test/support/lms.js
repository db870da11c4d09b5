import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { html, open, styleOf } from './browser.js';

const scormAgain = readFileSync('node_modules/scorm-again/dist/scorm12.js', 'utf8');

/**
 * Runs in the LMS's page. `scorm-again` checks each value. As in Moodle, a commit sends `server` only
 * the values that have changed, and counts them as sent first. Calls fail if they are named in
 * `failing`, are number `failAt`, or set a field that matches `refusing`. While `offline`, a commit is
 * lost but answers "true". Finishing turns "not attempted" into "completed", in a preview too, and a
 * completed attempt opens in review mode.
 */
function startLms(cmi) {
  const lms = new window.Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ cmi });
  Object.assign(window, {
    lms,
    calls: [],
    arrivals: [],
    failing: [],
    API: {},
    server: structuredClone(cmi),
  });
  const [written, sent] = [{}, {}];
  let lastFailed = false;

  function send(arrives) {
    for (const [name, value] of Object.entries(written)) {
      const path = name.split('.').slice(1);
      const key = path.pop();
      if (arrives && sent[name] !== value) {
        path.reduce((node, step) => (node[step] ??= {}), window.server)[key] = value;
        window.arrivals.push([performance.timeOrigin + performance.now(), name, value]);
      }
      sent[name] = value;
    }
  }

  for (const name of ['Initialize', 'Finish', 'Commit', 'GetValue', 'SetValue']) {
    window.API[`LMS${name}`] = (...args) => {
      lastFailed =
        window.failing.includes(name) ||
        window.calls.length === window.failAt ||
        !!window.refusing?.test(args[0]);
      if (name === 'Finish' && lms.cmi.core.lesson_status === 'not attempted')
        written['cmi.core.lesson_status'] = 'completed';
      window.calls.push([name, ...args]);
      if (name === 'Commit' || name === 'Finish') send(!lastFailed && !window.offline);
      if (lastFailed) return name === 'GetValue' ? '' : 'false';
      const result = lms[`LMS${name}`](...args);
      if (name === 'SetValue' && result === 'true') written[args[0]] = args[1];
      return result;
    };
  }
  window.API.LMSGetLastError = () => (lastFailed ? '101' : lms.LMSGetLastError());
}

/** What the server has after several visits by one pupil: each value as it arrived last. */
async function joined(cmi, hosts) {
  const arrivals = await Promise.all(hosts.map((host) => host.evaluate(() => window.arrivals)));
  const all = structuredClone(cmi);
  for (const [, name, value] of arrivals.flat().sort(([a], [b]) => a - b)) {
    const path = name.split('.').slice(1);
    const key = path.pop();
    path.reduce((node, step) => (node[step] ??= {}), all)[key] = value;
  }
  return all;
}

/** Launches a SCORM page two frames below the LMS, which starts with the data in `cmi`. */
export async function launch(test, server, page, cmi = {}, setUp = '') {
  const frame = (url) => `<iframe src="${url}" width="700" height="700"></iframe>`;
  const script = server.add(`${scormAgain};(${startLms})(${JSON.stringify(cmi)});${setUp}`, {
    name: 'lms.js',
  });
  const player = server.add(html(frame(server.add(page))));
  const host = await open(
    test,
    server.add(html(`<script src="${script}"></script>${frame(player)}`)),
  );
  const sco = host.frames()[2];
  /** What has reached the server. */
  const stored = () => host.evaluate(() => window.server);
  return {
    host,
    sco,
    stored,
    calls: () => host.evaluate(() => window.calls),
    data: () => host.evaluate(() => JSON.parse(JSON.stringify(window.lms.cmi))),
    /** Opens a second visit on another device while this one stays open. `both` gives what the server then has. */
    async alongside() {
      const { suspend_data, core: { lesson_status, score } = {} } = await stored();
      const other = await launch(test, server, page, {
        suspend_data,
        core: { lesson_status, score },
      });
      return { ...other, both: () => joined(cmi, [host, other.host]) };
    },
    /** Leaves, and launches again with what the server has. `keepsOpen` is an LMS that has no review mode. */
    async comeBack({ keepsOpen = false } = {}) {
      await sco.goto('about:blank');
      const { suspend_data, core: { lesson_status, score } = {} } = await stored();
      await host.close();
      const lesson_mode = lesson_status === 'completed' && !keepsOpen ? 'review' : 'normal';
      return launch(test, server, page, {
        suspend_data,
        core: { lesson_status, lesson_mode, score },
      });
    },
  };
}

/** The page inside an element's SCORM package, with the settings in `query` written into it. */
export function scormPage(tag, query = '') {
  const files = unzipSync(readFileSync(`dist/${tag}-scorm.zip`));
  return strFromU8(files['index.html']).replace('content=""', `content="${query}"`);
}

/** Asserts that a launched page stays light on a dark device, with a one-line banner at 360 px. */
export async function suitsDarkPhone({ host, sco }) {
  await host.emulateMedia({ colorScheme: 'dark' });
  await (await sco.frameElement()).evaluate((frame) => (frame.width = 360));
  await sco.waitForFunction(() => innerWidth === 360);
  assert.equal(await styleOf(sco.locator('html'), 'colorScheme'), 'light');
  assert.ok((await sco.locator('.banner').boundingBox()).height < 40);
}
