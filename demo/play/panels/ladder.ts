import { html, nothing, type PropertyDeclarations } from 'lit';
import { bestReplyTo } from '../coach/solutions.js';
import { face } from '../faces.js';
import { keepFriends } from '../progress.js';
import { RIVALS, type Rival } from '../rivals.js';
import { PlayPanel, type PlayEvents } from './play-panel.js';
import { LADDER, type Friends } from '../../../src/stored/site.js';

type Rung = PlayEvents['begin-game'];

/** The five rivals, and a way back to the last game with friends. */
export class PlayLadder extends PlayPanel {
  static override properties: PropertyDeclarations = {
    asked: { state: true },
    chances: { state: true },
  };

  /** The rung that was chosen in the middle of a game, until the player confirms it. */
  declare private asked?: Rung;
  declare private chances?: Partial<Record<Rival, number>>;

  protected override readonly focusFallback = '.ladder button';

  protected override async firstUpdated(): Promise<void> {
    for (const rival of LADDER) {
      const chance = (await bestReplyTo(rival)).winChance(0, 0, 0);
      this.chances = { ...this.chances, [rival]: chance };
    }
  }

  protected override render() {
    const { words, table, progress } = this.scene;
    return html`<p class="soft" .textContent=${words.oddsAre}></p>
      <ol class="ladder">
        ${LADDER.map((rival) => html`<li>${this.#rival(rival)} ${this.#question(rival)}</li>`)}
        ${progress.friends && !table.hasFriends ? this.#friends(progress.friends) : ''}
      </ol>`;
  }

  #rival(rival: Rival) {
    const { words, progress } = this.scene;
    const wins = progress.wins[rival];
    const chance = this.chances?.[rival];
    return html`<button
      class="rung"
      data-rung=${rival}
      aria-current=${this.#isCurrent(rival) || nothing}
      @click=${() => this.#choose(rival)}
    >
      ${face(rival, wins ? 'sulking' : 'calm')}
      <span>
        <b translate="no" .textContent=${RIVALS[rival].name}></b>
        <em .textContent=${wins ? `✓ ${words.beaten(wins)}` : ''}></em>
        <span .textContent=${words.rivals[rival].habit}></span>
      </span>
      <strong .textContent=${chance ? words.percent(chance) : '…'}></strong>
    </button>`;
  }

  #friends({ names }: Friends) {
    const { words } = this.scene;
    const shown = names.map((name) => (name === 'You' ? words.you : name));
    return html`<li class="friends">
      <button class="rung" data-rung="friends" @click=${() => this.#choose('friends')}>
        <span>
          <b .textContent=${words.friends}></b>
          <span translate="no" .textContent=${words.list(shown)}></span>
        </span>
      </button>
      <button class="quiet" .textContent=${words.forget} @click=${() => keepFriends()}></button>
    </li>`;
  }

  #question(rung: Rung) {
    if (rung !== this.asked) return '';
    const { words } = this.scene;
    const decline = () => {
      this.querySelector<HTMLElement>(`[data-rung=${rung}]`)!.focus();
      this.asked = undefined;
    };
    return html`<div class="ask" role="alertdialog" aria-label=${words.giveUp}>
      <b .textContent=${words.giveUp}></b>
      <button .textContent=${words.no} @click=${decline}></button>
      <button
        class="primary"
        .textContent=${words.yes}
        @click=${() => this.emit('begin-game', rung)}
      ></button>
    </div>`;
  }

  #isCurrent(rung: Rung): boolean {
    return rung === this.scene.table.rung;
  }

  async #choose(rung: Rung): Promise<void> {
    const { table } = this.scene;
    // Each table keeps its own game, so only one at the ladder's table can be lost.
    if (rung !== 'friends') table.goToLadder();
    if (rung === 'friends' || !table.isInPlay) return this.emit('begin-game', rung);
    if (this.#isCurrent(rung)) return this.emit('close-sheet', 'rivals');
    this.asked = rung;
    await this.updateComplete;
    this.querySelector<HTMLElement>('.ask button')?.focus();
  }
}
