import { inflateSync, strFromU8 } from 'fflate';
import { bytesOf } from '../../../ui/controls/base64.js';
import { Sandbox, type WorkerSource } from './frame.js';
import worker from './worker/main.ts?script';

/** scripts/python.js puts Pyodide's files in bots-python.html, each in an element of its own. */
const fileCalled = (name: string) => document.getElementById(`python-${name}`)?.textContent ?? '';

export const hasPython = () => !!document.getElementById('python-wasm');

let source: WorkerSource | undefined;
let spare: Sandbox | undefined;

/** Python takes seconds to start, so this starts a spare sandbox before it is needed. */
export function warmPython(): void {
  source ??= {
    source: `${strFromU8(inflateSync(bytesOf(fileCalled('scripts'))))}\n;${worker}`,
    python: { wasm: fileCalled('wasm'), library: fileCalled('library'), lock: fileCalled('lock') },
  };
  spare ??= new Sandbox(source);
}

/** Hands over the spare sandbox. The caller should call `warmPython` again when it can spare the processor. */
export function takePython(): Sandbox {
  warmPython();
  const taken = spare!;
  spare = undefined;
  return taken;
}
