import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

export const TARBALL = `${name}-${version}.tgz`;

/** The package as `npm install` takes it. Unless dist/ `isBuilt`, npm builds that first. */
export function packTarball({ isBuilt }) {
  const folder = mkdtempSync(join(tmpdir(), 'pig-tarball-'));
  try {
    execSync(`npm pack --silent --ignore-scripts=${isBuilt} --pack-destination "${folder}"`);
    return readFileSync(join(folder, TARBALL));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
