import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const layer = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports run one way: renderer → core, and electron → db → core.',
});
const node = {
  regex: `^(node:.*|${builtinModules.join('|')}|iconv-lite|ws|chokidar)$`,
  message: 'This layer runs without Node.',
};
const electron = {
  regex: '^electron(/|$)',
  message: 'Only main.ts, preload.ts and menu.ts import Electron.',
};
const sqlite = { regex: '^better-sqlite3', message: 'All SQL lives in db/.' };
const page = { regex: '^(svelte|bits-ui|@lucide)', message: 'Only the renderer draws.' };
const contract = { regex: '/contract/', message: 'The contract is built on the rest of core/.' };
const outsideCore = [layer('db', 'electron', 'renderer', 'build', 'test'), node, electron, sqlite, page];
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const SOURCE = ['{core,db,electron,renderer,build}/**/*.ts'];
const PLATFORM_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'fetch', 'process', 'Buffer'];

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // After alert() or confirm(), Electron's inputs on Windows stop accepting text; prompt() throws.
      'no-alert': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: [...SOURCE, 'renderer/**/*.svelte'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'TSAsExpression > TSNeverKeyword', message: 'Give the value its real type.' },
      ],
    },
  },
  {
    files: SOURCE,
    ignores: ['**/*.svelte.ts', 'renderer/main.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  { files: ['renderer/i18n/**'], rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['core/**'], rules: { 'no-restricted-globals': ['error', ...PLATFORM_GLOBALS] } },
  forbid(['core/**'], ...outsideCore),
  { ...forbid(['core/**'], ...outsideCore, contract), ignores: ['core/api.ts', 'core/contract/**'] },
  forbid(['db/**'], layer('electron', 'renderer', 'build', 'test'), electron, page),
  forbid(['electron/**'], layer('renderer', 'build', 'test'), electron, sqlite, page),
  forbid(['electron/{main,preload,menu}.ts'], layer('renderer', 'build', 'test'), sqlite, page),
  forbid(['renderer/**'], layer('db', 'electron', 'build', 'test'), node, electron, sqlite),
);
