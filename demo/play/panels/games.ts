import { html, type PropertyDeclarations } from 'lit';
import type { Solution } from '../../../src/core/engine/solve.js';
import { dateInWords, today } from '../../../src/core/state/days.js';
import type { KeptGame } from '../../../src/stored/site.js';
import { pig } from '../../../src/ui/controls/pig.js';
import { linkEndFor } from '../challenge/link.js';
import { totalToHoldAt, worstChoiceIn, type JudgedTurn } from '../coach/cost.js';
import { perfectPlay } from '../coach/solutions.js';
import { face } from '../faces.js';
import { hasMoves, isWon, listedGames, ownSeat, type ListedGame } from '../games/my-games.js';
import { RIVALS } from '../rivals.js';
import { namesIn, scoreIn, whatWasBest, whatWasChosen } from './parts.js';
import { PlayPanel } from './play-panel.js';

/** The list grows by this many in each frame, so that no task is long. */
const BATCH = 20;

/** My games: the list, or the review of one of them. */
export class PlayGames extends PlayPanel {
  static override properties: PropertyDeclarations = {
    opened: { state: true },
    shown: { state: true },
    perfect: { state: true },
  };

  /** The game on show, and its place in the list. */
  declare private opened?: { game: ListedGame; place: number };
  declare private shown?: number;
  declare private perfect?: Solution;

  protected override render() {
    const { words } = this.scene;
    if (this.opened) return this.#one(this.opened.game, this.opened.place);
    const games = listedGames();
    const { shown = BATCH } = this;
    if (shown < games.length) requestAnimationFrame(() => (this.shown = shown + BATCH));
    if (!games.length) return html`<p .textContent=${words.games.none}></p>`;
    const row = (game: ListedGame, place: number) =>
      html`<li>
        <button class="rung" @click=${() => this.#open(game, place)}>${this.#summary(game)}</button>
      </li>`;
    return html`<ol class="ladder games">
      ${games.slice(0, shown).map(row)}
    </ol>`;
  }

  #summary(game: ListedGame) {
    const { words } = this.scene;
    const { games: say } = words;
    const won = hasMoves(game) ? isWon(game) : game.won;
    const points = hasMoves(game) ? game.rival && game.points?.[ownSeat(game)] : game.points;
    const names = hasMoves(game) ? namesIn(game, words) : [];
    const facts = [
      hasMoves(game) ? dateInWords(today(new Date(game.time)), words.tag, 'medium') : say.noDate,
      points !== undefined && words.turnCost(words.tenths(points)),
      hasMoves(game) && game.unrated && (game.sender ? say.challenge : say.unrated),
    ];
    return html`${game.rival ? face(game.rival, won ? 'sulking' : 'gloating') : html`<play-picture class="face" .content=${pig('pleased')}></play-picture>`}
      <span>
        <b
          .textContent=${game.rival ? (won ? words.youBeat : words.hasWon)(RIVALS[game.rival].name) : words.list(names)}
        ></b>
        <span .textContent=${facts.filter(Boolean).join(' · ')}></span>
      </span>
      <strong .textContent=${hasMoves(game) ? scoreIn(game, words) : ''}></strong>`;
  }

  #one(game: ListedGame, place: number) {
    const { words } = this.scene;
    const back = async () => {
      this.opened = undefined;
      await this.updateComplete;
      this.querySelectorAll<HTMLElement>('.games button')[place]?.focus();
    };
    return html`<p class="offer">
        <button class="back" .textContent=${words.games.all} @click=${back}></button>
        ${hasMoves(game) && linkEndFor(game) ? html`<button .textContent=${words.challenge.send} @click=${() => this.emit('send-challenge', game)}></button>` : ''}
      </p>
      <div class="ladder"><div class="rung">${this.#summary(game)}</div></div>
      ${hasMoves(game) ? html`<play-review .scene=${this.scene} .game=${game}></play-review>` : this.#whatWasKept(game)}`;
  }

  #whatWasKept({ turns = [] }: KeptGame) {
    const { words } = this.scene;
    const { perfect } = this;
    const line = (turn: (typeof turns)[number], at: number) => {
      const worst = perfect && turn.lost && worstChoiceIn(turn as JudgedTurn);
      if (!worst) return '';
      return html`<p>
        <b .textContent=${words.turn(at + 1)}></b>
        <span
          .textContent=${`${whatWasChosen(words, worst)} ${whatWasBest(words, totalToHoldAt(perfect, worst))}`}
        ></span>
      </p>`;
    };
    return html`<p class="soft" .textContent=${words.games.noMoves}></p>
      ${turns.map(line)}`;
  }

  async #open(game: ListedGame, place: number): Promise<void> {
    this.opened = { game, place };
    await this.updateComplete;
    this.querySelector<HTMLElement>('.back')!.focus();
    if (!hasMoves(game)) this.perfect = await perfectPlay();
  }
}
