import type { MoveRequest } from '../../../core/game/events.js';
import type { GameController } from '../../../core/game/game-controller.js';
import type { Move } from '../../../core/game/session/moves.js';
import { fire } from '../../../core/state/fire.js';
import { isRepeat } from '../../../ui/element/double-press.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { entryFor } from '../../../core/game/session/play.js';
import type { Words } from '../words.js';

/** New game appears under a finger that may still be tapping, so it ignores that finger this long. */
const AFTER_A_WIN_MS = 700;

/** Acts on the buttons. It ignores a press too many, and asks before anything that cannot be undone. */
export class Presses {
  readonly #host: EventTarget;
  readonly #game: GameController;
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  readonly #words: () => Words;
  /** The click under way, and the one before it. */
  #clicks: MouseEvent[] = [];
  #latest?: { press: UIEvent; control: string; move?: Move };

  constructor(
    host: EventTarget,
    game: GameController,
    questions: QuestionController,
    focus: FocusController,
    words: () => Words,
  ) {
    this.#host = host;
    this.#game = game;
    this.#questions = questions;
    this.#focus = focus;
    this.#words = words;
  }

  get isByPointer(): boolean {
    return !!this.#clicks[0]?.detail;
  }

  /** Records a click. Call it for every click on the card, even one on a disabled button. */
  note(press: MouseEvent): void {
    this.#clicks = [press, this.#clicks[0]];
  }

  /** Asks the host whether a move that a person wants may be made. */
  isAllowed(request: MoveRequest): boolean {
    return !this.#game.settings.paused && fire(this.#host, 'move-request', request, true);
  }

  readonly roll = (press: UIEvent) =>
    this.move(press, 'roll', () => this.isAllowed({ move: 'roll' }) && this.#game.roll([]));

  readonly hold = (press: UIEvent) =>
    this.move(press, 'hold', () => this.isAllowed({ move: 'hold' }) && this.#game.hold());

  readonly skip = () => this.isAllowed({ move: 'skip' }) && this.#game.skip();

  readonly undo = () => {
    this.#questions.close();
    if (this.isAllowed({ move: 'undo' })) this.#game.undo();
  };

  /** Enters one real die. The first of two is no roll yet, so the host is not asked about it. */
  enter(face: number): void {
    const entry = entryFor(this.#game.play, face);
    if (entry.kind !== 'roll' || this.isAllowed({ move: 'roll', dice: entry.dice }))
      this.#game.enter(face);
  }

  readonly newGame = (press: MouseEvent) => {
    if (this.#game.phase.kind === 'over' && isStillGoing(press, this.#clicks[1])) return;
    this.#clicks = [];
    this.beforeEndingGame('[part~=new-game]', () => {
      if (!this.isAllowed({ move: 'new-game' })) return;
      this.#game.newGame();
      this.#focus.moveTo('[part~=roll]');
    });
  };

  readonly resetWins = () =>
    this.#questions.ask({
      text: () => this.#words().askResetWins,
      onYes: () => this.#game.resetWins(),
      asker: '[part~=reset-wins]',
    });

  /** Acts at once, unless there is a game in progress to lose. */
  beforeEndingGame(asker: string, onYes: () => void, onLapse?: () => void): void {
    const stands = () => !!this.#game.play.last && this.#game.phase.kind !== 'over';
    if (stands())
      this.#questions.ask({ text: () => this.#words().askNewGame, onYes, asker, stands, onLapse });
    else onYes();
  }

  /** Makes a move, unless the press is one too many. `control` tells one button from another. */
  move(press: UIEvent, control: string, act: () => void): void {
    if (control === this.#latest?.control && this.#overshoots(press)) {
      // Later presses are ignored too, until there is a pause.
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

/** Whether a press carries on the run of presses that won the game. */
function isStillGoing(press: MouseEvent, previous?: MouseEvent): boolean {
  if (isRepeat(press, previous, AFTER_A_WIN_MS)) return true;
  if (!previous || !press.isTrusted || press.timeStamp - previous.timeStamp >= AFTER_A_WIN_MS)
    return false;
  // If the mouse has moved, the player aimed at New game on purpose.
  return Math.hypot(press.clientX - previous.clientX, press.clientY - previous.clientY) < 4;
}
