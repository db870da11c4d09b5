import { html, nothing, type LitElement } from 'lit';
import { FocusController } from '../../../ui/element/focus-controller.js';
import { QuestionController } from '../../../ui/element/question-controller.js';
import { EarlySizeController } from '../../../ui/element/early-size-controller.js';
import { button } from '../../../ui/controls/buttons.js';
import { noticeBoard } from '../../../ui/controls/notice-board.js';
import { unsavedLine } from '../../../ui/controls/unsaved.js';
import type { ClassController } from '../class-controller.js';
import { today } from '../../../core/state/days.js';
import { isInProgress } from '../play.js';
import { pastGameOf } from '../term/past-game.js';
import { ClassForm } from './class-form.js';
import { correctableRounds, correctionSheet } from './correction-sheet.js';
import { FormController, classNameOf } from './form-controller.js';
import { Housekeeping } from './housekeeping.js';
import { RoundKeys } from './keys.js';
import { pupils } from './pupils.js';
import { Exports, finishedGame, resultCells, resultsPanel } from './results-view.js';
import type { ClassScene } from './scene.js';
import { controls, stage } from './stage.js';
import { status } from './status.js';
import { TermView } from './term-view.js';

/** Selects each screen's main control. With a real die it is no button, as Space would press that. */
const MAIN_CONTROL =
  '.past h2, .form textarea, .sheet:not(.form) select, .form [part~=start], .big[part~=roll], .pupils, [part=results]';

interface Detour {
  correctedRound?: number;
  showsPast?: boolean;
}

/** Puts the view together: the form, the game, its corrections or its results. */
export class ClassView {
  readonly mainControl = MAIN_CONTROL;
  readonly #notices = noticeBoard('pig-class');
  readonly #keys = new RoundKeys();
  readonly #focus: FocusController;
  readonly #questions: QuestionController;
  readonly #card: EarlySizeController;
  readonly #room: EarlySizeController;
  readonly #form: FormController;
  readonly #formView: ClassForm;
  readonly #exports: Exports;
  readonly #term: TermView;
  readonly #housekeeping: Housekeeping;
  readonly #host: LitElement;
  /** What is on screen in place of the game, if anything. */
  #detour: Detour = {};

  constructor(
    host: LitElement,
    controller: ClassController,
    register: () => ClassScene['register'],
  ) {
    this.#focus = new FocusController(host, () => MAIN_CONTROL);
    this.#questions = new QuestionController(host, this.#focus);
    this.#card = new EarlySizeController(host, '.viewport');
    this.#room = new EarlySizeController(host, '.room');
    this.#form = new FormController(host, this.#questions, this.#focus);
    this.#housekeeping = new Housekeeping(host, this.#focus, (scene) => this.#form.refresh(scene));
    this.#formView = new ClassForm(host, this.#form, this.#focus, this.#housekeeping);
    this.#exports = new Exports(host);
    this.#term = new TermView(host, this.#questions);
    this.#host = host;
    host.addController({
      hostUpdate: () => {
        const kept = register();
        if (kept) this.#form.keepUpWith(kept, controller.play);
      },
    });
    const returning = {
      hostUpdated: () => {
        host.removeController(returning);
        if (isInProgress(controller.play) && wasReloaded(host.ownerDocument))
          this.#focus.moveTo(MAIN_CONTROL);
      },
    };
    host.addController(returning);
  }

  render(scene: ClassScene) {
    const { words } = scene;
    const { width = 0, height = 0, em = 16 } = this.#card.size ?? {};
    const isWide = width >= 640 && width > height;
    const font = Math.max(
      16,
      isWide ? Math.min(width / 62, height / 34) : Math.min(width / 36, height / 52),
    );
    const onKey = (event: KeyboardEvent) => {
      if (!this.#questions.isOpen && !(event.target as Element).closest('.sheet, .past'))
        this.#keys.onKey(event, scene, () =>
          this.#beforeChange(scene, () => scene.controller.undo()),
        );
      this.#host.requestUpdate();
    };
    // An update in the middle of a click on a tick box would put its tick back, so only buttons do this.
    const dismissReport = ({ target }: Event) =>
      (target as Element).closest('button') && this.#housekeeping.say();
    return html`<div
      class="card"
      role="group"
      tabindex="-1"
      aria-label=${words.title}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
      @keydown=${onKey}
      @click=${{ handleEvent: dismissReport, capture: true }}
      @pointerdown=${() => this.#keys.onClick()}
    >
      ${this.#notices([...scene.notices, ...this.#form.notices])}
      <div class="viewport">
        <div class="spacer"></div>
        <div
          class="layout ${isWide ? 'wide' : ''} ${height < 33 * font ? 'short' : ''}"
          .style=${`font-size:${font / em}em`}
        >
          ${this.#screen(scene)} ${this.#housekeeping.report(words)} ${storageLine(scene)}
          ${this.#questions.render(words)}
        </div>
      </div>
    </div>`;
  }

  #screen(scene: ClassScene) {
    const { controller, register } = scene;
    const { correctedRound, showsPast } = this.#detour;
    const { history } = controller.play;
    const preview = register && this.#housekeeping.preview({ ...scene, register });
    if (preview) return preview;
    if (register?.chosen && showsPast) {
      const backups = this.#housekeeping.buttons({ ...scene, register });
      return this.#term.render({ ...scene, register }, register.chosen, backups, () =>
        this.#show({}),
      );
    }
    if (register && (this.#form.isOpen || !register.chosen))
      return this.#formView.render({ ...scene, register }, this.#pastGamesButton(scene, ''));
    if (correctedRound !== undefined && correctableRounds(history).includes(correctedRound))
      return correctionSheet(scene, correctedRound, (round) =>
        this.#show({ correctedRound: round }),
      );
    return this.#play(scene);
  }

  /** One template for the game and its results, so that the live region stays and tells the winner. */
  #play(scene: ClassScene) {
    const { controller, words } = scene;
    const { isOver, play } = controller;
    const className = controller.settings.isExample
      ? words.example.title
      : scene.register?.chosen && classNameOf(scene.register.chosen, words);
    return html`<div class=${isOver ? 'play over' : 'play'}>
      ${isOver ? '' : stage(scene, className)} ${status(scene, isOver ? className : undefined)}
      ${isOver ? resultsPanel([play, words, controller.kept], () => this.#finished(scene)) : [controls(scene), pupils(scene, this.#room.size)]}
      ${this.#footer(scene)}
    </div>`;
  }

  #footer(scene: ClassScene) {
    const { controller, register, words } = scene;
    const { isOver, play, setup } = controller;
    const quiet = (label: string, act: () => void, enabled = true) =>
      button({ label, act, enabled, look: 'quiet' });
    const round = correctableRounds(play.history).at(-1);
    const undo = button({
      part: 'undo',
      label: words.undo,
      act: () => this.#beforeChange(scene, () => controller.undo()),
    });
    const canFinish = controller.game.scored > 0 || controller.game.finished.length > 0;
    const finish = () =>
      this.#questions.ask({
        text: () =>
          [
            words.askFinish,
            controller.game.scored && words.standingKeep(controller.game.roundTotal),
          ]
            .filter(Boolean)
            .join(' '),
        onYes: () => controller.finishNow(),
        asker: '.finish',
      });
    const title = `${register?.chosen ? classNameOf(register.chosen, words) : 'class'} ${today(new Date(play.time ?? Date.now()))}`;
    const undecided = this.#keys.undecided(scene.names);
    const usual = setup.rollMode === 'manual' ? words.keysForRealDice : words.keys;
    const keys = undecided.length ? words.whichOne(undecided.join(' / ')) : usual;
    return html`<div class="footer">
      ${isOver ? [this.#exports.render(words, play, title, () => resultCells(this.#finished(scene))), undo] : html`<p class=${undecided.length ? 'keys asking' : 'keys'} .textContent=${keys}></p>`}
      ${quiet(words.correct, () => this.#beforeChange(scene, () => this.#show({ correctedRound: round })), round !== undefined)}
      ${isOver ? '' : button({ label: words.finishNow, look: 'quiet finish', enabled: canFinish, act: finish })}
      ${register ? this.#pastGamesButton(scene, 'quiet') : ''}
      ${button({ part: 'new-game', label: words.newGame, look: isOver ? 'primary' : 'quiet', act: () => this.#newGame(scene) })}
      ${register ? quiet(words.changeClass, () => this.#form.open({ ...scene, register })) : ''}
      ${controller.settings.isExample ? quiet(words.example.leave, () => scene.showExample(false)) : ''}
    </div>`;
  }

  #finished({ controller: { play, setup, settings, kept }, words }: ClassScene) {
    const game = kept ?? pastGameOf(play, settings.fixed);
    return finishedGame(game, { ...setup, rounds: game.rounds.length }, words);
  }

  /** A kept game changes only after a question. Once it has been corrected elsewhere, only Past games has it right. */
  #beforeChange(
    { controller: { isOver, kept, play }, words }: ClassScene,
    change: () => void,
  ): void {
    if (!isOver || !kept) return change();
    if (kept.time === play.time)
      return this.#questions.ask({
        text: () => words.askChangeKept,
        onYes: change,
        asker: '[part~=undo]',
      });
    this.#term.show(kept.id);
    this.#show({ showsPast: true });
  }

  #pastGamesButton({ words }: ClassScene, look: string) {
    return button({ label: words.pastGames, look, act: () => this.#show({ showsPast: true }) });
  }

  #newGame(scene: ClassScene): void {
    const { controller, register, words } = scene;
    const askWhoIsHere = () => {
      if (register && controller.settings.classId) this.#form.open({ ...scene, register });
    };
    // A class's finished game is among its past games, so nothing is lost.
    if (!controller.canUndo || (controller.isOver && controller.settings.classId))
      return askWhoIsHere();
    const giveUp = () => (controller.kept ? words.askLeaveKept : words.askNewGame);
    this.#questions.ask({
      text: () => (controller.isOver ? words.askDiscard : giveUp()),
      onYes: () => {
        controller.newGame();
        askWhoIsHere();
      },
      asker: '[part~=new-game]',
    });
  }

  #show(detour: Detour): void {
    this.#detour = detour;
    this.#host.requestUpdate();
  }
}

function storageLine({ controller, register, isUnsaved, words }: ClassScene) {
  if (isUnsaved) return unsavedLine(true, words.unsaved);
  if (controller.isSavedAgain && !controller.isCleared)
    return html`<p part="notice" role="alert" .textContent=${words.savedAgain}></p>`;
  return unsavedLine(controller.isCleared || !!register?.isCleared, words.cleared);
}

/** A reload drops the focus, and with it the keys. Nothing else on the page may have taken it. */
function wasReloaded({ activeElement, body, defaultView }: Document): boolean {
  const [visit] = defaultView?.performance.getEntriesByType?.('navigation') ?? [];
  return (
    activeElement === body && (visit as PerformanceNavigationTiming | undefined)?.type === 'reload'
  );
}
