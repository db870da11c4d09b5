import type { PigDice } from '../../src/pig-dice.js';
import type { Mood } from './faces.js';

/**
 * The rival's first move waits until the player's last has been seen, and the rest come quickly, so
 * a turn takes about two seconds. Options calls this speed Normal.
 */
export const PACE_MS = { first: 1200, later: 280 };
/** A thrown die lands after about this long. */
const LANDING_MS = 420;
const BUZZES = {
  roll: [15],
  hold: [30, 50, 30],
  bust: [140],
  wipe: [260],
  win: [40, 50, 40, 50, 160],
};
const TENSE_FROM = 20;

export const paceIn = ({ state }: PigDice) =>
  state.turnTotal && !state.canRoll ? PACE_MS.later : PACE_MS.first;

/** How the rival feels about a game. It also buzzes the phone. */
export class RivalMood {
  now: Mood = 'calm';
  readonly #game: PigDice;
  readonly #onChange: () => void;
  #landing?: ReturnType<typeof setTimeout>;

  constructor(game: PigDice, onChange: () => void) {
    this.#game = game;
    this.#onChange = onChange;
    game.addEventListener('dice-roll', ({ detail: { player, turnTotal } }) => {
      if (turnTotal)
        this.#react(
          turnTotal >= TENSE_FROM ? 'tense' : 'calm',
          player.kind === 'human' ? BUZZES.roll : undefined,
        );
    });
    game.addEventListener('turn-end', ({ detail: { player, outcome } }) => {
      const isRivals = player.kind === 'computer';
      const wentWell = outcome === 'hold' || outcome === 'win';
      this.#react(
        wentWell === isRivals ? 'gloating' : 'sulking',
        isRivals ? undefined : BUZZES[outcome],
      );
    });
    game.addEventListener('state-change', () => {
      if (game.session.log) return;
      clearTimeout(this.#landing);
      this.now = 'calm';
    });
  }

  /** The rival's face waits for the die to land, or it would give the roll away. */
  #react(mood: Mood, buzz?: number[]): void {
    clearTimeout(this.#landing);
    const delay = buzz ? LANDING_MS : Math.min(LANDING_MS, PACE_MS.later / 2);
    this.#landing = setTimeout(() => {
      this.now = mood;
      if (buzz && this.#game.sound) navigator.vibrate?.(buzz);
      this.#onChange();
    }, delay);
  }
}
