import { css, html } from 'lit';
import { effectOf } from '../../core/engine/rules.js';
import { die, dieFor } from '../controls/dice.js';
import { mildPig } from '../controls/mild-pig.js';
import { dieOf, unknownDie, type PictureScene } from './scene.js';

/** A longer row shows only its end. */
const MOST_ROLLS = 12;

interface Row {
  /** The dice of each roll, in order. */
  rolls: number[][];
  /** How many rolls are still to come. Each is drawn with a question mark. */
  toCome?: number;
  /** What the rolls came to, which is written after them. */
  result?: string;
  /** Whether the last roll is thrown before the reader's eyes, or all of them one after another. */
  thrown?: 'last' | 'all';
}

/** How long a turn takes to play out. A long one goes faster, so that none takes a second. */
export const secondsFor = (rolls: number) => Math.min(0.9, 0.16 * rolls);

/** Rolls side by side, with a bust ringed. */
export function diceRow(scene: PictureScene, { rolls, toCome = 0, result, thrown }: Row) {
  const shown = rolls.slice(-MOST_ROLLS);
  const wait = (at: number) =>
    `--wait:${thrown === 'all' ? (at * secondsFor(shown.length)) / shown.length : 0}s`;
  const lookOf = (dice: number[], at: number) =>
    [
      typeof effectOf(scene.rules, dice) === 'number' ? '' : 'bust',
      thrown === 'all' || (thrown && at === shown.length - 1) ? 'rolls-in' : '',
    ].join(' ');
  const dice = shown.flat().length + toCome + (result ? 2 : 0);
  return html`<div
    class="dice-row"
    dir="ltr"
    aria-hidden="true"
    .style=${`--dice:${Math.max(dice, 1)}`}
  >
    ${rolls.length > MOST_ROLLS ? html`<b>&hellip;</b>` : ''}
    ${shown.map((roll, at) => html`<span class=${lookOf(roll, at)} .style=${wait(at)}>${roll.map((face) => dieOf(scene, face))}</span>`)}
    ${Array.from({ length: toCome }, () => html`<span class="to-come">${unknownDie(scene)}</span>`)}
    ${result ? html`<b class=${thrown ? 'result rolls-in' : 'result'} .style=${wait(shown.length)} .textContent=${`→ ${result}`}></b>` : ''}
  </div>`;
}

/** What stands where the dice will be, until the first is thrown: the pig, and a die to press. */
export const invitation = (scene: PictureScene) =>
  html`<div class="dice-row" aria-hidden="true" .style=${'--dice:1'}>
    <div class="invitation">
      ${mildPig('pleased')} ${die(dieFor(scene, undefined, scene.words.number))}
    </div>
  </div>`;

export const diceRowStyles = css`
  .invitation {
    display: flex;
    gap: 0.2em;
    align-items: center;
    align-self: start;
    margin-top: 0.1em;
    font-size: 1.3em;
  }
  .invitation .pig {
    width: 1.5em;
    height: 1.5em;
  }
  .invitation .die {
    transform: rotate(12deg);
  }
  .dice-row {
    --largest: calc(2.5 * var(--size));
    display: flex;
    flex: none;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    height: calc(1.15 * var(--largest));
    font-size: min(var(--largest), var(--row, 17 * var(--size)) / 1.2 / var(--dice));
  }
  .dice-row > span {
    display: flex;
    gap: 0.04em;
    border-radius: 0.24em;
  }
  .dice-row > .bust {
    box-shadow: 0 0 0 0.09em var(--orange);
  }
  .dice-row > b {
    font-size: max(var(--size), 0.65em);
    white-space: nowrap;
  }
  .to-come .die {
    box-shadow: none;
    outline: 2px dashed var(--accent);
    outline-offset: -1px;
  }
  @keyframes roll-in {
    from {
      opacity: 0;
      transform: translate(0.9em, -0.3em) rotate(200deg) scale(0.6);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .rolls-in {
      animation: roll-in 0.3s ease-out var(--wait) backwards;
    }
    b.rolls-in {
      animation-name: fall;
    }
  }
`;
