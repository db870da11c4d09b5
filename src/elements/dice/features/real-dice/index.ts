import { html } from 'lit';
import { distinctFaces } from '../../../../core/engine/rules.js';
import { button } from '../../../../ui/controls/buttons.js';
import { Presses } from '../../view/presses.js';
import type { GameScene } from '../../view/scene.js';
import type { Feature } from '../feature.js';

/** People throw real dice, and enter what they show. */
export const realDice: Feature = (card) => {
  const { game, presses, lazy } = card;
  const entry = lazy.add({
    name: 'real-dice',
    isNeeded: () => game.isManual,
    load: () => import('./face-entry.js'),
    start: ({ FaceEntry }) => new FaceEntry(card),
  });
  const undo = ({ words }: GameScene) =>
    button({
      part: 'undo',
      label: words.undo,
      enabled: game.canUndo && !game.settings.paused,
      look: 'big',
      repeats: true,
      act: presses.undo,
    });
  return {
    entry: (scene) => [
      entry.hasFailed ? plainFaces(scene, presses) : entry.value?.render(scene),
      game.isWatching ? '' : undo(scene),
    ],
    onKey: (press) => entry.value?.onKey(press),
  };
};

/** Numbered buttons, which keep the game playable if the pictures cannot be fetched. */
const plainFaces = ({ controller, words }: GameScene, presses: Presses) =>
  html`<div .style=${'grid-column:1/-1;max-height:6em;overflow:auto;text-align:center'}>
    ${distinctFaces(controller.settings.rules.faces).map((face) =>
      button({
        part: 'roll',
        label: words.n(face),
        enabled: controller.state.canRoll && !controller.settings.paused,
        act: () => presses.enter(face),
      }),
    )}
  </div>`;
