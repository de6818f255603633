import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of src/. Each imports only from those before it. */
const ROOMS = [
  ...['base', 'values', 'formats', 'pack', 'lexicon', 'layout', 'reading', 'items', 'sources', 'report', 'prose'],
  ...['formulas', 'engine', 'check', 'output', 'records', 'cases', 'workbench', 'draft', 'mcp', 'web', 'cli'],
];

const importsOf = (room, at) => {
  const later = ROOMS.slice(at + 1).join('|');
  // A file in a subfolder climbs further to leave its room.
  return [0, 1, 2].map((depth) => ({
    files: [`src/${room}/${'*/'.repeat(depth)}*.{ts,tsx}`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '(^|/)evals/', message: 'The product must not see the answers.' },
            {
              regex: `^(\\.\\./){${depth + 1}}(${later})/`,
              message: `src/${room}/ may import only the rooms before it.`,
            },
          ],
        },
      ],
    },
  }));
};

export default defineConfig(
  { ignores: ['dist', 'node_modules'] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', URL: 'readonly', console: 'readonly' } } },
  {
    files: ['**/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', performance: 'readonly', __dirname: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts', 'evals/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  ROOMS.flatMap(importsOf),
);
