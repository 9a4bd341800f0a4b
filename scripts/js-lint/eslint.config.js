const { configs } = require('@eslint/js');

module.exports = [
  configs.recommended,
  { languageOptions: { globals: { console: 'readonly' } } },
  { files: ['*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['*.mjs'],
    languageOptions: {
      globals: { fetch: 'readonly', TextDecoder: 'readonly', URL: 'readonly', WebAssembly: 'readonly' },
    },
  },
];
