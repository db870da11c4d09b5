import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { run } from '../../support/install.js';

const manual = readFileSync('docs/engine.md', 'utf8');

for (const name of ['bot', 'learn']) {
  it(`${name}.js prints what the manual shows`, async () => {
    const output = await run('.', process.execPath, `docs/examples/${name}.js`);
    assert.ok(output && manual.includes(`\`\`\`text\n${output}\`\`\``), output);
  });
}
