// Makes the WordPress plugin from the built scripts, the manifest and src/hosts/wordpress.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { runnerImport } from 'vite';
import { bundle } from './bundle.js';
import { CAPTION, fieldOf, plain } from './wordpress-fields.js';

const read = (path) => readFileSync(path, 'utf8');

/** The editor's blocks. `main` lists the attributes that go in the first panel of the sidebar. */
const BLOCKS = {
  game: {
    title: 'Pig game',
    icon: 'games',
    description: 'The dice game Pig, against the computer or with friends.',
    main: ['target', 'players', 'computer-strategy', 'coach', 'menu', 'resume'],
  },
  puzzle: {
    title: 'Pig puzzle',
    icon: 'editor-help',
    main: ['daily', 'scores', 'turn-total', 'rival'],
  },
  figure: {
    title: 'Pig figure',
    icon: 'chart-line',
    main: ['show', 'rolls', 'turn-total', 'hold-at', 'strategy', 'rival', 'scores', 'controls'],
  },
  lab: {
    title: 'Pig lab',
    icon: 'welcome-learn-more',
    main: ['activity', 'level', 'answers', 'resume'],
  },
  class: {
    title: 'Pig class game',
    icon: 'groups',
    main: ['players', 'rounds', 'safe-rolls', 'roll-mode'],
  },
};

/** `make` gives the content of a published file, and `localeFolders` says where the languages are. */
export async function wordpressZip(make, localeFolders) {
  const { FIELDS } = (await runnerImport('./demo/builder/fields.ts')).module;
  const { modules } = JSON.parse(read('custom-elements.json'));
  const languages = readdirSync('src/locales');
  const blocks = Object.entries(BLOCKS).map(([key, { main, ...block }]) => {
    const [{ tagName: tag, description, attributes }] = modules.find(({ path }) =>
      path.includes(`/${key}/`),
    ).declarations;
    const fields = attributes.map((one) => ({
      ...fieldOf(one, tag, FIELDS),
      isMain: main.includes(one.name),
    }));
    if (key === 'figure') fields.push(CAPTION);
    return {
      description: plain(description),
      ...block,
      name: `pig-dice/${key}`,
      tag,
      locales: localeFolders[key],
      fields,
    };
  });

  const files = {
    LICENSE: read('LICENSE'),
    'placeholder.css': await make('placeholder.css'),
    'editor.js': await bundle('src/hosts/wordpress/editor.ts'),
  };
  for (const { tag, locales } of blocks) {
    for (const name of [`${tag}.js`, ...languages.map((lang) => `${locales}/${lang}.js`)])
      files[name] = await make(name);
  }
  // The plugin puts this hash in each script's address, so that no cache serves an older script.
  const build = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12);
  files['blocks.json'] = JSON.stringify({ build, languages, blocks });
  const { version } = JSON.parse(read('package.json'));
  for (const name of readdirSync('src/hosts/wordpress').filter((one) => one.endsWith('.php')))
    files[name] = read(`src/hosts/wordpress/${name}`).replace(
      'Version: 0.0.0',
      `Version: ${version}`,
    );
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`pig-dice/${name}`, strToU8(text)]),
    ),
  );
}
