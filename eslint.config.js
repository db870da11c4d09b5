import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const ELEMENTS = ['dice', 'class', 'lab', 'figure', 'puzzle'];

/** Refuses each import whose path matches one of the patterns. */
const refusing = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const folders = (names, message) => ({ regex: `\\.\\./(src/)?(${names.join('|')})/`, message });

const noLibrary = { regex: '^[^.]', message: 'core has no dependencies.' };
const noEntry = { regex: '\\.\\./pig-\\w+\\.js', message: 'Only a page or a host defines a tag.' };
const above = (...layers) => folders([...layers, 'demo'], 'A layer imports only those below it.');
// The eager features stay out of the index, or every app would load them.
const throughIndex = {
  regex: '/elements/\\w+/(?!(index|types|features/eager)\\.js)',
  message: "Import from the element's index.",
};
const ABOVE_ELEMENTS = ['locales', 'pages', 'hosts'];
const inCore = (folder, ...refused) =>
  refusing(
    [`src/core/${folder}/**`],
    noLibrary,
    noEntry,
    above('stored', 'ui', 'elements', ...ABOVE_ELEMENTS, ...refused),
  );

/** The layers of docs/architecture.md. */
const importRules = [
  inCore('engine', 'language', 'settings', 'state', 'game'),
  inCore('language', 'engine', 'settings', 'state', 'game'),
  inCore('settings', 'state', 'game'),
  inCore('state', 'language', 'settings', 'game'),
  inCore('game'),
  refusing(['src/stored/**'], noEntry, above('ui', 'elements', ...ABOVE_ELEMENTS)),
  refusing(['src/ui/**'], noEntry, above('core/game', 'elements', ...ABOVE_ELEMENTS)),
  ...ELEMENTS.map((name) =>
    refusing(
      [`src/elements/${name}/**`],
      noEntry,
      above(...ABOVE_ELEMENTS),
      folders(
        ELEMENTS.filter((other) => other !== name),
        'An element knows no other. What they share belongs in ui.',
      ),
    ),
  ),
  refusing(['src/locales/**'], noEntry, throughIndex, above('pages', 'hosts')),
  refusing(['src/pages/**'], throughIndex, above('hosts')),
  refusing(['src/hosts/**', 'src/*.ts'], throughIndex, above()),
  refusing(['demo/**'], throughIndex),
  refusing(['demo/play/**'], {
    regex: '/src/(elements|core/game)/',
    message: 'The Play page reaches the elements through their public names alone.',
  }),
];

export default defineConfig(
  globalIgnores(['**/dist', 'test/fixtures']),
  js.configs.recommended,
  vue.configs['flat/essential'],
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  {
    files: ['{src,demo}/**/*.ts'],
    extends: [
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      compat.configs['flat/recommended'],
    ],
    settings: { lintAllEsApis: true },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  {
    files: ['{src,demo}/**/*.ts'],
    ignores: ['src/core/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['localStorage', 'sessionStorage', 'indexedDB'].map((name) => ({
          name,
          message: 'Declare a format in src/stored, and keep it through a store.',
        })),
      ],
    },
  },
  importRules,
  {
    // Each element's class is merged with the interface of its generated properties.
    files: ['src/elements/*/pig-*.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**', 'scripts/bench/**', 'examples/*/page.js', 'docs/examples/account.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
