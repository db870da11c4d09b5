import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Outside the checkout, so that nothing resolves through its node_modules. */
const scratch = mkdtempSync(join(tmpdir(), 'pig-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

export function copyOfApp(name) {
  const folder = newFolder(name);
  cpSync(`test/apps/${name}`, folder, { recursive: true });
  return folder;
}

export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1', ASTRO_TELEMETRY_DISABLED: '1' };

/** Runs a command and gives its output. A failure's message holds all that it printed. */
export const run = async (...args) => (await runForBoth(...args)).stdout;

/** Gives `stdout` and `stderr`, which is where warnings go. */
export async function runForBoth(cwd, command, ...args) {
  const env = {
    ...process.env,
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    NO_COLOR: '1',
    ...NO_TELEMETRY,
  };
  try {
    return await promisify(execFile)(command, args, { cwd, env });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** The package, as scripts/test.js packed it. */
export const tarball = process.env.PIG_TARBALL;
assert.ok(tarball, 'Run these tests with `npm run test:package`, which packs the tarball.');
