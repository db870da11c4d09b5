import { html, nothing, type LitElement } from 'lit';
import { noticeBoard } from '../../settings/notices.js';
import type { GameController } from '../game-controller.js';
import { namesOf } from '../names.js';
import type { Words } from '../words.js';
import { Announcements } from './announcements.js';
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
  readonly #announcements: Announcements;

  constructor(host: LitElement, controller: GameController) {
    this.#host = host;
    this.#controller = controller;
    this.#announcements = new Announcements(host, controller);
    controller.onChange(() => {
      this.#afterRender(revealCurrent);
      if (this.#question?.kind === 'win') this.#question = undefined;
      if (this.#question?.kind === 'newGame' && !this.#inPlay) {
        if (host.shadowRoot!.activeElement) this.#focus('new-game');
        this.#question = undefined;
      }
    });
  }

  render(words: Words) {
    const controller = this.#controller;
    const scene = { controller, words, names: namesOf(controller.settings.seats, words) };
    const question = this.#question;
    // The review is long, so it goes below New game.
    const over = controller.phase.kind === 'over';
    return html`<div
      class="card"
      role="group"
      aria-label=${words.game}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : nothing}
    >
      ${this.#notices(controller.notices)} ${scoreboard(scene)}
      <div class="felt">
        ${stage(scene, this.#announcements)}
        ${controller.phase.kind === 'solving' ? html`<p class="recap">${solving(scene)}</p>` : recap(scene)}
        ${question ? confirmation(scene, question, (yes) => this.#answer(question, yes)) : ''}
      </div>
      <div @click=${() => this.#ask()}>${moveButtons(scene, (face) => this.#enter(face))}</div>
      ${over ? '' : coachPanel(scene)} ${footer(scene, (question) => this.#request(question))}
      ${over ? coachPanel(scene) : ''} ${help(scene)}
    </div>`;
  }

  get #inPlay(): boolean {
    return !!this.#controller.play.last && this.#controller.phase.kind !== 'over';
  }

  #request(question: Question): void {
    if (question.kind === 'newGame' && !this.#inPlay) return this.#answer(question, true);
    this.#ask(question);
    this.#focus('no');
  }

  #answer(question: Question, yes: boolean): void {
    this.#ask();
    if (question.kind === 'win') {
      if (yes) this.#controller.enter(question.face);
      return this.#focus(yes ? 'new-game' : 'roll');
    }
    if (yes) this.#controller[question.kind]();
    this.#focus(question.kind === 'resetWins' ? 'reset-wins' : yes ? 'roll' : 'new-game');
  }

  /** A win cannot be undone, so a slip of the finger must not make one. */
  #enter(face: number): void {
    if (this.#controller.wouldWin(face)) return this.#request({ kind: 'win', face });
    this.#ask();
    this.#controller.enter(face);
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
    this.#host.requestUpdate();
    void this.#host.updateComplete.then(() => act(this.#host.shadowRoot!));
  }
}
