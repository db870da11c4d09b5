import type { Exam } from './examiner.js';

/** What the frame itself reports. All else that it sends is a bot's, and is wrapped as `reply`. */
export type FrameMessage =
  | { kind: 'started' }
  | { kind: 'no-worker' }
  | { kind: 'error'; message: string; line: number }
  | { kind: 'reply'; reply: unknown };

/** No request of any kind. Its worker inherits this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:";

/**
 * Runs in the sandboxed frame, from its own source text. A bot's code goes only into a worker,
 * which has no DOM and can be ended at any time. An empty one is tried first, to tell a browser
 * that has no such workers from a bot that does not parse.
 */
function hostWorker(): void {
  onmessage = ({
    data: { source, exam },
    ports: [port],
  }: MessageEvent<{ source: string; exam: Exam }>) => {
    onmessage = null;
    const send = (message: FrameMessage) => port.postMessage(message);
    const start = (text: string) =>
      new Worker(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
    try {
      const trial = start('postMessage(0); close()');
      trial.onerror = () => send({ kind: 'no-worker' });
      trial.onmessage = () => {
        send({ kind: 'started' });
        const worker = start(source);
        worker.onmessage = ({ data }) => send({ kind: 'reply', reply: data });
        worker.onerror = (event) => {
          event.preventDefault();
          send({ kind: 'error', message: event.message, line: event.lineno });
        };
        port.onmessage = () => worker.terminate();
        worker.postMessage(exam);
      };
    } catch {
      send({ kind: 'no-worker' });
    }
  };
}

/** Starts a worker in a frame with no origin, and gives the function that ends both. */
export function openSandbox(
  source: string,
  exam: Exam,
  onMessage: (message: FrameMessage) => void,
): () => void {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${hostWorker})()</script>`;
  frame.onload = () => frame.contentWindow!.postMessage({ source, exam }, '*', [port2]);
  port1.onmessage = ({ data }) => onMessage(data);
  document.body.append(frame);
  return () => {
    port1.postMessage('end');
    port1.close();
    frame.remove();
  };
}
