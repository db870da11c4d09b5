import { max } from 'd3-array';
import { css, html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { rollChancesOf } from '../../core/engine/odds.js';
import { bustOf, diceIn, effectOf } from '../../core/engine/rules.js';
import type { Effect } from '../../core/engine/variants.js';
import { dieOf, unknownDie, type PictureScene } from './scene.js';

/** With more faces than this, the rolls that gain are drawn as one. */
const MOST_FACES = 8;

export interface Stake {
  turnTotal: number;
  banked?: number;
  /** The highest turn total on offer. A pile of half of it fills the picture. */
  highest: number;
  /** Every gain is multiplied by this. */
  times?: number;
  /** Whether the turn total is what the reader must find. */
  isUnknown?: boolean;
  /** The roll that was tried last, and how many have been tried. */
  latest?: { dice: number[]; tries: number };
}

interface Outcome {
  sign: unknown;
  effect: Effect;
  /** Set if it stands for several throws. */
  ways?: number;
  /** Set if it stands for several gains. `effect` is then their mean. */
  text?: string;
  isLatest: boolean;
}

function outcomesOf(scene: PictureScene, latest?: number[]): Outcome[] {
  const { rules, words } = scene;
  if (diceIn(rules) === 1 && rules.faces.length <= MOST_FACES)
    return rules.faces.map((face, at) => ({
      sign: dieOf(scene, face),
      effect: effectOf(rules, [face]),
      isLatest: rules.faces.indexOf(latest?.[0] ?? -1) === at,
    }));
  const { gains, loss, wipe, meanGain, throws } = rollChancesOf(rules);
  const [bust, other] = [dieOf(scene, bustOf(rules)), unknownDie(scene)];
  const pair = (first: unknown, second: unknown) => (diceIn(rules) > 1 ? [first, second] : first);
  const came = latest && effectOf(rules, latest);
  const ways = (chance: number) => Math.round(chance * throws);
  const groups: Outcome[] = [
    { sign: [bust, bust], effect: 'wipe', ways: ways(wipe), isLatest: came === 'wipe' },
    { sign: pair(bust, other), effect: 'bust', ways: ways(loss - wipe), isLatest: came === 'bust' },
    {
      sign: pair(other, other),
      effect: meanGain / (1 - loss),
      text: `+${words.number(gains[0])}…${words.number(gains.at(-1)!)}`,
      ways: ways(1 - loss),
      isLatest: typeof came === 'number',
    },
  ];
  return groups.filter((group) => group.ways);
}

/** Each thing that one more roll can do, side by side: the pile at stake grows, or it is gone. */
export function outcomes(scene: PictureScene, stake: Stake) {
  const { number } = scene.words;
  const { turnTotal, banked = 0, highest, times = 1, latest } = stake;
  const all = outcomesOf(scene, latest?.dice);
  const gainOf = ({ effect }: Outcome) => (typeof effect === 'number' ? times * effect : 0);
  const top = Math.max(highest / 2, turnTotal) + max(all, gainOf)!;
  const height = (points: number) => `height:${(100 * points) / top}%`;
  const change = (one: Outcome) =>
    typeof one.effect === 'number'
      ? (one.text ?? `+${number(gainOf(one))}`)
      : `−${stake.isUnknown ? '?' : number(turnTotal + (one.effect === 'wipe' ? banked : 0))}`;
  const sign = ({ sign, isLatest }: Outcome) =>
    isLatest
      ? keyed(latest?.tries, html`<span class="rolls-in">${sign}</span>`)
      : html`<span>${sign}</span>`;
  return html`<div class="outcomes" dir="ltr" aria-hidden="true">
    ${all.map(
      (one) =>
        html`<div
          class="${typeof one.effect === 'number' ? 'gains' : 'loses'} ${one.isLatest ? 'came' : ''}"
        >
          <div class="coins">
            <b .textContent=${change(one)}></b>
            <i class="gained" .style=${height(gainOf(one))}></i>
            <i class="staked" .style=${height(turnTotal)}></i>
          </div>
          <div class="sign">
            ${sign(one)}${one.ways ? html`<small .textContent=${`×${number(one.ways)}`}></small>` : ''}
          </div>
        </div>`,
    )}
  </div>`;
}

/** The furthest that the beam tips, in degrees. */
const FULL_TILT = 17;

/** Average loss against average gain. The heavier side goes down, and with no figures it is level. */
export function balance({ words }: PictureScene, means?: { gain: number; loss: number }) {
  const { gain = 0, loss = 0 } = means ?? {};
  const tilt = FULL_TILT * Math.tanh((3 * (gain - loss)) / (gain + loss || 1));
  const pan = (side: number, tone: string, value: number) =>
    svg`<g .style=${`transform:translate(${side * 36}px,0) rotate(${-tilt}deg)`}>
      <path class="string ${tone}" d="M-19 36 0 0l19 36" />
      <path class="dish ${tone}" d="M-23 36h46q-3 17-23 17t-23-17" />
      <text y="47.500" .textContent=${means ? words.decimal(value) : '?'} />
    </g>`;
  return html`<div class="balance" dir="ltr" aria-hidden="true">
    <svg viewBox="-62 -16 124 96">
      <path class="stand" d="M0 0v76M-16 77h32" />
      <g .style=${`transform:rotate(${tilt}deg)`}>
        <path class="stand" d="M-36 0h72" />
        ${pan(-1, 'orange', loss)} ${pan(1, 'blue', gain)}
      </g>
      <circle r="4.500" />
    </svg>
    <p>
      <span dir="auto" .textContent=${words.risk.loss}></span
      ><span dir="auto" .textContent=${words.risk.gain}></span>
    </p>
  </div>`;
}

export const riskPicture = (
  scene: PictureScene,
  stake: Stake,
  means?: { gain: number; loss: number },
) => html`<div class="side-by-side">${outcomes(scene, stake)} ${balance(scene, means)}</div>`;

export const riskStyles = css`
  .side-by-side {
    display: flex;
    flex: 1;
    gap: 3%;
    min-height: 0;
  }
  .outcomes {
    --thing: calc(2 * var(--size));
    --wait: 0s;
    display: flex;
    flex: 3 1 0;
    justify-content: center;
    min-width: 0;
    min-height: 0;
  }
  .outcomes > div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    max-width: 7em;
    padding-bottom: 0.2em;
    border-radius: 0.5em;
    text-align: center;
  }
  .came .sign > span {
    border-radius: 0.4em;
    box-shadow: 0 0 0 3px var(--accent);
  }
  .outcomes .sign {
    flex-wrap: wrap;
    gap: 0 0.2em;
    align-items: center;
  }
  .outcomes .sign > span {
    display: flex;
    gap: 2px;
  }
  .coins {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    min-height: 0;
    margin-top: 1.4em;
  }
  .coins > * {
    flex: none;
  }
  .coins b {
    font-size: 0.875em;
    white-space: nowrap;
  }
  .coins i {
    width: 70%;
    border-radius: 0.2em;
    background: repeating-linear-gradient(0deg, #0003 0 1px, #0000 0 0.3em), #f4bb36;
    forced-color-adjust: none;
  }
  .coins .gained {
    background-color: var(--blue);
  }
  .loses .staked {
    background: none;
    outline: 2px dashed var(--orange);
    outline-offset: -2px;
  }
  .balance {
    display: flex;
    flex: 2 1 0;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    max-width: 17em;
  }
  .balance svg {
    min-height: 0;
    overflow: visible;
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .balance :is(.stand, .string) {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .balance .stand {
    stroke-width: 4;
  }
  .balance .dish {
    stroke: currentColor;
    fill: currentColor;
    stroke-width: 2;
    fill-opacity: 0.18;
  }
  .balance text {
    font-size: 12.5px;
    font-weight: 700;
    text-anchor: middle;
  }
  .balance p {
    display: flex;
    gap: 0.5em;
    font-size: 0.8em;
    line-height: 1.1;
    text-align: center;
  }
  .balance span {
    flex: 1 1 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .balance g {
      transition: transform 0.35s cubic-bezier(0.3, 1.5, 0.6, 1);
    }
  }
`;
