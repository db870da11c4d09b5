import { html } from 'lit';
import { button } from '../../element/buttons.js';
import { die } from '../../element/dice.js';
import { distinctFaces } from '../../engine/rules.js';
import type { Presses } from './presses.js';
import { dieOf, rollWords, type Scene } from './scene.js';

/** With more faces than this, they scroll in their own box. */
const FEW_FACES = 8;

/** After a win they keep their place, under the button to play again. */
export function controls(scene: Scene, presses: Presses) {
  const { controller, words } = scene;
  const { canRoll, canHold, winner } = controller.state;
  const playAgain = winner !== null && !controller.isWatching;
  const first = controller.isManual
    ? { part: 'undo', label: words.undo, enabled: controller.canUndo, act: () => presses.undo() }
    : { part: 'roll', label: words.roll, enabled: canRoll, act: presses.roll, look: 'big primary' };
  const hasFirst = !(controller.isManual && controller.isWatching);
  return html`<div class="controls">
    <div class=${playAgain ? 'moves covered' : 'moves'}>
      ${controller.isManual ? faceButtons(scene, presses) : ''}
      ${hasFirst ? button({ look: 'big', ...first }) : ''}
      ${button({ part: 'hold', label: words.hold, enabled: canHold, act: presses.hold, look: 'big' })}
    </div>
    ${playAgain ? button({ part: 'new-game', label: words.newGame, act: presses.newGame, look: 'big primary' }) : ''}
  </div>`;
}

export function skipButton({ controller, words }: Scene) {
  if (!controller.canSkip) return '';
  return button({
    part: 'skip',
    label: words.skip,
    icon: 'skip',
    act: () => controller.skip(),
    look: 'quiet',
  });
}

function faceButtons(scene: Scene, presses: Presses) {
  const { controller } = scene;
  const { rules } = controller.settings;
  const { canRoll } = controller.state;
  const faces = distinctFaces(rules.faces);
  return html`<div
    class=${faces.length > FEW_FACES ? 'faces many' : `faces of-${faces.length}`}
    .style=${`--half:${Math.ceil(faces.length / 2)}`}
  >
    ${faces.map(
      (face) =>
        html`<button
          part="roll"
          data-face=${face}
          aria-label=${rollWords(scene).face(face)}
          aria-disabled=${!canRoll}
          @click=${(click: MouseEvent) => presses.face(face, click)}
        >
          ${die(dieOf(scene, face))}
        </button>`,
    )}
  </div>`;
}

/** New game, the record and Reset wins: all that is rarely needed. */
export function rareActions({ controller, words }: Scene, presses: Presses) {
  const { wins, best } = controller.record;
  const figure = (part: string, label: string, value: number) =>
    html`<span part=${part}
      ><span .textContent=${label}></span> <b .textContent=${words.n(value)}></b
    ></span>`;
  const hasNewGame = controller.phase.kind !== 'over' && !controller.isWatching;
  return [
    hasNewGame
      ? button({ part: 'new-game', label: words.newGame, act: presses.newGame, look: 'quiet' })
      : '',
    controller.keepsRecord
      ? html`<p class="record">
            ${figure('wins', words.wins, wins)} ${figure('best', words.best, best)}
          </p>
          ${button({ part: 'reset-wins', label: words.resetWins, enabled: wins > 0, act: presses.resetWins, look: 'quiet terse', icon: 'erase' })}`
      : '',
  ];
}
