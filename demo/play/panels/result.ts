import { html, nothing } from 'lit';
import type { PlayedGame } from '../../../src/stored/site.js';
import { pig } from '../../../src/ui/controls/pig.js';
import { linkEndFor } from '../challenge/link.js';
import { face } from '../faces.js';
import { isRung, isWon, ownSeat } from '../games/my-games.js';
import { ratedGames } from '../progress.js';
import { newTitleIn, titleFor } from '../rating.js';
import { RIVALS, nextAfter } from '../rivals.js';
import type { PlayScene } from '../scene.js';
import { namesIn, placeAmongTitles, scoreIn } from './parts.js';
import { PlayPanel } from './play-panel.js';

const SPARKS = 14;

function honoursOf(game: PlayedGame, { words, progress }: PlayScene): string[] {
  const rated = ratedGames(progress);
  const title = rated.at(-1)?.id === game.id ? newTitleIn(rated) : undefined;
  return [
    ...(isWon(game) && isRung(game) && game.rival === 'perfect' ? [words.wonLadder] : []),
    ...(title ? [words.newTitle(words.titles[title])] : []),
  ];
}

function verdictOn(game: PlayedGame, { words, table }: PlayScene): string {
  const points = game.points?.[ownSeat(game)];
  if (points === undefined || !game.rival || table.game.picks.coach === 'off') return '';
  const playedWell = ['master', 'expert'].includes(titleFor(points));
  const verdicts = isWon(game) ? [words.won, words.wonWell] : [words.lost, words.lostWell];
  return `${verdicts[Number(playedWell)]} ${words.thisGame(words.tenths(points))}`;
}

/** What a screen reader hears after the result's heading. */
export const spokenVerdict = (game: PlayedGame, scene: PlayScene) =>
  [...honoursOf(game, scene), verdictOn(game, scene)].join(' ').trim();

/** A finished game, in place of the card: the result, what it earned, and then one next step. */
export class PlayResult extends PlayPanel {
  protected override render() {
    const { words, result: game, progress } = this.scene;
    if (!game) return '';
    const won = isWon(game);
    const honours = honoursOf(game, this.scene);
    return html`<section class="result ${won ? 'won' : ''}">
      <div class="finish">
        <play-picture .content=${pig(won ? 'delighted' : 'dismayed')}></play-picture>
        ${game.rival ? face(game.rival, won ? 'sulking' : 'gloating') : ''}
        ${honours.length ? Array.from({ length: SPARKS }, (_, at) => html`<i aria-hidden="true" .style=${`--at:${at / SPARKS}`}></i>`) : ''}
      </div>
      <h2 tabindex="-1">
        <span .textContent=${this.#headline(game)}></span>
        <span class="score" .textContent=${scoreIn(game, words)}></span>
      </h2>
      <div>
        ${honours.map((text) => html`<p class="honour" .textContent=${text}></p>`)}
        <p class="verdict" .textContent=${verdictOn(game, this.scene)}></p>
      </div>
      ${
        game.unrated
          ? ''
          : html`<button
              class="standing"
              aria-haspopup="dialog"
              @click=${() => this.emit('open-sheet', 'rating')}
            >
              ${placeAmongTitles(words, ratedGames(progress))}
            </button>`
      }
      ${this.#note(game)} ${this.#steps(game)}
    </section>`;
  }

  #headline(game: PlayedGame): string {
    const { words } = this.scene;
    if (game.rival && isWon(game)) return words.youBeat(RIVALS[game.rival].name);
    return game.players[game.winner] === 'You'
      ? words.youWon
      : words.hasWon(namesIn(game, words)[game.winner]);
  }

  /** Says why a game did not count. */
  #note({ unrated, hasRealDice, rival }: PlayedGame) {
    const { words } = this.scene;
    const why =
      unrated && unrated !== 'friends'
        ? words.unrated[unrated]
        : rival && hasRealDice && words.realDice;
    return why ? html`<p class="soft" .textContent=${why}></p>` : '';
  }

  #steps(game: PlayedGame) {
    const { words, side, table } = this.scene;
    const next = isWon(game) && isRung(game) && nextAfter(game.rival!);
    const step = (label: string, act: () => void, look: string, picture: unknown = nothing) =>
      html`<button class=${look} @click=${act}>
        ${picture}<span .textContent=${label}></span>
      </button>`;
    const toTable = (look: string) =>
      step(side ? words.toMyGame : words.newGame, () => this.emit('go-to-table', undefined), look);
    const showReview = () => {
      const section = document.getElementById('lessons')!;
      section.scrollIntoView();
      section.querySelector<HTMLElement>('h2')?.focus({ preventScroll: true });
    };
    return html`${next ? step(words.next(RIVALS[next].name), () => this.emit('begin-game', next), 'primary next', face(next)) : toTable('primary next')}
      <div class="after">
        ${next ? toTable('quiet') : ''}
        ${table.game.picks.coach === 'off' && !side ? '' : step(game.sender ? words.challenge.compare : words.review, showReview, 'quiet to-review')}
        ${linkEndFor(game) ? step(words.challenge.send, () => this.emit('send-challenge', game), 'quiet') : ''}
      </div>`;
  }
}
