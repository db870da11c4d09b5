import type { ReactiveController, ReactiveElement } from 'lit';

export type Sound = 'roll' | 'bust' | 'hold' | 'win';

/** When it starts and how long it lasts, in seconds, then the pitch that it has or slides between. */
type Note = [start: number, length: number, hertz: number, endHertz?: number];

const SOUNDS: Record<Sound, [OscillatorType, ...Note[]]> = {
  roll: ['triangle', [0, 0.04, 900, 300], [0.07, 0.04, 760, 260], [0.15, 0.06, 640, 200]],
  bust: ['sawtooth', [0, 0.18, 220, 180], [0.2, 0.4, 175, 90]],
  hold: ['sine', [0, 0.1, 988], [0.08, 0.3, 1319]],
  win: ['triangle', [0, 0.14, 523], [0.12, 0.14, 659], [0.24, 0.14, 784], [0.36, 0.55, 1047]],
};

const VOLUME = 0.16;

/** Browsers allow only a few audio contexts, so all elements share one. */
let audio: AudioContext | undefined;
let notesPlaying = 0;

/** Synthesises short sounds, and stays silent until the player has used its host. */
export class SoundController implements ReactiveController {
  readonly #isOn: () => boolean;
  #playerHasActed = false;
  #next?: Sound;

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#isOn = isOn;
    host.addController(this);
    // The listeners are not on the host, which a screen reader would then call clickable.
    for (const type of ['click', 'keydown']) {
      host.shadowRoot!.addEventListener(type, () => (this.#playerHasActed = true), {
        capture: true,
      });
    }
  }

  /** Plays a sound at the next update. If several are asked for, only the last is heard. */
  play(sound: Sound): void {
    if (this.#playerHasActed && this.#isOn()) this.#next = sound;
  }

  hostUpdated(): void {
    if (this.#next) synthesise(this.#next);
    this.#next = undefined;
  }
}

function synthesise(sound: Sound): void {
  audio ??= new AudioContext();
  const context = audio;
  void context.resume();
  const [type, ...notes] = SOUNDS[sound];
  for (const [delay, length, hertz, endHertz = hertz] of notes) {
    const start = context.currentTime + delay;
    const end = start + length;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = type;
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
    notesPlaying++;
    oscillator.onended = () => {
      notesPlaying--;
      // A running context keeps the audio hardware awake.
      if (notesPlaying === 0) void context.suspend();
    };
  }
}
