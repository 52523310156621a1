import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/import-rule.js';
import svelteConfig from './svelte.config.js';

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'engine/generated', 'bench/baseline']),
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser, svelteConfig } },
    // svelte-check finds undefined names, and knows the types that this rule does not.
    // Our maps and dates are replaced, never changed, so they need not be the reactive kind.
    rules: { 'svelte/no-at-html-tags': 'error', 'no-undef': 'off', 'svelte/prefer-svelte-reactivity': 'off' },
  },
  {
    files: ['{engine,electron,renderer}/**/*.{ts,svelte}'],
    plugins: { architecture: { rules: { imports: importRule } } },
    rules: { 'architecture/imports': 'error' },
  },
  {
    files: ['{engine,electron,renderer}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
);
