import type * as Pyodide from 'pyodide';
import { QUESTION_LENGTH, type Hint, type PythonFiles } from '../messages.js';
import harness from './harness.py?raw';
import { BotFault, positionAt, type Program } from './program.js';

/** Pyodide's scripts define this. They come before this file in the worker's source. */
declare const loadPyodide: typeof Pyodide.loadPyodide;

/** `_makeSnapshot` and `_loadSnapshot` are private to Pyodide, so its version is pinned. */
async function load({ wasm, library, lock, snapshot }: PythonFiles): Promise<Pyodide.PyodideAPI> {
  const module = await WebAssembly.compile(await wasm.arrayBuffer());
  const memory = await snapshot?.arrayBuffer();
  // The sandbox blocks the network, so the two requests that Pyodide makes are answered here.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith('.zip') ? library : '');
  return new Promise<Pyodide.PyodideAPI>((resolve, reject) => {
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
      // Without this, the order of a set of strings differs from one run to the next.
      env: { PYTHONHASHSEED: '0' },
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    };
    loadPyodide(options).then(resolve, reject);
  });
}

export async function snapshotOfPython(files: PythonFiles): Promise<Uint8Array> {
  const python = await load(files);
  python.runPython(harness);
  return python.makeMemorySnapshot();
}

/** Starts a fresh copy of Python, and returns a function that turns a student's code into a `Program`. */
export async function startPython(
  files: PythonFiles,
): Promise<(code: string, target: number, hasDrawn: () => boolean) => Program> {
  const python = await load(files);
  const [start, holds, holdsAll, answer, hasUsedChance, flush, printWith] =
    'start holds holds_all answer has_used_chance flush print_with'
      .split(' ')
      .map((name) => python.globals.get(name));

  return (code, target, hasDrawn) => {
    printWith((text: string) => console.log(text));
    // A bot prints through `log` alone. These would show Pyodide's own report of a full stack.
    console.error = console.warn = () => {};
    function checked<Answer>(call: () => Answer | string): Answer {
      let result;
      try {
        result = call();
      } catch (error) {
        // Recursion through a built-in, such as a cache, fills the browser's stack before Python's.
        if (!/call stack|recursion/i.test(String(error))) throw error;
        throw new BotFault({ hints: [['endless']] });
      }
      if (typeof result !== 'string') return result;
      const { message, returned, hints, line, place } = JSON.parse(result);
      throw new BotFault({
        message,
        returned,
        // A bot can raise the harness's own errors, with anything in them.
        hints: [hints].flat().filter(Array.isArray) as Hint[],
        line: line ?? undefined,
        position: place ? positionAt(place, 0, target) : undefined,
      });
    }
    return {
      flush,
      hasUsedChance: () => hasDrawn() || hasUsedChance(),
      start: () => ({
        canReadRolls: checked(() => start(code)),
        holds: ({ score, opponentScore, turnTotal, rolls }) =>
          checked(() => holds(score, opponentScore, turnTotal, rolls, target)),
        holdsAll(places) {
          const answers = new Uint8Array(places.length / 4);
          if (answers.length) checked(() => holdsAll(places, answers, target));
          return answers;
        },
      }),
      answer(questions) {
        const answers = new Uint8Array(questions.length / QUESTION_LENGTH);
        checked(() => answer(questions, answers, target));
        return answers;
      },
    };
  };
}
