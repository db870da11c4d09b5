import { inflateSync, strFromU8 } from 'fflate';
import { bytesOf } from '../../../ui/controls/base64.js';
import { Sandbox, type WorkerSource } from './frame.js';
import type { PythonFiles } from './messages.js';
import worker from './worker/main.ts?script';

/** scripts/python.js puts Pyodide's files in bots-python.html, each in an element of its own. */
const fileCalled = (name: string) => document.getElementById(`python-${name}`)?.textContent ?? '';

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

let source: WorkerSource | undefined;
let spare: Sandbox | undefined;

/** Python takes seconds to start. So it starts once, in a sandbox that never sees a bot, and each bot gets a copy of its memory. */
function withSnapshot(text: string): Promise<PythonFiles | undefined> {
  const files = {
    wasm: blobOf(inflateSync(bytesOf(fileCalled('wasm')))),
    library: blobOf(bytesOf(fileCalled('library'))),
    lock: fileCalled('lock'),
  };
  const first = new Sandbox({ source: text, python: Promise.resolve(files) });
  return new Promise((resolve) =>
    first.listen((message) => {
      first.close();
      resolve(
        message.kind === 'snapshot' ? { ...files, snapshot: blobOf(message.snapshot) } : undefined,
      );
    }),
  );
}

/** Starts a spare sandbox before it is needed. */
export function warmPython(): void {
  if (!source) {
    const text = `${strFromU8(inflateSync(bytesOf(fileCalled('scripts'))))}\n;${worker}`;
    source = { source: text, python: withSnapshot(text) };
  }
  spare ??= new Sandbox(source);
}

/** Hands over the spare sandbox. The caller should call `warmPython` again when it can spare the processor. */
export function takePython(): Sandbox {
  warmPython();
  const taken = spare!;
  spare = undefined;
  return taken;
}
