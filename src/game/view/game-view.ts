import { html, nothing, type LitElement } from 'lit';
import { noticeBoard } from '../../settings/notices.js';
import type { GameController } from '../controller.js';
import type { Move } from '../moves.js';
import { namesOf } from '../names.js';
import type { Words } from '../words.js';
import { coachPanel, solving } from './coach.js';
import { confirmation, footer, moveButtons, type Question } from './controls.js';
import { help } from './help.js';
import { revealCurrent, scoreboard } from './scoreboard.js';
import { recap, stage } from './stage.js';

/** The whole view, and the little that it must remember between renders. */
export class GameView {
  readonly #host: LitElement;
  readonly #controller: GameController;
  readonly #notices = noticeBoard('pig-dice');
  #question?: Question;
  #revision = 0;
  #heardMoves?: Move[];
  #heardCount = 0;
  #unheard: Move[] = [];

  constructor(host: LitElement, controller: GameController) {
    this.#host = host;
    this.#controller = controller;
  }

  render(words: Words) {
    const controller = this.#controller.settle();
    const { settings, computers, dice, moves, revision } = controller;
    const scene = { controller, words, names: namesOf(settings.seats, words) };
    if (revision !== this.#revision) {
      this.#unheard = moves.slice(moves === this.#heardMoves ? this.#heardCount : 0, -1);
      this.#heardMoves = moves;
      this.#heardCount = moves.length;
      this.#revision = revision;
      this.#afterRender(revealCurrent);
    }
    if (this.#question === 'newGame' && !this.#inPlay) {
      if (this.#host.shadowRoot!.activeElement) this.#focus('new-game');
      this.#question = undefined;
    }
    const question = this.#question;
    // The review is long, so it goes below New game.
    const over = controller.phase === 'over';
    return html`<div
      class="card"
      role="group"
      aria-label=${words.game}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
    >
      ${this.#notices([...settings.notices, ...computers.notices, ...dice.notices])}
      ${scoreboard(scene)}
      <div class="felt">
        ${stage(scene, this.#unheard)}
        ${controller.phase === 'solver' ? html`<p class="recap">${solving(scene)}</p>` : recap(scene)}
        ${question ? confirmation(scene, question, (yes) => this.#answer(question, yes)) : ''}
      </div>
      <div @click=${() => this.#ask()}>${moveButtons(scene)}</div>
      ${over ? '' : coachPanel(scene)} ${footer(scene, (question) => this.#request(question))}
      ${over ? coachPanel(scene) : ''} ${help(scene)}
    </div>`;
  }

  get #inPlay(): boolean {
    return this.#controller.moves.length > 0 && this.#controller.phase !== 'over';
  }

  #request(question: Question): void {
    if (question === 'newGame' && !this.#inPlay) return this.#answer(question, true);
    this.#ask(question);
    this.#focus('no');
  }

  #answer(question: Question, yes: boolean): void {
    this.#ask();
    if (yes) this.#controller[question]();
    this.#focus(question === 'resetWins' ? 'reset-wins' : yes ? 'roll' : 'new-game');
  }

  #ask(question?: Question): void {
    this.#question = question;
    this.#host.requestUpdate();
  }

  /** Only when focus is already in the game, so the page's own focus is never taken. */
  #focus(part: string): void {
    this.#afterRender((root) => root.querySelector<HTMLElement>(`[part=${part}]`)?.focus());
  }

  #afterRender(act: (root: ParentNode) => void): void {
    void this.#host.updateComplete.then(() => act(this.#host.shadowRoot!));
  }
}
