import { greatest } from 'd3-array';
import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Solution } from '../../../src/core/engine/solve.js';
import type { PlayedGame } from '../../../src/stored/site.js';
import { liveRegion } from '../../../src/ui/controls/live-region.js';
import { reviewOf, type Line, type Review } from '../coach/review.js';
import { yardstickFor } from '../coach/solutions.js';
import { ownSeat } from '../games/my-games.js';
import { finishedSteps } from '../games/record.js';
import { board, boardInWords, positionAt, type BoardScene } from './board.js';
import { across, chanceChart } from './chart.js';
import { comparison } from './comparison.js';
import { namesIn, whatWasChosen } from './parts.js';
import { PlayPanel } from './play-panel.js';

/** Steps through a finished game, with its chart, luck beside choices, and each costly turn. */
export class PlayReview extends PlayPanel {
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    lines: { state: true },
    showsSender: { state: true },
    index: { state: true },
  };

  declare game: PlayedGame;
  /** The player's game, and then the sender's. */
  declare private lines?: Line[];
  declare private showsSender?: boolean;
  /** How many steps have been made. Until the player moves it, the board shows the costliest choice. */
  declare private index?: number;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('game') && changed.get('game')?.id !== this.game.id) void this.#open(this.game);
  }

  async #open(game: PlayedGame): Promise<void> {
    const all = [game, ...(game.sender ? [{ ...game, moves: game.sender.moves }] : [])].map(
      finishedSteps,
    );
    const linesBy = (perfect?: Solution) =>
      all.flatMap((steps) =>
        steps ? { steps, review: perfect && reviewOf(perfect, steps, ownSeat(game)) } : [],
      );
    this.lines = this.index = this.showsSender = undefined;
    const perfect = await yardstickFor(game);
    if (this.game.id === game.id) this.lines = linesBy(perfect);
  }

  protected override render() {
    const { lines, game } = this;
    const { words } = this.scene;
    const line = lines?.[Number(!!this.showsSender)];
    const show = (showsSender: boolean, index?: number) =>
      Object.assign(this, { showsSender, index });
    return html`<section class="review" @keydown=${this.#onKey}>
      ${lines?.length === 2 ? comparison(words, game, lines, !!this.showsSender, show) : ''}
      <h2 tabindex="-1" .textContent=${this.#title(line)}></h2>
      ${line ? this.#body(line) : lines ? words.steps.damaged : '…'}
    </section>`;
  }

  get #names(): string[] {
    const { words } = this.scene;
    const names = namesIn(this.game, words);
    if (this.showsSender)
      names[ownSeat(this.game)] = this.game.sender!.name || words.challenge.friend;
    return names;
  }

  #title(line?: Line): string {
    const { words } = this.scene;
    if (line && !line.review) return words.steps.title;
    return this.game.rival && !this.showsSender
      ? words.chance
      : words.chanceOf(this.#names[ownSeat(this.game)]);
  }

  #body({ steps, review }: Line) {
    const { game } = this;
    const { words } = this.scene;
    const turns =
      review?.turns.filter(({ worst }) => game.players[worst.seat] !== 'computer') ?? [];
    const index = this.index ?? greatest(turns, ({ points }) => points)?.worst.index ?? 0;
    const scene: BoardScene = {
      words,
      game,
      names: this.#names,
      steps,
      index,
      verdict: review?.verdicts[index],
    };
    const chance = review ? ` ${this.#title()}: ${words.percent(review.chances[index])}` : '';
    const inWords = boardInWords(scene) + chance;
    // The slider speaks for itself, and nothing is said until the player has taken a step.
    const isQuiet = this.index === undefined || !!this.querySelector('input:focus');
    const slider = html`<input
      type="range"
      dir="ltr"
      max=${steps.length}
      .value=${live(String(index))}
      aria-label=${words.steps.title}
      aria-valuetext=${inWords}
      @input=${({ target }: Event) => (this.index = (target as HTMLInputElement).valueAsNumber)}
    />`;
    return html`${review ? chanceChart(words, review.chances, [this.#marks(review, turns, index), slider]) : slider}
    ${this.#buttons(scene, turns)} ${board(scene)} ${liveRegion(inWords, isQuiet ? '' : inWords)}
    ${review ? this.#lessons(review, turns, index) : html`<p class="soft" .textContent=${words.steps.noSolver}></p>`}`;
  }

  #marks({ chances }: Review, turns: Review['turns'], index: number) {
    const { words } = this.scene;
    const place = (at: number) => `left:${across(chances, at)}%;bottom:${100 * chances[at]}%`;
    return html`<span aria-hidden="true">
      <span class="cursor" .style=${`left:${across(chances, index)}%`}
        ><b .textContent=${words.percent(chances[index])}></b
      ></span>
      ${turns.map(({ worst }) => html`<i class=${worst.index === index ? 'shown' : ''} .style=${place(worst.index)} .textContent=${words.n(worst.turn)}></i>`)}
    </span>`;
  }

  #buttons({ words, steps, index }: BoardScene, turns: Review['turns']) {
    const goTo = (label: string, to: number | undefined, text = label) =>
      html`<button
        aria-label=${label}
        aria-disabled=${to === undefined}
        .textContent=${text}
        @click=${() => (this.index = to ?? index)}
      ></button>`;
    const nextMistake = turns.find(({ worst }) => worst.index > index) ?? turns[0];
    const isOver = index === steps.length;
    const playOn = () =>
      isOver || this.emit('play-on', { game: this.game, position: positionAt(steps, index) });
    return html`<div class="stepper">
      <span dir="ltr">
        ${goTo(words.steps.previous, index ? index - 1 : undefined, '←')}
        ${goTo(words.steps.next, isOver ? undefined : index + 1, '→')}
      </span>
      ${goTo(words.steps.nextMistake, nextMistake?.worst.index)}
      ${this.game.variant === 'carpool' ? '' : html`<button aria-disabled=${isOver} .textContent=${words.steps.playOn} @click=${playOn}></button>`}
    </div>`;
  }

  #lessons({ luck, choices }: Review, turns: Review['turns'], index: number) {
    const { words } = this.scene;
    const names = this.#names;
    const isOwn = (seat: number) =>
      !!this.game.rival && !this.showsSender && seat === ownSeat(this.game);
    const cause = (label: string, change: number) =>
      html`<div>
        <dt .textContent=${label}></dt>
        <dd dir="ltr" .textContent=${words.signed(change)}></dd>
      </div>`;
    const show = (at: number) => {
      this.index = at;
      this.querySelector('.position')!.scrollIntoView({ block: 'nearest' });
    };
    const turn = ({ worst, points }: (typeof turns)[number]) =>
      html`<li>
        <button aria-pressed=${worst.index === index} @click=${() => show(worst.index)}>
          <b
            .textContent=${(isOwn(worst.seat) ? '' : `${names[worst.seat]} · `) + words.turn(worst.turn)}
          ></b>
          <span class="soft" .textContent=${words.turnCost(words.tenths(points))}></span>
          <span .textContent=${whatWasChosen(words, worst.choice)}></span>
        </button>
      </li>`;
    return html`<dl class="causes">
        ${cause(words.dice, luck)}
        ${choices.map((change, seat) => cause(isOwn(seat) ? words.choices : words.choicesOf(names[seat]), change))}
      </dl>
      <p class="soft" .textContent=${words.yardstick}></p>
      ${
        turns.length
          ? html`<h3 .textContent=${words.costly}></h3>
              <ol class="turns">
                ${turns.map(turn)}
              </ol>`
          : html`<p .textContent=${words.noSlip}></p>`
      }`;
  }

  /** The slider has the arrow keys by itself. This gives them to the rest of the review. */
  #onKey(event: KeyboardEvent): void {
    const slider = this.querySelector('input');
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!slider || !by || event.target === slider || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.index = Math.min(Number(slider.max), Math.max(0, slider.valueAsNumber + by));
  }
}
