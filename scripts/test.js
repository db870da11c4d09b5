// Runs the named suites on the built files, as many at once as there are cores, and ends
// with what failed and the total.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath } from './chromium.js';
import { COUNT_LINE, FAILURE_LINES } from './counts.js';

/** A browser that hangs must not hold up the rest. */
const LIMIT_MS = 15 * 60_000;

/** A test of pure logic, which runs from source in Node. */
const isPure = (file) => file.startsWith('test/core/') || file.endsWith('.node.test.js');

/** The test files in these folders. The largest come first, as those tend to take longest. */
const filesIn = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith('.test.js') && !isPure(file))
    .sort((a, b) => statSync(b).size - statSync(a).size);

const pureFiles = () =>
  readdirSync('test', { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.js') && isPure(file));

const inNode = (files, ...flags) => [
  process.execPath,
  ...flags,
  '--test',
  '--test-concurrency=1',
  ...['spec', './scripts/counts.js'].flatMap((reporter) => [
    `--test-reporter=${reporter}`,
    '--test-reporter-destination=stdout',
  ]),
  ...files,
];

const runOf = (file) => ({ name: file, command: inNode([file]) });
const eachFile = (...folders) => filesIn(...folders).map(runOf);

/** One quick pass over the built files, for `npm test`. The `pages` suite has all the others. */
const TOUR = [
  'every-page/users',
  'game/features',
  'storage/formats',
  'game/embed',
  'game/cost',
  'site/frame',
].map((name) => `test/pages/${name}.test.js`);

/** These two folders need other programs, and have suites of their own. */
const PAGE_FOLDERS = readdirSync('test/pages')
  .filter((folder) => folder !== 'floor' && folder !== 'screen-reader')
  .map((folder) => `test/pages/${folder}`);

const inBrowser = (name, ...wrapper) => ({
  name,
  command: [...wrapper, process.execPath, 'node_modules/@web/test-runner/dist/bin.js'],
  env: { PIG_BROWSER: name },
});

function pack() {
  const folder = mkdtempSync(join(tmpdir(), 'pig-tarball-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const args = ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder];
  return join(folder, execFileSync('npm', args, { encoding: 'utf8' }).trim().split('\n').at(-1));
}

/** Each gives its runs. */
const SUITES = {
  node: () => [
    {
      name: 'node',
      command: inNode(pureFiles(), '--import=tsx', '--import=./test/support/node-globals.js'),
    },
  ],
  chromium: () => [inBrowser('chromium')],
  firefox: () => [inBrowser('firefox')],
  webkit: () => [inBrowser('webkit', 'xvfb-run', '-a')],
  tour: () => TOUR.map(runOf),
  pages: () => eachFile(...PAGE_FOLDERS, 'test/hosts').filter(({ name }) => !TOUR.includes(name)),
  floor: () => [
    {
      name: 'floor',
      command: ['xvfb-run', '-a', '-n', '150', ...inNode(filesIn('test/pages/floor'))],
    },
  ],
  orca: () => [
    {
      name: 'orca',
      command: [
        'xvfb-run',
        '-a',
        '-n',
        '200',
        '-s',
        '-screen 0 1280x900x24',
        'dbus-run-session',
        '--',
        ...inNode(filesIn('test/pages/screen-reader')),
      ],
    },
  ],
  wordpress: () => eachFile('test/hosts/wordpress'),
  package() {
    const env = { PIG_TARBALL: pack() };
    return eachFile('test/hosts/package').map((run) => ({ ...run, env }));
  },
};

let passed = 0;
const failures = [];

async function perform({ name, command: [program, ...args], env }) {
  const began = Date.now();
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const streams = [child.stdout, child.stderr];
  let output = '';
  for (const stream of streams) stream.on('data', (chunk) => (output += chunk));
  const limit = setTimeout(() => {
    output += '\nIt ran out of time.\n';
    child.kill();
    // Its browser may still hold the pipes open.
    for (const stream of streams) stream.destroy();
  }, LIMIT_MS);
  const [code] = await once(child, 'close');
  clearTimeout(limit);
  console.log(`\nRan ${name} in ${Math.round((Date.now() - began) / 1000)} s\n${output}`);
  const passes = Number(COUNT_LINE.exec(output)?.[1] ?? 0);
  const reasons = [...output.matchAll(FAILURE_LINES)].map(([, reason]) => reason);
  // A runner that crashes, or runs nothing, is a failure too.
  if (!reasons.length && (code !== 0 || !passes)) {
    reasons.push(`it ended with code ${code} after ${passes} passes`);
  }
  passed += passes;
  failures.push(...reasons.map((reason) => `Failed in ${name}: ${reason}`));
}

// If it must be installed, that happens once.
chromiumPath();
const waiting = process.argv.slice(2).flatMap((name) => SUITES[name]());
const lanes = Array.from({ length: Math.min(4, availableParallelism()) }, async () => {
  while (waiting.length) await perform(waiting.shift());
});
await Promise.all(lanes);
console.log(['', ...failures, `${passed} passed, ${failures.length} failed`].join('\n'));
process.exitCode = failures.length ? 1 : 0;
