import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const impure = ['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate', 'crypto', 'fetch'];
const nodeOnly = ['process', 'Buffer', 'require', 'globalThis'];

export default defineConfig(
  { ignores: ['**/dist', '**/build', '**/managed_components'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.cjs'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // The rules write `list[index]!` for an index that they have vouched for. A helper would halve Catan's speed: when
    // one function reads every kind of list, V8 converts them all to its slowest kind.
    files: ['packages/core/src/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['apps/*/src/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText[value=/^(?!\\s*Tablelit\\s*$)[^]*[A-Za-z]{2}/]',
          'JSXAttribute[name.name=/^(aria-label|alt|hint|label|placeholder|title)$/] > Literal[value=/[A-Za-z]{2}/]',
        ].map((selector) => ({ selector, message: 'Words on a page come from the catalogue.' })),
      ],
    },
  },
  {
    // Whoever embeds a package decides where its words go, so packages use `log` from runtime.
    files: ['packages/*/src/**'],
    ignores: ['packages/testing/**'],
    rules: { 'no-console': 'error' },
  },
  {
    files: ['packages/{core,controls}/src/**', 'packages/table/src/referee/**'],
    rules: {
      'no-restricted-globals': ['error', ...impure, ...nodeOnly],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
