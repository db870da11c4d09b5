/** The SCORM 1.2 run-time API. Every result is a string. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSGetLastError(): string;
}

interface MoodlePlayer {
  scormplayerdata?: object;
  /** Its title is the query that names the open activity. */
  scorm_current_node?: { title: string };
}

/** One session with the LMS. A call that fails or throws is reported, and never stops the game. */
export class Lms {
  #api?: Api;

  /** `undefined` if there is no LMS, or it refuses. */
  static connect(): Lms | undefined {
    const lms = new Lms();
    lms.#api = findApi(window) ?? findApi(attempt(() => opener ?? top?.opener));
    return lms.#succeeds((api) => api.LMSInitialize('')) ? lms : undefined;
  }

  /** `undefined` on failure, which is not the same as an empty value. */
  get(name: string): string | undefined {
    return attempt(() => {
      const value = String(this.#api!.LMSGetValue(name) ?? '');
      return Number(this.#api!.LMSGetLastError()) ? undefined : value;
    });
  }

  set(name: string, value: string): boolean {
    return this.#succeeds((api) => api.LMSSetValue(name, value));
  }

  commit(): boolean {
    return this.#succeeds((api) => api.LMSCommit(''));
  }

  /** An LMS's page holds the data that it was opened with, so that page must load again, and not ours alone. */
  reload(): void {
    const holds = (frame: Window) => attempt(() => (frame as { API?: Api }).API === this.#api);
    const frames: Window[] = [window];
    while (frames[0].parent !== frames[0]) frames.unshift(frames[0].parent);
    const player: Window & MoodlePlayer = frames.find(holds) ?? window;
    const { scormplayerdata, scorm_current_node: node } = player;
    // Moodle's player is opened by a form. Sending that again would bring a question, and perhaps a new attempt.
    if (scormplayerdata && node)
      player.location.replace(new URL(`?${node.title}`, player.location.href));
    else player.location.reload();
  }

  /** After this, no call reaches the LMS. */
  finish(): void {
    this.#succeeds((api) => api.LMSFinish(''));
    this.#api = undefined;
  }

  #succeeds(call: (api: Api) => string): boolean {
    return String(attempt(() => this.#api && call(this.#api))) === 'true';
  }
}

/**
 * Searches the parent frames for the LMS. A frame of another origin throws, but the one above it
 * may not.
 */
function findApi(frame?: Window | null): Api | undefined {
  if (!frame) return undefined;
  const api = attempt(() => (frame as { API?: Api }).API);
  if (attempt(() => api?.LMSInitialize)) return api;
  return frame.parent === frame ? undefined : findApi(frame.parent);
}

function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
