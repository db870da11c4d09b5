// Writes what follows from the elements' JSDoc and tables of settings: custom-elements.json, each
// element's properties.ts, the React components, and the generated blocks of the docs.
// With --check it writes nothing, and fails if any of them is stale.
import assert from 'node:assert';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { ANSWERS } from './answers.js';
import { formatTable } from './formats.js';
import { reactSources } from './react.js';
import { phraseTable, referenceTable } from './reference.js';
import { propertiesSource, settingsOf } from './settings.js';

const { phrasebook } = (await runnerImport('./src/elements/dice/words.ts')).module;
for (const feature of readdirSync('src/elements/dice/features')) {
  const words = `./src/elements/dice/features/${feature}/words.ts`;
  if (existsSync(words)) phrasebook.addEnglish((await runnerImport(words)).module.english);
}
const { formatFor } = (await runnerImport('./src/core/language/format.ts')).module;

const ELEMENTS = {
  'pig-dice': 'game',
  'pig-class': 'class',
  'pig-lab': 'lab',
  'pig-figure': 'figure',
  'pig-puzzle': 'puzzle',
};
const outputs = {};
const read = (path) => readFileSync(path, 'utf8');

const formatted = async (path, text) =>
  format(text, { ...(await resolveConfig(path)), filepath: path });

/** One public module for each element, under the path that the package ships it at. */
async function moduleOf([tag, published]) {
  const folder = tag.replace('pig-', '');
  const source = `src/elements/${folder}/${tag}.ts`;
  const modules = [ts.createSourceFile(source, read(source), ts.ScriptTarget.ES2022, true)];
  const [element] = create({ modules }).modules[0].declarations;
  const path = `dist/esm/${published}/index.js`;
  const declaration = { name: element.name, module: path };

  const settings = await settingsOf(folder);
  const properties = `src/elements/${folder}/properties.ts`;
  outputs[properties] = await formatted(properties, propertiesSource(folder, settings));
  const facts = ({ type, default: initial, description }) => ({
    type: { text: type },
    default: initial,
    description,
  });
  const members = [
    ...settings.map((one) => ({
      kind: 'field',
      name: one.property,
      ...facts(one),
      attribute: one.attribute,
    })),
    ...element.members.filter(({ name }) => !name.startsWith('#')),
  ];
  const attributes = [
    ...settings.map((one) => ({ name: one.attribute, ...facts(one), fieldName: one.property })),
    ...element.attributes,
  ];
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      { ...element, members, attributes, superclass: { name: 'LitElement', package: 'lit' } },
    ],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

const manifest = {
  schemaVersion: '1.0.0',
  modules: await Promise.all(Object.entries(ELEMENTS).map(moduleOf)),
};

const elements = manifest.modules.flatMap(({ declarations }) => declarations);
for (const [path, source] of reactSources(elements)) outputs[path] = await formatted(path, source);

const BLOCKS = {
  table: (tag, kind) =>
    referenceTable(
      elements.find(({ tagName }) => tagName === tag),
      kind,
    ),
  formats: formatTable,
  phrases: () => phraseTable(phrasebook.englishIn(formatFor('en'))),
  answer: (name) => ANSWERS[name] ?? assert.fail(`There is no answer called ${name}.`),
  file: (path) => `\`\`\`${extname(path).slice(1)}\n${read(path)}\`\`\``,
};

async function withBlocks(path) {
  const text = read(path).replace(
    /(<!-- (table|file|formats|phrases|answer): (.+?) -->)[^]*?(<!-- end -->)/g,
    (_, open, kind, args, close) => {
      const content = String(BLOCKS[kind](...args.split(' ')));
      // A single number stays within its sentence.
      return [open, content, close].join(content.includes('\n') ? '\n\n' : '');
    },
  );
  return formatted(path, text);
}

outputs['custom-elements.json'] = `${JSON.stringify(manifest, null, 2)}\n`;
for (const page of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
  outputs[`docs/${page}`] = await withBlocks(`docs/${page}`);
}

for (const [path, content] of Object.entries(outputs)) {
  if (!process.argv.includes('--check')) writeFileSync(path, content);
  else if (read(path) !== content) {
    console.error(`${path} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
