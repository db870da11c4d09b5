import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, html, open, sees, winByClicking } from '../../support/browser.js';
import { newFolder, run, runForBoth, tarball } from '../../support/install.js';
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

it('the tarball is under 5 MB, with no Python in it', async () => {
  assert.ok(statSync(tarball).size < 5_000_000, `it is ${statSync(tarball).size}`);
  const files = await run('.', 'tar', 'tzf', tarball);
  assert.match(files, /dist\/bots\.html/);
  assert.doesNotMatch(files, /bots-python/);
});

it('a dry run of publishing warns of nothing but the missing login', async () => {
  const { stderr } = await runForBoth('.', 'npm', 'publish', tarball, '--dry-run', '--offline');
  assert.deepEqual(
    stderr.split('\n').filter((line) => /^npm (warn|error)(?!.*logged in)/.test(line)),
    [],
  );
});

it('attw finds nothing for ES modules', async () => {
  await assert.doesNotReject(
    run(
      '.',
      'npx',
      'attw',
      tarball,
      '--include-entrypoints',
      'locales/es',
      '--exclude-entrypoints',
      'placeholder.css',
      'dist/placeholder.css',
    ),
  );
});

for (const [source, specifier] of [
  ['tarball', () => tarball],
  ['git URL', gitUrl],
]) {
  describe(`installed from a ${source}`, () => {
    const project = newFolder(source);
    const node = (code) => run(project, process.execPath, '--input-type=module', '-e', code);
    const installed = (path) => join(project, 'node_modules/pig-dice', path);
    const read = (path) => readFileSync(installed(path), 'utf8');
    let warnings;
    before(async () => {
      writeFileSync(join(project, 'package.json'), '{}');
      warnings = (await runForBoth(project, 'npm', 'install', await specifier())).stderr;
    });

    it('warns of nothing, and brings no React', () => {
      // npm has no checksum for a package that it has built itself, and says so of every one.
      assert.equal(warnings.replace(/.*skipping integrity check for git.*\n/g, ''), '');
      assert.ok(!existsSync(join(project, 'node_modules/react')));
    });

    it('has a README whose links work', () => {
      const links = [...read('README.md').matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, path]) => path);
      assert.ok(links.length > 5);
      assert.deepEqual(
        links.filter((path) => !existsSync(installed(path))),
        [],
      );
    });

    it('names its version at the head of each script', () => {
      const { version } = JSON.parse(read('package.json'));
      const scripts = readdirSync(installed('dist'), { recursive: true }).filter((name) =>
        /^(?!esm).*\.js$/.test(name),
      );
      assert.ok(scripts.length > 30);
      for (const name of scripts)
        assert.ok(read(`dist/${name}`).slice(0, 80).includes(`pig-dice ${version}`), name);
    });

    for (const [script, text] of [
      ['dist/pig-dice.js', 'it has an illegal move'],
      ['dist/pig-headless.js', 'it has another start'],
      ['dist/esm/elements/dice/view/arena.js', '[part=bar]'],
    ]) {
      it(`maps ${script} back to the line of its source`, () => {
        const lines = read(script).trim().split('\n');
        const map = JSON.parse(read(join(dirname(script), lines.at(-1).split('=')[1])));
        const row = lines.findIndex((line) => line.includes(text));
        const entry = new SourceMap(map).findEntry(row, lines[row].indexOf(text));
        const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
        assert.match(entry.originalSource, /^[./]*src\/.*\.ts$/);
        assert.ok(source.split('\n')[entry.originalLine].includes(text));
      });
    }

    it("tells editors each attribute's values", () => {
      const { tags } = JSON.parse(read('dist/vscode.html-custom-data.json'));
      const { elements } = JSON.parse(read(JSON.parse(read('package.json'))['web-types']))
        .contributions.html;
      const coachIn = ([game]) => game.attributes.find(({ name }) => name === 'coach');
      assert.deepEqual([tags.length, elements.length], [5, 5]);
      assert.deepEqual(
        coachIn(tags)
          .values.map(({ name }) => name)
          .sort(),
        ['live', 'off', 'quiz', 'review'],
      );
      assert.match(coachIn(elements).value.type, /^('(off|review|quiz|live)'( \| )?){4}$/);
    });

    it('has types that refuse each wrong word', async () => {
      cpSync('test/apps/types.ts', join(project, 'types.ts'));
      const flags = '--noEmit --strict --module esnext --moduleResolution bundler --target es2022';
      const tsc = resolve('node_modules/typescript/bin/tsc');
      assert.equal(await run(project, process.execPath, tsc, ...flags.split(' '), 'types.ts'), '');
    });

    it("gives verify's reason to an app that is not strict", async () => {
      writeFileSync(
        join(project, 'loose.ts'),
        "import { verify } from 'pig-dice/headless'; const result = await verify(0, {}); if (!result.valid) result.reason.trim();",
      );
      const flags =
        '--noEmit --strict false --module esnext --moduleResolution bundler --target es2022';
      const tsc = resolve('node_modules/typescript/bin/tsc');
      assert.equal(await run(project, process.execPath, tsc, ...flags.split(' '), 'loose.ts'), '');
    });

    it("plays under the app's own name, bundled, with no other tag defined", async (t) => {
      writeFileSync(
        join(project, 'own.js'),
        "import { PigDice } from 'pig-dice/elements'; customElements.define('my-pig', PigDice);",
      );
      await run(
        project,
        resolve('node_modules/.bin/esbuild'),
        'own.js',
        '--bundle',
        '--outfile=app.js',
      );
      const server = await serve(project);
      const page = await open(
        t,
        server.add(html('<script src="app.js"></script><my-pig coach seed="a"></my-pig>')),
      );
      await button(page, 'Roll').click();
      await sees(page, 'Your chance');
      assert.equal(await page.evaluate(() => customElements.get('pig-dice')), undefined);
      assert.doesNotMatch(readFileSync(join(project, 'app.js'), 'utf8'), /report-change/);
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
        '/elements',
        '/vue',
        '/locales/ar',
        '/locales/class/ar',
        '/locales/lab/ar',
      ].map((path) => `pig-dice${path}`);
      const output = await node(
        `for (const name of ${JSON.stringify(entries)}) console.log(Object.keys(await import(name)).join())`,
      );
      assert.equal(
        output.trim(),
        'PigDice\nPigClass\nPigLab\ncreateGame,verify\nPigClass,PigDice,PigFigure,PigLab,PigPuzzle',
      );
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
