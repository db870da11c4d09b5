import { html } from 'lit';
import { distinctFaces } from '../../engine/rules.js';
import { picture } from './pictures.js';
import type { Scene } from './scene.js';

/** An action that would wipe something, and so waits for a yes. */
export type Question = { kind: 'newGame' } | { kind: 'resetWins' } | { kind: 'win'; face: number };

/** `aria-disabled`, because a `disabled` button drops the keyboard's focus. */
const button = (
  part: string,
  label: string,
  enabled: unknown,
  act: (click: MouseEvent) => void,
  primary = false,
) =>
  html`<button
    part=${part}
    class=${primary ? 'primary' : ''}
    aria-disabled=${!enabled}
    .textContent=${label}
    @click=${(click: MouseEvent) => enabled && act(click)}
  ></button>`;

export function moveButtons(scene: Scene, enter: (face: number) => void) {
  const { controller, words } = scene;
  const { canRoll, canHold } = controller.state;
  const { rules, variant } = controller.settings;
  const hold = button('hold', words.hold, canHold, () => controller.hold());
  if (!controller.isManual) {
    // In a quick run of taps, the one after a 1 was not meant for a friend's turn.
    const { seat = -1, after } = controller.play.last ?? {};
    const passedOn = after && seat !== after.current && !controller.computers.at(seat);
    const overshot = (click: MouseEvent) => passedOn && click.detail > 1;
    const roll = button(
      'roll',
      words.roll,
      canRoll,
      (click) => overshot(click) || controller.roll([]),
      true,
    );
    return html`<div class="moves">${roll}${hold}</div>`;
  }
  const faces = distinctFaces(rules.faces);
  const undo = button('undo', words.undo, controller.canUndo, () => controller.undo());
  return html`<div class="faces">
      ${faces.map(
        (face) =>
          html`<button
            part="roll"
            aria-label=${(variant === 'carpool' ? words.car : words.face)(face)}
            aria-disabled=${!canRoll}
            @click=${(click: Event) => {
              click.stopPropagation();
              enter(face);
            }}
          >
            ${picture(scene, face)}
          </button>`,
      )}
    </div>
    <div class="moves">${controller.isWatching ? '' : undo}${hold}</div>`;
}

export function footer({ controller, words }: Scene, request: (question: Question) => void) {
  const { wins, best } = controller.record;
  const figure = (part: string, label: string, value: number) =>
    html`<span part=${part}
      ><span .textContent=${label}></span> <b .textContent=${words.n(value)}></b
    ></span>`;
  return html`<div class="footer">
    ${controller.isWatching ? '' : button('new-game', words.newGame, true, () => request({ kind: 'newGame' }), controller.phase.kind === 'over')}
    ${
      controller.keepsRecord
        ? html`<p>${figure('wins', words.wins, wins)} ${figure('best', words.best, best)}</p>
            ${button('reset-wins', words.resetWins, wins, () => request({ kind: 'resetWins' }))}`
        : ''
    }
  </div>`;
}

/** It lies over the dice, well away from the button that asked, so a double tap cannot say yes. */
export function confirmation({ words }: Scene, question: Question, answer: (yes: boolean) => void) {
  const questions = { newGame: words.askNewGame, resetWins: words.askResetWins };
  const text = question.kind === 'win' ? words.askWin(question.face) : questions[question.kind];
  return html`<div
    role="alertdialog"
    aria-label=${text}
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && answer(false)}
  >
    <b .textContent=${text}></b>
    <div class="moves">
      ${button('yes', words.yes, true, () => answer(true))}
      ${button('no', words.no, true, () => answer(false), true)}
    </div>
  </div>`;
}
