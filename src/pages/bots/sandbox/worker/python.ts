import { inflateSync } from 'fflate';
import type * as Pyodide from 'pyodide';
import { bytesOf } from '../../../../ui/controls/base64.js';
import type { PythonFiles } from '../messages.js';
import harness from './harness.py?raw';
import { BotFault, positionAt, watch, type Program } from './program.js';

/** Pyodide's scripts define this. They come before this file in the worker's source. */
declare const loadPyodide: typeof Pyodide.loadPyodide;

/** Starts Python from the given files, and returns a function that turns a student's code into a `Program`. */
export async function startPython({
  wasm,
  library,
  lock,
}: PythonFiles): Promise<(code: string, target: number) => Program> {
  const module = await WebAssembly.compile(inflateSync(bytesOf(wasm)) as Uint8Array<ArrayBuffer>);
  // The sandbox blocks the network, so the two requests that Pyodide makes are answered here.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith('.zip') ? bytesOf(library) : '');
  const python = await new Promise<Pyodide.PyodideAPI>((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      // Pyodide only logs a failure here and then waits for ever, so it is caught directly.
      instance.catch(reject);
      return { module, instance: await instance };
    };
    const print = (text: string) => console.log(text);
    const options = {
      indexURL: 'https://python.invalid/',
      lockFileContents: lock,
      stdout: print,
      stderr: print,
    };
    loadPyodide(options).then(resolve, reject);
  });
  python.runPython(harness);
  const [start, holds, holdsAll, hasUsedChance] = [
    'start',
    'holds',
    'holds_all',
    'has_used_chance',
  ].map((name) => python.globals.get(name));
  // A student's own `random.Random()` gets its seed from `getRandomValues`, so that call counts as chance.
  const hasSeeded = watch(crypto, 'getRandomValues');

  return (code, target) => {
    function checked<Answer>(answer: Answer | string): Answer {
      if (typeof answer !== 'string') return answer;
      const { message, line, place } = JSON.parse(answer);
      throw new BotFault({
        message,
        line: line ?? undefined,
        position: place ? positionAt(place, 0, target) : undefined,
      });
    }
    return {
      hasUsedChance: () => hasSeeded() || hasUsedChance(),
      start: () => ({
        canReadRolls: checked(start(code)),
        holds: ({ score, opponentScore, turnTotal, rolls }) =>
          checked(holds(score, opponentScore, turnTotal, rolls, target)),
        holdsAll(places) {
          const answers = new Uint8Array(places.length / 4);
          if (answers.length) checked(holdsAll(places, answers, target));
          return answers;
        },
      }),
    };
  };
}
