import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // A form's type is inferred from its schema, which is its one declaration.
    files: ['src/record/forms/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  { rules: { eqeqeq: 'error' } },
);
