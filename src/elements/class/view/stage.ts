import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { breakEven, rollChancesOf } from '../../../core/engine/odds.js';
import { diceIn } from '../../../core/engine/rules.js';
import { isCoin } from '../../../core/settings/variants.js';
import { button } from '../../../ui/controls/buttons.js';
import { die, dieFor } from '../../../ui/controls/dice.js';
import { faceButtons } from '../../../ui/controls/face-buttons.js';
import { moodAt, pig, type Mood } from '../../../ui/controls/pig.js';
import { isBetweenRounds } from '../game.js';
import type { ClassScene } from './scene.js';

function moodOf({ controller: { game, setup } }: ClassScene): Mood {
  const ending = isBetweenRounds(game) && game.finished.at(-1)?.ending;
  if (ending) return ending === 'all-sat' ? 'pleased' : 'dismayed';
  return moodAt(game.roundTotal, breakEven(rollChancesOf(setup.rules)));
}

/** What the back of the room must see: the round, its total and the dice. */
export function stage(scene: ClassScene, className?: string) {
  const { controller, words } = scene;
  const { game, history, setup, state, latest, revision } = controller;
  const { firstDie } = history.session;
  const rolled = game.dice.length ? game.dice : [undefined];
  const faces = firstDie === undefined ? rolled : [firstDie];
  return html`<div class="stage of-${diceIn(setup.rules)}">
    ${className ? html`<p class="class-name" translate="no" .textContent=${className}></p>` : ''}
    <h2 part="round" .textContent=${words.round(state.round, setup.rounds)}></h2>
    <p class="total">
      <b
        part="round-total"
        class=${game.roundTotal > 999 ? 'long' : ''}
        .textContent=${words.n(game.roundTotal)}
      ></b>
      <span .textContent=${words.roundTotal}></span>
    </p>
    <div class=${latest?.kind === 'roll' ? 'dice thrown' : 'dice'}>
      <span class="mascot">${pig(moodOf(scene))}</span>
      ${keyed(
        revision,
        faces.map((face) => die(dieFor(setup, face, words.n), 'die')),
      )}
    </div>
  </div>`;
}

export function controls({ controller, words }: ClassScene) {
  const { setup, game, maySit, canUndo, latest } = controller;
  // The second half of a double click is not meant for the next round.
  const once = (click: MouseEvent, act: () => void) => {
    const hasJustEnded = isBetweenRounds(game) && latest?.kind === 'roll';
    if (click.detail < 2 || !hasJustEnded) act();
  };
  const coinSide = (face: number) => (face ? words.heads : words.tails);
  return html`<div class="controls">
    ${
      setup.rollMode === 'manual'
        ? faceButtons({
            faces: setup.rules.faces,
            enabled: true,
            awaitsSecondDie: controller.history.session.firstDie !== undefined,
            labelOf: isCoin(setup.variant) ? coinSide : words.face,
            dieOf: (face) => dieFor(setup, face, words.n),
            enter: (face, click) => once(click, () => controller.enter(face)),
          })
        : button({
            part: 'roll',
            label: words.roll,
            look: 'big primary',
            repeats: true,
            act: (click) => once(click, () => controller.roll([])),
          })
    }
    ${button({
      part: 'all-sit',
      label: words.allSit,
      enabled: maySit.length > 0,
      act: () => controller.sit(maySit),
    })}
    ${button({
      part: 'undo',
      label: words.undo,
      enabled: canUndo,
      repeats: true,
      act: () => controller.undo(),
    })}
  </div>`;
}
