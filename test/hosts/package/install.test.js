import assert from 'node:assert/strict';
import { cpSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { html, open, winByClicking } from '../../support/browser.js';
import { newFolder, run, tarball } from '../../support/install.js';
import { serve } from '../../support/server.js';

/** A repository of the work tree as it stands, committed or not. */
async function gitUrl() {
  const repository = newFolder('repository');
  const files = await run(
    '.',
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0').filter(Boolean)) cpSync(file, join(repository, file));
  const git = (...args) =>
    run(
      repository,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      ...args,
    );
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

it('publint finds nothing', async () => {
  assert.match(await run('.', 'npx', 'publint', 'run', tarball, '--strict'), /All good/);
});

it('the tarball is under 2 MB, with no Python in it', async () => {
  assert.ok(statSync(tarball).size < 2_000_000, `it is ${statSync(tarball).size}`);
  const files = await run('.', 'tar', 'tzf', tarball);
  assert.match(files, /dist\/bots\.html/);
  assert.doesNotMatch(files, /bots-python/);
});

it('attw finds nothing for ES modules', async () => {
  await assert.doesNotReject(
    run('.', 'npx', 'attw', tarball, '--include-entrypoints', 'locales/es'),
  );
});

for (const [source, specifier] of [
  ['tarball', () => tarball],
  ['git URL', gitUrl],
]) {
  describe(`installed from a ${source}`, () => {
    const project = newFolder(source);
    const node = (code) => run(project, process.execPath, '--input-type=module', '-e', code);
    before(async () => {
      writeFileSync(join(project, 'package.json'), '{}');
      await run(project, 'npm', 'install', await specifier());
    });

    it('plays a game', async (t) => {
      const server = await serve(project);
      const page = html(
        '<script src="node_modules/pig-dice/dist/pig-dice.js"></script><pig-dice target="12"></pig-dice>',
      );
      assert.equal(await winByClicking(await open(t, server.add(page))), 12);
    });

    it('imports on a server, and exports only what it promises', async () => {
      const entries = [
        '',
        '/class',
        '/lab',
        '/headless',
        '/react',
        '/vue',
        '/locales/ar',
        '/locales/class/ar',
        '/locales/lab/ar',
      ].map((path) => `pig-dice${path}`);
      const output = await node(
        `for (const name of ${JSON.stringify(entries)}) console.log(Object.keys(await import(name)).join())`,
      );
      assert.equal(output.trim(), 'PigDice\nPigClass\nPigLab\ncreateGame');
      await assert.rejects(
        node(`import 'pig-dice/dist/esm/core/game/record.js'`),
        /not defined by "exports"/,
      );
    });

    for (const name of ['pig-dice/headless', 'pig-dice/dist/pig-headless.js']) {
      it(`plays in Node through ${name}, and exits`, async () => {
        const output = await node(`import { createGame } from '${name}';
          const game = createGame({ players: 'computer, computer', computerDelay: 0, target: 20, random: () => 0.99 });
          game.on('game-end', ({ winner }) => console.log(winner.score));
          game.subscribe(() => {});
          game.roll();`);
        assert.equal(output, '24\n');
      });
    }

    for (const name of ['pig-dice/engine', 'pig-dice/dist/pig-engine.js']) {
      it(`solves in Node through ${name}, and exits`, async () => {
        const output = await node(
          `import { solve } from '${name}'; console.log((await solve()).winChance(0, 0, 0).toFixed(4))`,
        );
        assert.equal(output, '0.5306\n');
      });
    }
  });
}
