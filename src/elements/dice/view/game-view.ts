import { html, nothing, type ReactiveController } from 'lit';
import type { GameController } from '../../../core/game/game-controller.js';
import { namesOf } from '../../../core/game/names.js';
import { toldApart } from '../../../core/settings/names.js';
import { noticeBoard } from '../../../ui/controls/notice-board.js';
import { unsavedLine } from '../../../ui/controls/unsaved.js';
import { FocusController } from '../../../ui/element/focus-controller.js';
import { QuestionController } from '../../../ui/element/question-controller.js';
import { SizeController, type Size } from '../../../ui/element/size-controller.js';
import { hasSlotted, focusedIn } from '../../../ui/element/slotted.js';
import type { Card, Hooks, Places } from '../features/feature.js';
import { FEATURES } from '../features/index.js';
import type { Words } from '../words.js';
import { Announcements } from './announcements.js';
import { aimAtBar, arena, motionOf, sizePictures, trail } from './arena.js';
import { controls, rareActions, skipButton } from './controls.js';
import { fitOf, likelySize, wantedHeight, type Fit } from './fit.js';
import { Panels } from './panels.js';
import { Presses } from './presses.js';
import type { GameScene } from './scene.js';
import { revealCurrent, scoreboard } from './scoreboard.js';
import { SlottedButtons } from './slotted-buttons.js';
import { scoresNow, speech } from './speech.js';
import { caption } from './status.js';

/** What the element hands to its view, which adds the rest of the card. */
type Basis = Pick<Card, 'host' | 'game' | 'store' | 'picks' | 'lazy'>;

/** Puts the view together, and holds the little that it must remember between renders. */
export class GameView implements ReactiveController {
  readonly #host: Card['host'];
  readonly #game: GameController;
  readonly #lazy: Card['lazy'];
  readonly #words: () => Words;
  readonly #notices = noticeBoard('pig-dice');
  readonly #announcements: Announcements;
  readonly #focus: FocusController;
  readonly #questions: QuestionController;
  readonly #presses: Presses;
  readonly #slotted: SlottedButtons;
  readonly #room: SizeController;
  readonly #arena: SizeController;
  readonly #panels: Panels;
  readonly #features: Hooks[];
  #fit!: Fit;
  #drawn?: { revision: number; size?: Size };

  constructor(basis: Basis, words: () => Words) {
    const { host, game } = basis;
    this.#host = host;
    this.#game = game;
    this.#lazy = basis.lazy;
    this.#words = words;
    this.#panels = new Panels(host);
    this.#announcements = new Announcements(host, game);
    this.#focus = new FocusController(host, () => this.mainControl);
    this.#questions = new QuestionController(host, this.#focus);
    this.#presses = new Presses(host, game, this.#questions, this.#focus, words);
    // The listener is on the root, as a screen reader says "clickable" of any element that has one.
    host.shadowRoot!.addEventListener(
      'click',
      (click) => this.#presses.note(click as MouseEvent),
      true,
    );
    this.#slotted = new SlottedButtons(host);
    host.shadowRoot!.addEventListener('slotchange', () => host.requestUpdate());
    this.#room = new SizeController(host, '.viewport', (size) => {
      if (JSON.stringify(fitOf(game.settings, size)) !== JSON.stringify(this.#fit))
        host.requestUpdate();
      else revealCurrent(host.renderRoot);
    });
    this.#arena = new SizeController(host, '.arena', (size, box) =>
      sizePictures(box, size, game.settings.rules),
    );
    const card: Card = {
      ...basis,
      focus: this.#focus,
      questions: this.#questions,
      presses: this.#presses,
      panels: this.#panels,
      scene: () => this.#scene,
    };
    this.#features = FEATURES.map((feature) => feature(card));
    host.addController(this);
  }

  hostUpdate(): void {
    const { settings } = this.#game;
    this.#fit = fitOf(settings, this.#room.size ?? likelySize(this.#host, settings));
    if (this.#isFocusLeavingForNewGame) this.#announcements.leaveUnspoken();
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

  /** `allNotices` is given the game's and the features', and returns those to show. */
  render(allNotices: (ofView: string[]) => string[]) {
    const scene = this.#scene;
    const { controller, words } = scene;
    const { settings } = controller;
    const { zoom, ...shape } = this.#fit;
    const motion = motionOf(scene, this.#announcements);
    const classes = Object.assign(
      { layout: true, ...shape, ...motion.classes },
      ...this.#features.map((feature) => feature.classes?.()),
    );
    const fromFeatures = this.#features.flatMap((feature) => feature.notices?.() ?? []);
    const entry = () => this.#draw('entry', scene);
    return html`<div
      class="card"
      part="card"
      role="group"
      aria-label=${words.game}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#notices(allNotices([...controller.notices, ...fromFeatures]))}
      ${scene.lacksFeature ? html`<p part="notice" role="alert" .textContent=${words.notLoaded}></p>` : ''}
      <div class="viewport">
        <div class="spacer" .style=${`height:${wantedHeight(settings)}em`}></div>
        <div
          class=${Object.keys(classes)
            .filter((name) => classes[name])
            .join(' ')}
          .style=${`font-size:${zoom}em;--flight:${motion.milliseconds}ms`}
        >
          <div class=${this.#panels.open ? 'play covered' : 'play'}>
            ${scoreboard(scene, motion.move)}
            <div class="middle">
              ${arena(scene, this.#announcements)} ${trail(scene)}
              ${caption(scene, this.#announcements)}
            </div>
            ${this.#draw('advice', scene)} ${controls(scene, this.#presses, this.#slotted, entry)}
            ${skipButton(scene, this.#presses)}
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
            ${rareActions(scene, this.#presses)} ${this.#draw('footer', scene)}
          </div>
          ${this.#questions.render(words)} ${speech(scene, this.#announcements)}
        </div>
      </div>
    </div>`;
  }

  #draw(place: keyof Places, scene: GameScene) {
    return this.#features.map((feature) => feature[place]?.(scene));
  }

  /** After a win the focus moves to New game, whose description tells the win. It need not be said twice. */
  get #isFocusLeavingForNewGame(): boolean {
    if (this.#game.phase.kind !== 'over' || this.#panels.open || this.#presses.isByPointer)
      return false;
    return !!focusedIn(this.#host.shadowRoot!)?.closest('.moves, [part~=skip], [role=alertdialog]');
  }

  get #scene(): GameScene {
    const words = this.#words();
    const players = namesOf(this.#game.settings.seats, words);
    const apart = toldApart(
      players.map(({ name }) => name),
      words.n,
    );
    const scene: GameScene = {
      controller: this.#game,
      words,
      names: players.map(({ you }, seat) => ({ name: apart[seat], you })),
      hasOwnMascot: hasSlotted(this.#host, 'mascot'),
      lacksFeature: this.#lazy.hasFailed,
      remark: () => this.#features.flatMap((feature) => feature.remark?.(scene) || []).join(' '),
    };
    return scene;
  }

  #sayScores(): void {
    this.#announcements.say(scoresNow(this.#scene));
  }

  get mainControl(): string {
    if (this.#panels.open) return this.#panels.open.opener;
    return this.#game.phase.kind === 'over' ? '[part~=new-game]' : '[part~=roll]';
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (event.altKey) {
      if (event.code !== 'KeyS' || this.#panels.open) return;
      event.preventDefault();
      return this.#sayScores();
    }
    // A key that is held down would play on into the next turn.
    if (event.repeat && event.key === 'Enter') return event.preventDefault();
    if (!this.#panels.open) {
      if (!this.#questions.isOpen) for (const feature of this.#features) feature.onKey?.(event);
    } else if (event.key === 'Escape') {
      event.preventDefault();
      this.#focus.moveTo(this.mainControl);
      this.#panels.show();
    }
  }
}
