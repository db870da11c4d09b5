import type { FocusController } from '../../element/focus-controller.js';
import type { QuestionController } from '../../element/question-controller.js';
import { faceOfKey } from '../../ui/face-buttons.js';
import type { GameController } from '../game-controller.js';
import type { Move } from '../session/moves.js';
import type { Words } from '../words.js';

/** A second key press or tap within this many milliseconds belongs with the first. */
const DOUBLE_PRESS = 400;

/** What each button does: it passes over a press too many, and asks before what cannot be undone. */
export class Presses {
  readonly #game: GameController;
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  readonly #words: () => Words;
  #previous?: { press: UIEvent; part?: string | null };
  #latest?: { press: UIEvent; control: string; move?: Move };

  constructor(
    game: GameController,
    questions: QuestionController,
    focus: FocusController,
    words: () => Words,
  ) {
    this.#game = game;
    this.#questions = questions;
    this.#focus = focus;
    this.#words = words;
  }

  /** Call it after every click on the card, also one on a button that is out of use. */
  note(press: MouseEvent): void {
    const button = (press.target as Element).closest('button');
    this.#previous = { press, part: button?.getAttribute('part') };
  }

  readonly roll = (press: UIEvent) => this.#move(press, 'roll', () => this.#game.roll([]));

  readonly hold = (press: UIEvent) => this.#move(press, 'hold', () => this.#game.hold());

  readonly newGame = (press: UIEvent) => {
    // It has appeared under a finger or a key that was still going.
    if (this.#game.phase.kind === 'over' && isRepeat(press, this.#previous?.press)) return;
    this.beforeEndingGame('[part=new-game]', () => {
      this.#game.newGame();
      this.#focus.moveTo('[part=roll]');
    });
  };

  readonly resetWins = () =>
    this.#questions.ask({
      text: () => this.#words().askResetWins,
      onYes: () => this.#game.resetWins(),
      asker: '[part=reset-wins]',
    });

  face(face: number, press: UIEvent): void {
    const game = this.#game;
    const control = `[data-face="${face}"]`;
    if (
      this.#previous?.part === 'new-game' &&
      press.type === 'click' &&
      isRepeat(press, this.#previous.press)
    )
      return;
    this.#move(press, control, () => {
      if (!game.wouldWin(face)) return game.enter(face);
      // A win cannot be undone, so a slip of the finger must not make one.
      const { play } = game;
      this.#questions.ask({
        text: () => this.#words().askWin(face),
        onYes: () => {
          game.enter(face);
          this.#focus.moveTo('[part=new-game]');
        },
        asker: control,
        stands: () => game.play === play,
      });
    });
  }

  undo(): void {
    this.#questions.close();
    this.#game.undo();
  }

  /** With real dice, a digit enters that face. */
  digit(press: KeyboardEvent): void {
    const face = faceOfKey(press, this.#game.settings.rules.faces);
    if (!this.#game.isManual || face === undefined) return;
    press.preventDefault();
    if (!press.repeat) this.face(face, press);
  }

  /** Acts at once, unless there is a game in progress to lose. */
  beforeEndingGame(asker: string, onYes: () => void, onLapse?: () => void): void {
    const stands = () => !!this.#game.play.last && this.#game.phase.kind !== 'over';
    if (stands())
      this.#questions.ask({ text: () => this.#words().askNewGame, onYes, asker, stands, onLapse });
    else onYes();
  }

  #move(press: UIEvent, control: string, act: () => void): void {
    if (control === this.#latest?.control && this.#overshoots(press)) return;
    this.#questions.close();
    act();
    this.#latest = { press, control, move: this.#game.play.last };
  }

  /** In a quick run of presses, the one after the turn has ended was not meant for what comes next. */
  #overshoots(press: UIEvent): boolean {
    const { play, settings } = this.#game;
    const latest = this.#latest;
    if (!latest?.move?.outcome || latest.move !== play.last || play.firstDie !== undefined)
      return false;
    if (settings.seats.length === 1 && latest.move.outcome !== 'win') return false;
    return isRepeat(press, latest.press);
  }
}

function isRepeat(press: UIEvent, previous?: UIEvent): boolean {
  // A mouse counts its own clicks. Keys and some touch screens do not.
  const isTimed =
    press.isTrusted && (!press.detail || (press as PointerEvent).pointerType === 'touch');
  const isQuick = !!previous && press.timeStamp - previous.timeStamp < DOUBLE_PRESS;
  return press.detail > 1 || (isTimed && isQuick);
}
