import { defineConfig } from 'oxlint';
import { layerOverrides } from './build/lint/layers.ts';

/** Functions whose results differ between JavaScript engines, or between calls. */
const UNREPEATABLE_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow hypot cbrt';

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: 'error',
    'no-shadow': 'error',
    'no-eval': 'error',
    'prefer-const': 'error',
    'import/no-cycle': 'error',
    'import/no-duplicates': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    'vitest/require-mock-type-parameters': 'off',
  },
  overrides: [
    {
      files: ['shared/**'],
      rules: {
        'no-restricted-globals': ['error', 'Date', 'Temporal', 'Intl', 'performance'],
        'no-restricted-properties': [
          'error',
          ...UNREPEATABLE_MATH.split(' ').map((property) => ({
            object: 'Math',
            property,
            message: 'The rules must give the same result on every machine.',
          })),
        ],
      },
    },
    ...layerOverrides,
    {
      files: ['**/*.test.ts', '**/testing/**', 'e2e/**'],
      rules: {
        'no-restricted-imports': 'off',
        'typescript/explicit-function-return-type': 'off',
        'typescript/no-non-null-assertion': 'off',
      },
    },
  ],
});
