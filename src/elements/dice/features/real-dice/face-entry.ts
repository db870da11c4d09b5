import { faceButtons, faceOfKey } from '../../../../ui/controls/face-buttons.js';
import { dieOf, rollWords, type GameScene } from '../../view/scene.js';
import type { Card } from '../feature.js';
import type { RealDicePhrases } from './words.js';

export { styles } from './styles.js';
export { english } from './words.js';

/** Takes the face of a real die, from its button or from a digit key. */
export class FaceEntry {
  readonly #card: Card;

  constructor(card: Card) {
    this.#card = card;
  }

  render(scene: GameScene) {
    const { settings, state, phase } = scene.controller;
    return faceButtons({
      faces: settings.rules.faces,
      enabled: state.canRoll && !settings.paused,
      awaitsSecondDie: phase.kind === 'entering',
      labelOf: rollWords(scene).face,
      dieOf: (face) => dieOf(scene, face),
      enter: (face, click) => this.#enter(face, click),
    });
  }

  onKey(press: KeyboardEvent): void {
    const { game } = this.#card;
    const face = faceOfKey(press, game.settings.rules.faces);
    if (!game.isManual || face === undefined) return;
    press.preventDefault();
    if (!press.repeat && game.state.canRoll && !game.settings.paused) this.#enter(face, press);
  }

  #enter(face: number, press: UIEvent): void {
    const { game, presses, questions, focus, scene } = this.#card;
    const control = `[data-face="${face}"]`;
    presses.move(press, control, () => {
      if (!game.wouldWin(face)) return presses.enter(face);
      // A win cannot be undone, so a slip of the finger must not make one.
      const { play } = game;
      questions.ask({
        text: () => (scene() as GameScene<RealDicePhrases>).words.askWin(face),
        onYes() {
          presses.enter(face);
          focus.moveTo('[part~=new-game]');
        },
        asker: control,
        stands: () => game.play === play,
      });
    });
  }
}
