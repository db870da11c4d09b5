import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import lit from 'eslint-plugin-lit';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import. docs/architecture.md says why. */
const MAY_IMPORT = {
  engine: [],
  settings: ['engine'],
  element: ['engine', 'settings'],
  language: [],
  paste: ['engine', 'settings', 'element'],
  game: ['engine', 'settings', 'element', 'language'],
  lab: ['engine', 'settings', 'element', 'language', 'paste'],
  class: ['engine', 'settings', 'element', 'language', 'paste'],
  bots: ['engine', 'settings', 'element', 'game'],
  locales: ['language', 'game', 'class', 'lab'],
  typings: ['engine', 'settings', 'game', 'class', 'lab'],
  embed: ['engine', 'settings', 'element', 'language', 'game', 'class', 'lab', 'locales'],
};

const importRules = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = [...Object.keys(MAY_IMPORT), 'demo'].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const patterns = [
    { regex: `\\.\\./(${others.join('|')})/`, message: `${folder} may not import it.` },
  ];
  if (folder === 'engine')
    patterns.push({ regex: '^[^.]', message: 'The engine has no dependencies.' });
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
    files: ['src/engine/**', 'src/game/session/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  importRules,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**', 'scripts/bench/**', 'examples/*/page.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.mocha } },
  },
);
