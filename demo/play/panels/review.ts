import { greatest } from 'd3-array';
import { html, type PropertyDeclarations } from 'lit';
import type { CostlyTurn, Review } from '../coach/review.js';
import { RIVALS, type Rival } from '../rivals.js';
import { whatWasBest, whatWasChosen } from './parts.js';
import { PlayPanel } from './play-panel.js';
import { TARGET } from '../../../src/stored/site.js';

/** A smaller change of chance would be shown as 0.0%. */
const NOTICEABLE = 0.0005;

/** The whole review of a finished game: its chance move by move, luck beside choices, and each costly turn. */
export class PlayReview extends PlayPanel {
  static override properties: PropertyDeclarations = { picked: { state: true } };

  /** The turn whose position is on show. Until one is picked, that is the costliest. */
  declare private picked?: CostlyTurn;

  protected override render() {
    const { words, table } = this.scene;
    const { result, game } = table;
    if (!result || game.coach === 'off') return '';
    return html`<section id="review" class="review">
      <h2 tabindex="-1" .textContent=${words.chance}></h2>
      ${result.review ? this.#body(result.review, result.rival) : '…'}
    </section>`;
  }

  #body(review: Review, rival: Rival) {
    const { words } = this.scene;
    const { turns, luck, choices, excused } = review;
    const shown =
      turns.find((turn) => turn === this.picked) ?? greatest(turns, ({ points }) => points);
    const cause = (label: string, change: number) =>
      html`<div>
        <dt .textContent=${label}></dt>
        <dd dir="ltr" .textContent=${words.signed(change)}></dd>
      </div>`;
    return html`${this.#chart(review, shown)}
      <dl class="causes">${cause(words.dice, luck)} ${cause(words.choices, choices)}</dl>
      <p
        class="soft"
        .textContent=${`${words.change} ${excused < -NOTICEABLE ? words.excused(words.percent(-excused)) : ''}`}
      ></p>
      ${
        turns.length
          ? html`<h3 .textContent=${words.costly}></h3>
              <p class="soft" .textContent=${words.pointsAre}></p>
              <ol class="turns">
                ${turns.map((turn) => this.#turn(turn, turn === shown, rival))}
              </ol>`
          : html`<p .textContent=${words.noSlip}></p>`
      }`;
  }

  #chart({ chances, turns }: Review, shown?: CostlyTurn) {
    const { words } = this.scene;
    const across = (step: number) => (100 * step) / (chances.length - 1);
    const line = chances.map((chance, step) => `${across(step)} ${100 - 100 * chance}`).join(' ');
    const inPlay = chances.slice(0, -1);
    const [first, low, high] = [inPlay[0], Math.min(...inPlay), Math.max(...inPlay)].map(
      words.percent,
    );
    return html`<div
      class="chances"
      dir="ltr"
      role="img"
      aria-label=${words.chanceWent(first, low, high)}
    >
      ${[1, 0.5, 0].map((chance) => html`<span .textContent=${words.wholePercent(chance)}></span>`)}
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="area" d="M0 50 ${line}V50" />
          <path class="even" d="M0 50h100" />
          <path d="M${line}" />
        </svg>
        ${turns.map(
          (turn) =>
            html`<i
              class=${turn === shown ? 'shown' : ''}
              .style=${`left:${across(turn.step)}%;bottom:${100 * chances[turn.step]}%`}
              .textContent=${words.n(turn.number)}
              @click=${() => (this.picked = turn)}
            ></i>`,
        )}
      </div>
    </div>`;
  }

  #turn(turn: CostlyTurn, isShown: boolean, rival: Rival) {
    const { words } = this.scene;
    return html`<li class=${isShown ? 'shown' : ''}>
      <button aria-expanded=${isShown} @click=${() => (this.picked = turn)}>
        <b .textContent=${words.turn(turn.number)}></b>
        <span class="soft" .textContent=${words.turnCost(words.tenths(turn.points))}></span>
        <span .textContent=${whatWasChosen(words, turn.choice)}></span>
      </button>
      ${isShown ? this.#position(turn, rival) : ''}
    </li>`;
  }

  #position({ choice, chances, holdAt }: CostlyTurn, rival: Rival) {
    const { words } = this.scene;
    const seat = (name: string, score: number, atRisk = 0) =>
      html`<p class="seat">
        <span .textContent=${name}></span>
        <b dir="ltr" .textContent=${words.n(score) + (atRisk ? ` (+${words.n(atRisk)})` : '')}></b>
        <span class="bar"
          >${[score, atRisk].map((points) => html`<i .style=${`width:${(100 * points) / TARGET}%`}></i>`)}</span
        >
      </p>`;
    const move = (name: 'roll' | 'hold') =>
      html`<p class=${name === choice.move ? 'move' : 'move best'}>
        <b .textContent=${`${name === choice.move ? '✗' : '✓'} ${words[name]}`}></b>
        <span .textContent=${words.wins(words.percent(chances[name]))}></span>
      </p>`;
    return html`<div class="position">
      ${seat(words.you, choice.score, choice.turnTotal)}
      ${seat(RIVALS[rival].name, choice.opponentScore)} ${move('roll')} ${move('hold')}
      <p class="advice" .textContent=${whatWasBest(words, holdAt)}></p>
    </div>`;
  }
}
