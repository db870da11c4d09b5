import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { FocusController } from '../../../ui/element/focus-controller.js';
import { QuestionController } from '../../../ui/element/question-controller.js';
import { SizeController, type Size } from '../../../ui/element/size-controller.js';
import { focusedIn } from '../../../ui/element/slotted.js';
import { viewState } from '../../../ui/element/view-state.js';
import { toldApart } from '../../../core/settings/names.js';
import { button, icon } from '../../../ui/controls/buttons.js';
import { noticeBoard } from '../../../ui/controls/notice-board.js';
import { unsavedLine } from '../../../ui/controls/unsaved.js';
import type { GameController } from '../../../core/game/game-controller.js';
import type { MenuController } from '../features/menu/menu.js';
import { menuPanel } from '../features/menu/panel.js';
import type { MenuScene } from '../features/menu/scene.js';
import { namesOf } from '../../../core/game/names.js';
import type { Words } from '../words.js';
import { Announcements } from './announcements.js';
import { aimAtBar, arena, motionOf, sizePictures, trail } from './arena.js';
import { coachPanel } from '../features/coach/panel.js';
import { controls, rareActions, skipButton } from './controls.js';
import { fitOf, likelySize, wantedHeight, type Fit } from './fit.js';
import { helpText } from '../features/help/text.js';
import { Presses } from './presses.js';
import type { GameScene } from './scene.js';
import { revealCurrent, scoreboard } from './scoreboard.js';
import { SlottedButtons } from './slotted-buttons.js';
import { scoresNow, speech } from './speech.js';
import { caption } from './status.js';

/** What can open inside the card, over the game. */
type Panel = 'help' | 'menu';

/** Puts the view together, and holds the little that it must remember between renders. */
export class GameView implements ReactiveController {
  readonly #host: LitElement;
  readonly #game: GameController;
  readonly #menu: MenuController;
  readonly #words: () => Words;
  readonly #notices = noticeBoard('pig-dice');
  readonly #announcements: Announcements;
  readonly #focus: FocusController;
  readonly #questions: QuestionController;
  readonly #presses: Presses;
  readonly #slotted: SlottedButtons;
  readonly #room: SizeController;
  readonly #arena: SizeController;
  readonly #state: MenuScene['form'] & { panel?: Panel };
  #fit!: Fit;
  #drawn?: { revision: number; size?: Size };

  constructor(host: LitElement, game: GameController, menu: MenuController, words: () => Words) {
    this.#menu = menu;
    this.#host = host;
    this.#game = game;
    this.#words = words;
    this.#state = viewState(host, {});
    this.#announcements = new Announcements(host, game);
    this.#focus = new FocusController(host, () => this.#mainControl);
    this.#questions = new QuestionController(host, this.#focus);
    this.#presses = new Presses(game, this.#questions, this.#focus, words);
    // On the root, as a screen reader calls any element that listens for clicks clickable.
    host.shadowRoot!.addEventListener(
      'click',
      (click) => this.#presses.note(click as MouseEvent),
      true,
    );
    this.#slotted = new SlottedButtons(host);
    this.#room = new SizeController(host, '.viewport', (size) => {
      if (JSON.stringify(fitOf(game.settings, size)) !== JSON.stringify(this.#fit))
        host.requestUpdate();
      else revealCurrent(host.renderRoot);
    });
    this.#arena = new SizeController(host, '.arena', (size, box) =>
      sizePictures(box, size, game.settings.rules),
    );
    host.addController(this);
  }

  hostUpdate(): void {
    const { settings } = this.#game;
    this.#fit = fitOf(settings, this.#room.size ?? likelySize(this.#host, settings));
    if (this.#state.panel === 'menu' && !settings.menu.length) this.#show();
    if (this.#isFocusLeavingForNewGame) this.#announcements.leaveUnspoken();
    this.#menu.workOnOdds(this.#state.panel === 'menu');
  }

  hostUpdated(): void {
    // The number of dice may have changed.
    const box = this.#host.renderRoot.querySelector<HTMLElement>('.arena')!;
    if (this.#arena.size) sizePictures(box, this.#arena.size, this.#game.settings.rules);

    const { revision } = this.#announcements;
    const { size } = this.#room;
    if (revision === this.#drawn?.revision && size === this.#drawn.size) return;
    this.#drawn = { revision, size };
    revealCurrent(this.#host.renderRoot);
    const { last } = this.#game.play;
    if (last) aimAtBar(this.#host.renderRoot, last.seat);
  }

  render(notices: () => string[]) {
    const scene = this.#scene;
    const { controller, words } = scene;
    const { settings, phase, coach } = controller;
    const { zoom, ...shape } = this.#fit;
    const motion = motionOf(scene, this.#announcements);
    const reviewing = phase.kind === 'over' && coach.isSpeaking;
    return html`<div
      class="card"
      role="group"
      aria-label=${words.game}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#notices([...controller.notices, ...this.#menu.notices, ...notices()])}
      <div class="viewport">
        <div class="spacer" .style=${`height:${wantedHeight(settings)}em`}></div>
        <div
          class=${classMap({ layout: true, reviewing, ...shape, ...motion.classes })}
          .style=${`font-size:${zoom}em;--flight:${motion.milliseconds}ms`}
        >
          <div class=${this.#state.panel ? 'play covered' : 'play'}>
            ${scoreboard(scene, motion.move)}
            <div class="middle">
              ${arena(scene, this.#announcements)} ${trail(scene)}
              ${caption(scene, this.#announcements)}
            </div>
            ${coachPanel(scene)} ${controls(scene, this.#presses, this.#slotted)}
            ${skipButton(scene)}
            <button
              type="button"
              part="say-scores"
              class="say-scores"
              aria-keyshortcuts="Alt+S"
              .textContent=${words.scores}
              @click=${() => this.#sayScores()}
            ></button>
          </div>
          ${unsavedLine(controller.isUnsaved, words.unsaved)}
          <div class="footer">
            ${rareActions(scene, this.#presses)} ${this.#help(scene)} ${this.#options(scene)}
          </div>
          ${this.#questions.render(words)} ${speech(scene, this.#announcements)}
        </div>
      </div>
    </div>`;
  }

  #help(scene: GameScene) {
    const { help } = scene.words;
    const isOpen = this.#state.panel === 'help';
    const onToggle = ({ target }: Event) => {
      const { open } = target as HTMLDetailsElement;
      if (open !== (this.#state.panel === 'help')) this.#show(open ? 'help' : undefined);
    };
    return html`<details part="help" .open=${isOpen} @toggle=${onToggle}>
      <summary class="quiet terse">
        ${icon(isOpen ? 'close' : 'help')}<span .textContent=${help}></span>
      </summary>
      <div class="panel" role="group" aria-label=${help} tabindex="0">
        <slot name="help">${helpText(scene)}</slot>
      </div>
    </details>`;
  }

  #options(scene: GameScene) {
    if (!scene.controller.settings.menu.length) return '';
    const menu = this.#menu;
    const isOpen = this.#state.panel === 'menu';
    const restartWith: MenuScene['restartWith'] = (asker, picks, then) => {
      const apply = () => {
        // First, so that the game which is given up is not there to come back to.
        this.#game.newGame();
        menu.pick(picks);
        then?.();
      };
      // If the game ends by itself while the question is open, its result matters more than the pick.
      this.#presses.beforeEndingGame(asker, apply, () => this.#show());
    };
    return [
      button({
        part: 'menu',
        label: scene.words.menu.options,
        icon: isOpen ? 'close' : 'options',
        look: 'quiet terse',
        expanded: isOpen,
        act: () => this.#show(isOpen ? undefined : 'menu'),
      }),
      isOpen ? menuPanel({ ...scene, menu, restartWith, form: this.#state }) : '',
    ];
  }

  /** A keyboard's focus goes to New game after a win, and that button's description tells it. */
  get #isFocusLeavingForNewGame(): boolean {
    if (this.#game.phase.kind !== 'over' || this.#state.panel || this.#presses.isByPointer)
      return false;
    return !!focusedIn(this.#host.shadowRoot!)?.closest('.moves, [part=skip], [role=alertdialog]');
  }

  get #scene(): GameScene {
    const words = this.#words();
    const players = namesOf(this.#game.settings.seats, words);
    const apart = toldApart(
      players.map(({ name }) => name),
      words.n,
    );
    return {
      controller: this.#game,
      words,
      names: players.map(({ you }, seat) => ({ name: apart[seat], you })),
    };
  }

  #sayScores(): void {
    this.#announcements.say(scoresNow(this.#scene));
  }

  get #mainControl(): string {
    if (this.#state.panel) return this.#state.panel === 'help' ? 'summary' : '[part=menu]';
    return this.#game.phase.kind === 'over' ? '[part=new-game]' : '[part=roll]';
  }

  #show(panel?: Panel): void {
    this.#state.panel = panel;
    this.#state.problem = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    if (event.altKey) {
      if (event.code !== 'KeyS' || this.#state.panel) return;
      event.preventDefault();
      return this.#sayScores();
    }
    // A key that is held down would play on into the next turn.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    if (!this.#state.panel) {
      if (!this.#questions.isOpen) this.#presses.digit(event);
    } else if (event.key === 'Escape') {
      event.preventDefault();
      this.#focus.moveTo(this.#mainControl);
      this.#show();
    }
  }
}
