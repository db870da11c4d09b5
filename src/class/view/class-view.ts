import { html, nothing, type LitElement } from 'lit';
import { FocusController } from '../../element/focus-controller.js';
import { QuestionController } from '../../element/question-controller.js';
import { SizeController } from '../../element/size-controller.js';
import { entryOf } from '../../settings/players.js';
import { button } from '../../ui/buttons.js';
import { faceOfKey } from '../../ui/face-buttons.js';
import { noticeBoard } from '../../ui/notice-board.js';
import { unsavedLine } from '../../ui/unsaved.js';
import type { ClassController } from '../class-controller.js';
import { ClassForm } from './class-form.js';
import { pupils } from './pupils.js';
import { ResultsView } from './results-view.js';
import type { Scene } from './scene.js';
import { controls, stage } from './stage.js';
import { status } from './status.js';

/** Puts the view together: the form that asks for the class, the game, or its results. */
export class ClassView {
  readonly #host: LitElement;
  readonly #controller: ClassController;
  readonly #enterClass: (entries: string[]) => void;
  readonly #notices = noticeBoard('pig-class');
  readonly #focus: FocusController;
  readonly #questions: QuestionController;
  readonly #card: SizeController;
  readonly #room: SizeController;
  readonly #form: ClassForm;
  readonly #results: ResultsView;
  #isChangingClass = false;

  constructor(
    host: LitElement,
    controller: ClassController,
    enterClass: (entries: string[]) => void,
  ) {
    this.#host = host;
    this.#controller = controller;
    this.#enterClass = enterClass;
    this.#focus = new FocusController(host, () => '.form textarea, [part=roll], [part=results]');
    this.#questions = new QuestionController(host, this.#focus);
    this.#card = new SizeController(host, '.viewport');
    this.#room = new SizeController(host, '.room');
    this.#form = new ClassForm(host);
    this.#results = new ResultsView(host);
  }

  render(scene: Scene) {
    const { words } = scene;
    const { width = 0, height = 0, em = 16 } = this.#card.size ?? {};
    const isWide = width >= 640 && width > height;
    const font = Math.max(
      16,
      isWide ? Math.min(width / 62, height / 34) : Math.min(width / 36, height / 52),
    );
    return html`<div
      class="card"
      role="group"
      aria-label=${words.title}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#notices(scene.notices)}
      <div class="viewport">
        <div class="spacer"></div>
        <div class=${isWide ? 'layout wide' : 'layout'} .style=${`font-size:${font / em}em`}>
          ${this.#isAsking ? this.#ask(scene) : this.#play(scene)}
          ${unsavedLine(scene.isUnsaved, words.unsaved)} ${this.#questions.render(words)}
        </div>
      </div>
    </div>`;
  }

  get #isAsking(): boolean {
    const { asksForClass, seats } = this.#controller.settings;
    return asksForClass && (this.#isChangingClass || !seats.length);
  }

  #ask({ controller, words }: Scene) {
    const close = () => {
      this.#isChangingClass = false;
      this.#host.requestUpdate();
    };
    const start = (entries: string[]) => {
      const before = controller.settings.seats.map(entryOf);
      const kept = entries.filter((entry, seat) => entry === before[seat]).length;
      const isCorrection = entries.length === before.length && 2 * kept >= before.length;
      const enter = () => {
        const { session } = controller.history;
        this.#enterClass(entries);
        if (isCorrection) controller.carryOn(session);
        close();
      };
      if (isCorrection || !controller.canUndo || controller.isOver) return enter();
      this.#questions.ask({ text: () => words.askNewGame, onYes: enter, asker: '[part=start]' });
    };
    return this.#form.render(words, start, controller.settings.seats.length ? close : undefined);
  }

  /** One template for the game and its results, so that the live region stays and tells the winner. */
  #play(scene: Scene) {
    const { controller, words } = scene;
    const { isOver, settings } = controller;
    const undo = button({ part: 'undo', label: words.undo, act: () => controller.undo() });
    return html`<div class=${isOver ? 'play over' : 'play'}>
      ${isOver ? '' : stage(scene)} ${status(scene)}
      ${isOver ? this.#results.render(scene) : [controls(scene), pupils(scene, this.#room.size)]}
      <div class="footer">
        ${isOver ? [this.#results.exports(scene), undo] : ''}
        ${button({
          part: 'new-game',
          label: words.newGame,
          look: isOver ? 'primary' : 'quiet',
          act: () => this.#newGame(scene),
        })}
        ${
          settings.asksForClass
            ? button({ label: words.changeClass, look: 'quiet', act: () => this.#changeClass() })
            : ''
        }
      </div>
    </div>`;
  }

  #newGame({ controller, words }: Scene): void {
    if (!controller.canUndo) return;
    this.#questions.ask({
      text: () => (controller.isOver ? words.askDiscard : words.askNewGame),
      onYes: () => controller.newGame(),
      asker: '[part=new-game]',
    });
  }

  #changeClass(): void {
    const entries = this.#controller.settings.seats.map(entryOf);
    const isNumbered = entries.every((entry, seat) => entry === `Player ${seat + 1}`);
    this.#form.type(isNumbered ? String(entries.length) : entries.join('\n'));
    this.#isChangingClass = true;
  }

  #onKey(event: KeyboardEvent): void {
    const { settings, isOver } = this.#controller;
    if (event.altKey || event.ctrlKey || event.metaKey || this.#isAsking) return;
    // A key that is held down would roll on and on.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    const face = faceOfKey(event, settings.rules.faces);
    if (face === undefined || settings.rollMode !== 'manual' || isOver || this.#questions.isOpen)
      return;
    event.preventDefault();
    if (!event.repeat) this.#controller.enter(face);
  }
}
