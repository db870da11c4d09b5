import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleApp } from '../bundle-app.js';
import { report } from './report.js';

const GOALS = {
  'pig-dice.js': 53_000,
  'pig-headless.js': 19_000,
  'pig-class.js': 56_000,
  'pig-lab.js': 66_000,
  'pig-figure.js': 36_000,
  'pig-puzzle.js': 26_000,
};

export async function benchSizes() {
  const { firstBytes } = await bundleApp('.');
  report(
    "an app's first load, gzipped",
    `${firstBytes} bytes`,
    '44000 or less',
    firstBytes <= 44_000,
  );
  for (const [file, goal] of Object.entries(GOALS)) {
    const { length } = gzipSync(readFileSync(`dist/${file}`));
    report(`${file} gzipped`, `${length} bytes`, `${goal} or less`, length <= goal);
  }
}
