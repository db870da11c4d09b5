/** A pupil who has been away this long may have gone on with the activity on another device. */
const AWAY_MS = 3 * 60_000;

/** Notices when a pupil has left a page idle or hidden. From then on, the visit is old for good. */
export class Presence {
  /** This clock, unlike the page's own, goes on while the device sleeps. */
  #lastSeen = Date.now();
  #isOld = false;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #onOld: () => void;

  constructor(onOld: () => void) {
    this.#onOld = onOld;
    for (const type of ['pointerdown', 'keydown', 'input'])
      addEventListener(type, this.#onActivity, { capture: true });
    this.#onActivity();
  }

  get isOld(): boolean {
    if (!this.#isOld && Date.now() - this.#lastSeen >= AWAY_MS) {
      this.#isOld = true;
      queueMicrotask(this.#onOld);
    }
    return this.#isOld;
  }

  readonly #onActivity = () => {
    if (this.isOld) return;
    this.#lastSeen = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.isOld, AWAY_MS + 50);
  };
}
