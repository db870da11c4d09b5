// Reads each element's table of settings: its values by running it, its comments and types with tsc.
import ts from 'typescript';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./${path}`)).module;
const { formSource } = await load('src/core/settings/form-source.ts');
const { attributeOf } = await load('src/core/settings/table.ts');

/** The module that has each element's table, by the element's folder. */
const TABLES = {
  dice: 'src/core/game/settings.ts',
  class: 'src/elements/class/settings.ts',
  lab: 'src/elements/lab/settings.ts',
  figure: 'src/elements/figure/settings.ts',
  puzzle: 'src/elements/puzzle/settings.ts',
};

const TYPES_FILE = 'src/returned.ts';

/** A module that exists only here, so that the compiler works out what each property returns. */
const typesSource = [
  "import type { Returned, Table } from './core/settings/table.js';",
  'type Properties<Settings extends Table> = { [Name in keyof Settings]: Returned<Settings[Name]> };',
  ...Object.entries(TABLES).map(
    ([folder, path]) =>
      `export declare const _${folder}: Properties<typeof import('../${path}').SETTINGS>;`,
  ),
].join('\n');

const options = { strict: true, target: 'ES2022', moduleResolution: 'bundler', types: [] };
const { options: compilerOptions } = ts.convertCompilerOptionsFromJson(options, '.');
const host = ts.createCompilerHost(compilerOptions);
host.readFile = (path) => (path === TYPES_FILE ? typesSource : ts.sys.readFile(path));
const program = ts.createProgram([TYPES_FILE], compilerOptions, host);
const checker = program.getTypeChecker();
const types = checker.getSymbolAtLocation(program.getSourceFile(TYPES_FILE)).exports;

/** A union is written out, so that a tool which reads the manifest can offer its words. */
const textOf = (type) =>
  checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias).replaceAll('"', "'");

function writtenAs(value) {
  if (value === null) return '(none)';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value);
}

/** In a setting's comment, a `{@link}` to its reader stands for the values that the reader allows. */
function descriptionOf(symbol, { reader }) {
  const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return text.replace(/\{@link .*?\}/, () =>
    reader.allowed.replace(/[\w-]+/g, '`$&`').replace(/, (?=[^,]*$)/, ' or '),
  );
}

/** Each setting's names, type, default and line of docs. A `@default` tag words a default. */
export async function settingsOf(folder) {
  const { SETTINGS, parseSettings } = await load(TABLES[folder]);
  const defaults = parseSettings(formSource({}).source);
  const properties = checker.getTypeOfSymbol(types.get(`_${folder}`));
  return Object.entries(SETTINGS).map(([property, setting]) => {
    const symbol = properties.getProperty(property);
    const worded = symbol.getJsDocTags().find(({ name }) => name === 'default');
    const value = setting.toProperty?.(defaults[property], defaults) ?? defaults[property];
    return {
      property,
      attribute: attributeOf(property),
      type: textOf(checker.getTypeOfSymbol(symbol)),
      default: worded ? ts.displayPartsToString(worded.text) : writtenAs(value),
      description: descriptionOf(symbol, setting),
    };
  });
}

/** The source of an element's properties.ts. */
export function propertiesSource(folder, settings) {
  const table = folder === 'dice' ? '../../core/game/settings.js' : './settings.js';
  const accessors = settings.map(
    ({ property, description }) => `/** ${description} */
      get ${property}(): Returned<Table['${property}']>;
      set ${property}(value: Assigned<Table['${property}']>);`,
  );
  return `// \`npm run manifest\` writes this file from the table of settings. A mapped type will not do,
    // because it cannot give a property one type to read and a wider one to assign.
    import type { Assigned, Returned } from '../../core/settings/table.js';
    import type { SETTINGS } from '${table}';

    type Table = typeof SETTINGS;

    export interface Properties {
      ${accessors.join('\n')}
    }`;
}
