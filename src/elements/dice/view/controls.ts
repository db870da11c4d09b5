import { html } from 'lit';
import { button } from '../../../ui/controls/buttons.js';
import { latestEvent } from './commentary.js';
import type { Presses } from './presses.js';
import type { GameScene } from './scene.js';
import type { SlottedButtons } from './slotted-buttons.js';
import { spokenText } from './speech.js';

/** Roll, or the `entry` of real dice, and Hold. After a win, New game covers them. */
export function controls(
  scene: GameScene,
  presses: Presses,
  slotted: SlottedButtons,
  entry: () => unknown,
) {
  const { controller, words } = scene;
  const { canRoll, canHold, winner } = controller.state;
  const { paused } = controller.settings;
  const playAgain = winner !== null && !controller.isWatching;
  const roll = () =>
    slotted.render({
      part: 'roll',
      label: words.roll,
      enabled: canRoll && !paused,
      act: presses.roll,
      look: 'big primary',
      repeats: true,
    });
  const newGame = () =>
    slotted.render({
      part: 'new-game play-again',
      label: words.newGame,
      enabled: !paused,
      act: presses.newGame,
      look: 'big primary',
      description: spokenText(scene, latestEvent(scene)),
    });
  return html`<div class="controls">
    <div class=${playAgain ? 'moves covered' : 'moves'}>
      ${controller.isManual ? entry() : roll()}
      ${slotted.render({ part: 'hold', label: words.hold, enabled: canHold && !paused, act: presses.hold, look: 'big' })}
    </div>
    ${playAgain ? newGame() : ''}
  </div>`;
}

export function skipButton({ controller, words }: GameScene, presses: Presses) {
  if (!controller.canSkip) return '';
  return button({
    part: 'skip',
    label: words.skip,
    icon: 'skip',
    enabled: !controller.settings.paused,
    act: presses.skip,
    look: 'quiet',
  });
}

/** New game, the record and Reset wins: all that is rarely needed. */
export function rareActions({ controller, words }: GameScene, presses: Presses) {
  const { wins, best } = controller.record;
  const figure = (part: string, label: string, value: number) =>
    html`<span part=${part}
      ><span .textContent=${label}></span> <b .textContent=${words.n(value)}></b
    ></span>`;
  const hasNewGame = controller.phase.kind !== 'over' && !controller.isWatching;
  return [
    hasNewGame
      ? button({
          part: 'new-game',
          label: words.newGame,
          enabled: !controller.settings.paused,
          act: presses.newGame,
          look: 'quiet',
        })
      : '',
    controller.keepsRecord
      ? html`<p class="record">
            ${figure('wins', words.wins, wins)} ${figure('best', words.best, best)}
          </p>
          ${button({
            part: 'reset-wins',
            label: words.resetWins,
            enabled: wins > 0,
            act: presses.resetWins,
            look: 'quiet terse',
            icon: 'erase',
          })}`
      : '',
  ];
}
