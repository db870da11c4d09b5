import { newId } from '../../../core/state/id.js';
import type { Exam, PythonFiles, Questions, Reply, Setup } from './messages.js';

/** A message from the frame. It reports its own failures, and wraps the worker's messages as `worker`. */
type FrameMessage =
  | { kind: 'no-worker' }
  | { kind: 'error'; message: string; line: number }
  | { kind: 'worker'; data?: { token?: string; reply: Reply } };

export type SandboxMessage =
  Reply | Exclude<FrameMessage, { kind: 'worker' }> | { kind: 'own-message' };

export interface WorkerSource {
  source: string;
  /** JavaScript that must parse by itself before the worker starts. */
  mustParse?: string;
  /** It gives nothing if Python would not start. */
  python?: Promise<PythonFiles | undefined>;
}

/** Forbids all network requests from the frame and its worker. Safari 15.4 reads `child-src` in place of `worker-src`. */
const POLICY = "default-src 'none'; worker-src blob:; child-src blob:; script-src 'unsafe-inline'";

/**
 * This function's source text runs in the sandboxed frame, so it cannot use anything outside itself.
 * It puts the bot's code in a worker, which has no DOM and can be ended at any time.
 *
 * It first starts a trial worker that throws before it reaches the bot's code. The error then shows
 * whether the code parses, has a syntax error, or could not be given a worker at all.
 */
function hostWorker(): void {
  onmessage = ({
    data: { source, mustParse = '', setup },
    ports: [port],
  }: MessageEvent<WorkerSource & { setup: Setup }>) => {
    onmessage = null;
    const send = (message: FrameMessage) => port.postMessage(message);
    const start = (text: string) =>
      new Worker(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
    const sendError = (event: ErrorEvent) => {
      event.preventDefault();
      send(
        event.message
          ? { kind: 'error', message: event.message, line: event.lineno }
          : { kind: 'no-worker' },
      );
    };
    try {
      const trial = start(`throw 'it parses';${mustParse}`);
      trial.onerror = (event) => {
        trial.terminate();
        if (!event.message?.endsWith('it parses')) return sendError(event);
        event.preventDefault();
        const worker = start(source);
        worker.onmessage = ({ data }) => send({ kind: 'worker', data });
        worker.onerror = sendError;
        port.onmessage = ({ data }) =>
          data === 'end' ? worker.terminate() : worker.postMessage(data);
        worker.postMessage(setup);
      };
    } catch {
      send({ kind: 'no-worker' });
    }
  };
}

/** Runs one bot once, in a worker inside a frame with no origin. It starts at once, so a spare can load in advance. */
export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #port: MessagePort;
  readonly #unheard: SandboxMessage[] = [];
  #hear = (message: SandboxMessage): void => void this.#unheard.push(message);

  constructor({ source, mustParse, python }: WorkerSource) {
    const { port1, port2 } = new MessageChannel();
    const token = newId();
    const frame = this.#frame;
    const policy = python ? `${POLICY} 'wasm-unsafe-eval'` : POLICY;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>(${hostWorker})()</script>`;
    frame.onload = async () => {
      const setup: Setup = { token, python: await python };
      if (python && !setup.python) this.#hear({ kind: 'no-python' });
      else frame.contentWindow?.postMessage({ source, mustParse, setup }, '*', [port2]);
    };
    port1.onmessage = ({ data: message }: MessageEvent<FrameMessage>) => {
      if (message.kind !== 'worker') return this.#hear(message);
      this.#hear(message.data?.token === token ? message.data.reply : { kind: 'own-message' });
    };
    this.#port = port1;
    document.body.append(frame);
  }

  /** Sets the listener, and passes it any messages that have already arrived. */
  listen(listener: (message: SandboxMessage) => void): void {
    this.#hear = listener;
    for (const message of this.#unheard.splice(0)) listener(message);
  }

  send(message: Exam | Questions): void {
    this.#port.postMessage(message);
  }

  close(): void {
    this.#port.postMessage('end');
    this.#port.close();
    this.#frame.remove();
  }
}
