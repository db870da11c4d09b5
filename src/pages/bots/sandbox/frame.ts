import { newId } from '../../../core/state/id.js';
import type { Exam, PythonFiles, Reply, Setup } from './messages.js';

/** What the frame itself reports. All else that it sends is from the worker. */
type FrameMessage =
  | { kind: 'no-worker' }
  | { kind: 'error'; message: string; line: number }
  | { kind: 'worker'; data?: { token?: string; reply: Reply } };

export type News = Reply | Exclude<FrameMessage, { kind: 'worker' }> | { kind: 'own-message' };

export interface WorkerSource {
  source: string;
  /** JavaScript that must parse by itself before the worker starts. */
  mustParse?: string;
  python?: PythonFiles;
}

/** No request of any kind. Its worker inherits this. Safari 15.4 has no `worker-src`, and reads `child-src`. */
const POLICY = "default-src 'none'; worker-src blob:; child-src blob:; script-src 'unsafe-inline'";

/**
 * Runs in the sandboxed frame, from its own source text. A bot's code goes only into a worker,
 * which has no DOM and can be ended at any time. A trial that throws at once comes first. It tells
 * a browser that has no such workers from code that does not parse, and runs none of that code.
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

/** A worker in a frame with no origin, for one exam. It starts at once, so that one can be kept warm. */
export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #port: MessagePort;
  readonly #unheard: News[] = [];
  #hear = (news: News): void => void this.#unheard.push(news);

  constructor({ source, mustParse, python }: WorkerSource) {
    const { port1, port2 } = new MessageChannel();
    const setup: Setup = { token: newId(), python };
    const frame = this.#frame;
    const policy = python ? `${POLICY} 'wasm-unsafe-eval'` : POLICY;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>(${hostWorker})()</script>`;
    frame.onload = () =>
      frame.contentWindow!.postMessage({ source, mustParse, setup }, '*', [port2]);
    port1.onmessage = ({ data: message }: MessageEvent<FrameMessage>) => {
      if (message.kind !== 'worker') return this.#hear(message);
      this.#hear(
        message.data?.token === setup.token ? message.data.reply : { kind: 'own-message' },
      );
    };
    this.#port = port1;
    document.body.append(frame);
  }

  /** The listener also hears all that came before. */
  listen(listener: (news: News) => void): void {
    this.#hear = listener;
    for (const news of this.#unheard.splice(0)) listener(news);
  }

  set(exam: Exam): void {
    this.#port.postMessage(exam);
  }

  close(): void {
    this.#port.postMessage('end');
    this.#port.close();
    this.#frame.remove();
  }
}
