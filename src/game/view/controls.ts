import { html } from 'lit';
import { distinctFaces } from '../../engine/rules.js';
import { picture } from './pictures.js';
import type { Scene } from './scene.js';

/** An action that would wipe something, and so waits for a yes. */
export type Question = 'newGame' | 'resetWins';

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

export function moveButtons(scene: Scene) {
  const { controller, say } = scene;
  const { canRoll, canHold } = controller.state;
  const { rules, variant } = controller.settings;
  const hold = button('hold', say.hold, canHold, () => controller.hold());
  if (!controller.manual) {
    // In a quick run of taps, the one after a 1 was not meant for a friend's turn.
    const { seat = -1, after } = controller.moves.at(-1) ?? {};
    const passedOn = after && seat !== after.current && !controller.minds.plays(seat);
    const overshot = (click: MouseEvent) => passedOn && click.detail > 1;
    const roll = button(
      'roll',
      say.roll,
      canRoll,
      (click) => overshot(click) || controller.roll([]),
      true,
    );
    return html`<div class="moves">${roll}${hold}</div>`;
  }
  const faces = distinctFaces(rules.faces);
  const undo = button('undo', say.undo, controller.canUndo, () => controller.undo());
  return html`<div class="faces">
      ${faces.map(
        (face) =>
          html`<button
            part="roll"
            aria-label=${(variant === 'carpool' ? say.car : say.face)(face)}
            aria-disabled=${!canRoll}
            @click=${() => controller.enter(face)}
          >
            ${picture(scene, face)}
          </button>`,
      )}
    </div>
    <div class="moves">${undo}${hold}</div>`;
}

export function footer({ controller, say }: Scene, request: (question: Question) => void) {
  const { wins, best } = controller.figures;
  const figure = (part: string, label: string, value: number) =>
    html`<span part=${part}
      ><span .textContent=${label}></span> <b .textContent=${say.n(value)}></b
    ></span>`;
  return html`<div class="footer">
    ${button('new-game', say.newGame, true, () => request('newGame'), controller.phase === 'over')}
    ${
      controller.keepsRecord
        ? html`<p>${figure('wins', say.wins, wins)} ${figure('best', say.best, best)}</p>
            ${button('reset-wins', say.resetWins, wins, () => request('resetWins'))}`
        : ''
    }
  </div>`;
}

/** It lies over the dice, well away from the button that asked, so a double tap cannot say yes. */
export function confirmation({ say }: Scene, question: Question, answer: (yes: boolean) => void) {
  const text = question === 'newGame' ? say.askNewGame : say.askResetWins;
  return html`<div
    role="alertdialog"
    aria-label=${text}
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && answer(false)}
  >
    <b .textContent=${text}></b>
    <div class="moves">
      ${button('yes', say.yes, true, () => answer(true))}
      ${button('no', say.no, true, () => answer(false), true)}
    </div>
  </div>`;
}
