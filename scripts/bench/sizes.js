import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { report } from './report.js';

const GOALS = {
  'pig-dice.js': 50_000,
  'pig-headless.js': 18_000,
  'pig-class.js': 38_000,
  'pig-lab.js': 66_000,
  'pig-figure.js': 36_000,
  'pig-puzzle.js': 26_000,
};

export function benchSizes() {
  for (const [file, goal] of Object.entries(GOALS)) {
    const { length } = gzipSync(readFileSync(`dist/${file}`));
    report(`${file} gzipped`, `${length} bytes`, `${goal} or less`, length <= goal);
  }
}
