import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const WITHOUT_A_PAGE = ['engine', 'language', 'settings', 'state'];
const SHARED = [...WITHOUT_A_PAGE, 'ui', 'element'];
const ELEMENTS = ['game', 'class', 'lab', 'figure', 'puzzle'];
/** What each folder of src/ may import. */
const MAY_IMPORT = {
  engine: [],
  language: [],
  settings: ['engine'],
  state: ['engine'],
  ui: ['engine', 'settings'],
  element: [...WITHOUT_A_PAGE, 'ui'],
  paste: ['engine', 'settings', 'ui'],
  charts: SHARED,
  game: SHARED,
  class: [...SHARED, 'paste', 'charts'],
  lab: [...SHARED, 'paste', 'charts'],
  figure: [...SHARED, 'charts'],
  puzzle: SHARED,
  wordpress: [],
  headless: [...WITHOUT_A_PAGE, 'game'],
  learners: ['engine'],
  bots: [...SHARED, 'game', 'charts', 'learners'],
  locales: ['language', ...ELEMENTS, 'scorm', 'summary', 'demo'],
  summary: [...SHARED, 'charts', 'lab', 'embed', 'locales'],
  typings: ['engine', 'settings', ...ELEMENTS],
  embed: [...WITHOUT_A_PAGE, ...ELEMENTS, 'locales'],
  scorm: [...WITHOUT_A_PAGE, ...ELEMENTS, 'locales', 'embed'],
};

const importRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = [...Object.keys(MAY_IMPORT), 'demo'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    { regex: `\\.\\./(${others.join('|')})/`, message: `${folder} may not import it.` },
  ];
  if (WITHOUT_A_PAGE.includes(folder))
    patterns.push({ regex: '^[^.]', message: `${folder} has no dependencies.` });
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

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
    files: [...WITHOUT_A_PAGE, 'game/session', 'game/coach', 'headless'].map(
      (folder) => `src/${folder}/**`,
    ),
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  importRules,
  {
    files: ['demo/play/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/src/(?!(game|puzzle|engine)/index\\.js)',
              message: 'The Play page uses public names alone.',
            },
          ],
        },
      ],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**', 'scripts/bench/**', 'examples/*/page.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
