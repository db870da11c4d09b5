// Reads the stored formats: their facts by running them, and each one's line of docs from its comment.
import { readFileSync, readdirSync } from 'node:fs';
import { runnerImport } from 'vite';
import { markdownTable } from './reference.js';

const DECLARATION = /\/\*\* (.*) \*\/\nexport const (\w+)\b.*(Format\(|Format<)/g;

const sources = [
  'src/core/game/record.ts',
  'src/core/game/saved-game.ts',
  'src/core/game/menu-formats.ts',
  ...readdirSync('src/stored').map((name) => `src/stored/${name}`),
];

const lines = new Map();
for (const path of sources) {
  const declared = [...readFileSync(path, 'utf8').matchAll(DECLARATION)];
  const { module } = declared.length ? await runnerImport(`./${path}`) : {};
  for (const [, line, name] of declared) if (module[name].version) lines.set(module[name], line);
}

function keyOf({ storageKey, name, setups }) {
  if (storageKey) return `\`${storageKey}:~${name}\``;
  if (!name) return 'The key';
  return setups ? `The key, \`:~${name}:\` and a hash` : `The key and \`:~${name}\``;
}

/** The table of the formats that are kept in these places, in Markdown. `local` is `localStorage`. */
export function formatTable(...places) {
  const hasKeys = !places.includes('file');
  const rows = [...lines]
    .filter(([{ place = 'local' }]) => places.includes(place))
    .map(([format, line]) => [keyOf(format), line, format.version, format.hasNames ? 'Yes' : 'No']);
  const table = [['Key', 'Value', 'Version', 'Names'], ...rows];
  return markdownTable(table.map((row) => (hasKeys ? row : row.slice(1))));
}
