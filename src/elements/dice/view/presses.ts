import { isRepeat } from '../../../ui/element/double-press.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { faceOfKey } from '../../../ui/controls/face-buttons.js';
import type { GameController } from '../../../core/game/game-controller.js';
import type { Move } from '../../../core/game/session/moves.js';
import type { Words } from '../words.js';

/** New game appears under a finger or a key that is still going, and the result needs a moment. */
const AFTER_A_WIN_MS = 700;

/** What each button does: it passes over a press too many, and asks before what cannot be undone. */
export class Presses {
  readonly #game: GameController;
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  readonly #words: () => Words;
  /** The click under way, and the one before it. */
  #clicks: MouseEvent[] = [];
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

  get isByPointer(): boolean {
    return !!this.#clicks[0]?.detail;
  }

  /** Call it before every click on the card, also one on a button that is out of use. */
  note(press: MouseEvent): void {
    this.#clicks = [press, this.#clicks[0]];
  }

  readonly roll = (press: UIEvent) => this.#move(press, 'roll', () => this.#game.roll([]));

  readonly hold = (press: UIEvent) => this.#move(press, 'hold', () => this.#game.hold());

  readonly newGame = (press: MouseEvent) => {
    if (this.#game.phase.kind === 'over' && isStillGoing(press, this.#clicks[1])) return;
    this.#clicks = [];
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
    if (control === this.#latest?.control && this.#overshoots(press)) {
      // The run goes on until there is a pause.
      this.#latest.press = press;
      return;
    }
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

function isStillGoing(press: MouseEvent, previous?: MouseEvent): boolean {
  if (isRepeat(press, previous, AFTER_A_WIN_MS)) return true;
  if (!previous || !press.isTrusted || press.timeStamp - previous.timeStamp >= AFTER_A_WIN_MS)
    return false;
  // A mouse that has moved was aimed.
  return Math.hypot(press.clientX - previous.clientX, press.clientY - previous.clientY) < 4;
}
