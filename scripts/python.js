// Packs Pyodide's files into <script> elements, so that bots-python.html runs Python offline.
// src/pages/bots/sandbox/python-source.ts unpacks them.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';

const read = (name) => readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));

export function pythonElements() {
  const files = {
    scripts: deflateRawSync(`${read('pyodide.js')}\n;${read('pyodide.asm.js')}`).toString('base64'),
    wasm: deflateRawSync(read('pyodide.asm.wasm')).toString('base64'),
    library: read('python_stdlib.zip').toString('base64'),
    // The page holds no packages. Listing none stops Pyodide from offering to install one.
    lock: JSON.stringify({ info: JSON.parse(read('pyodide-lock.json')).info, packages: {} }),
  };
  const notice =
    '<!-- Pyodide 0.29.5, unchanged: MPL-2.0, with its source at https://github.com/pyodide/pyodide. Python: PSF-2.0. -->';
  return (
    notice +
    Object.entries(files)
      .map(([name, text]) => `<script type="text/plain" id="python-${name}">${text}</script>`)
      .join('')
  );
}
