import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { codeInPicture } from './read-picture.js';

const BETWEEN_LOOKS_MS = 80;

/** Reads one QR code after another. It runs only between `start` and `stop`, and keeps no picture. */
export class Camera implements ReactiveController {
  readonly video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
  });
  problem?: 'cameraRefused' | 'noCamera';
  readonly #host: ReactiveControllerHost;
  readonly #onCode: (text: string) => void;
  /** It stands for one press of the button, so that a camera which is allowed after Stop is let go. */
  #run?: { stream?: MediaStream };

  constructor(host: ReactiveControllerHost, onCode: (text: string) => void) {
    this.#host = host;
    this.#onCode = onCode;
    host.addController(this);
  }

  get isOn(): boolean {
    return !!this.#run;
  }

  async start(): Promise<void> {
    const run: { stream?: MediaStream } = (this.#run = {});
    this.problem = undefined;
    this.#host.requestUpdate();
    try {
      run.stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: 1280, height: 720 },
      });
      if (this.#run === run) await this.#watch(run.stream, () => this.#run === run);
    } catch (error) {
      if (this.#run === run)
        this.problem = (error as Error).name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera';
    }
    run.stream?.getTracks().forEach((track) => track.stop());
    if (this.#run === run) this.stop();
  }

  stop(): void {
    this.#run?.stream?.getTracks().forEach((track) => track.stop());
    this.#run = undefined;
    this.video.srcObject = null;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  async #watch(stream: MediaStream, isWanted: () => boolean): Promise<void> {
    this.video.srcObject = stream;
    await this.video.play();
    let last: string | undefined;
    while (isWanted()) {
      if (!stream.active) throw new Error('The camera has gone.');
      const picture = await createImageBitmap(this.video);
      const text = codeInPicture(picture);
      picture.close();
      // The report is taken in by a later task, so that neither task is long.
      await new Promise((later) => setTimeout(later, BETWEEN_LOOKS_MS));
      if (text && text !== last) this.#onCode((last = text));
    }
  }
}
