// Runs the named suites one after another, and ends with their total.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { COUNT_LINE } from './counts.js';

const inBrowser = [process.execPath, 'node_modules/@web/test-runner/dist/bin.js'];
const inNode = (folder) => [
  process.execPath,
  '--test',
  '--test-concurrency=1',
  ...['spec', './scripts/counts.js'].flatMap((reporter) => [
    `--test-reporter=${reporter}`,
    '--test-reporter-destination=stdout',
  ]),
  ...readdirSync(folder)
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${folder}/${file}`),
];

const SUITES = {
  chromium: inBrowser,
  firefox: inBrowser,
  webkit: ['xvfb-run', '-a', ...inBrowser],
  pages: inNode('test/pages'),
  floor: ['xvfb-run', '-a', ...inNode('test/floor')],
  package: inNode('test/package'),
};

/** A browser that hangs must not hold up the other suites. */
const SUITE_LIMIT_MS = 20 * 60_000;

let passed = 0;
let failed = 0;
for (const name of process.argv.slice(2)) {
  console.log(`\nSuite: ${name}`);
  const [command, ...args] = SUITES[name];
  const env = { ...process.env, PIG_BROWSER: name };
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const limit = setTimeout(() => {
    console.log(`The ${name} suite ran out of time.`);
    child.kill();
    // Its browser may still hold the pipe open.
    child.stdout.destroy();
  }, SUITE_LIMIT_MS);
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk)).pipe(process.stdout);
  const [code] = await once(child, 'close');
  clearTimeout(limit);
  const [, passes = 0, failures = 0] = COUNT_LINE.exec(output) ?? [];
  passed += Number(passes);
  // A runner that crashes, or runs nothing, is a failure too.
  failed += Number(failures) || Number(code !== 0 || !Number(passes));
}
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
