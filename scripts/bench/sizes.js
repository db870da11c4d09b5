import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BUDGETS, HEADLESS_BUDGET } from '../budgets.js';
import { bundleApp } from '../bundle-app.js';
import { report } from './report.js';

const GOALS = { ...BUDGETS, 'pig-headless.js': HEADLESS_BUDGET };

export async function benchSizes() {
  const { firstBytes } = await bundleApp('.');
  report(
    "an app's first load, gzipped",
    `${firstBytes} bytes`,
    '45000 or less',
    firstBytes <= 45_000,
  );
  for (const [file, goal] of Object.entries(GOALS)) {
    const { length } = gzipSync(readFileSync(`dist/${file}`));
    report(`${file} gzipped`, `${length} bytes`, `${goal} or less`, length <= goal);
  }
}
