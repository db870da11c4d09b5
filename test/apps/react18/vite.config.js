// `--mode preact` builds the same app on Preact's compatibility layer.
const PREACT = {
  'react-dom/client': 'preact/compat/client',
  'react-dom/server': 'preact/compat/server',
  react: 'preact/compat',
};

export default ({ mode }) =>
  mode === 'preact' ? { resolve: { alias: PREACT }, build: { outDir: 'dist/preact' } } : {};
