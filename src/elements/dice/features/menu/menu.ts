import type { ReactiveController } from 'lit';
import type { GameController } from '../../../../core/game/game-controller.js';
import { identityOf } from '../../../../core/game/opponent.js';
import { PRESETS, type Variant } from '../../../../core/settings/variants.js';
import { rivalsFor, type Rival } from '../../picks/rivals.js';
import type { GameScene } from '../../view/scene.js';
import type { Card } from '../feature.js';
import { menuPanel } from './panel.js';
import { RivalOdds } from './rival-odds.js';
import type { StatisticsKeeper } from './statistics.js';
import type { MenuPhrases } from './words.js';
import type { Statistics } from '../../../../core/game/menu-formats.js';

export { styles } from './styles.js';
export { english } from './words.js';

type NewPicks = Record<string, string | null>;

/** A field whose latest change may not have had its effect. */
type Problem = 'name' | 'target' | 'coach';

/** What the menu's panel shows and does. */
export class Menu implements ReactiveController {
  readonly odds: RivalOdds;
  readonly #card: Card;
  readonly #game: GameController;
  readonly #statistics: StatisticsKeeper;
  readonly #isOpen: () => boolean;
  #problem?: Problem;

  constructor(card: Card, statistics: StatisticsKeeper, isOpen: () => boolean) {
    this.#card = card;
    this.#game = card.game;
    this.#statistics = statistics;
    this.#isOpen = isOpen;
    this.odds = new RivalOdds(card.game.computers, () => card.host.requestUpdate());
    card.host.addController(this);
  }

  get statistics(): Statistics {
    return this.#statistics.value;
  }

  get problem(): Problem | undefined {
    return this.#problem;
  }
  set problem(field: Problem | undefined) {
    this.#problem = field;
    this.#card.host.requestUpdate();
  }

  /** The usual rivals, and any other that the page or an earlier pick has set. */
  get rivals(): Rival[] {
    const { rules, seats, pageOpponent } = this.#game.settings;
    const rivals = rivalsFor(rules).filter(
      ({ opponent }) => opponent.kind !== 'optimal' || this.odds.canSolve({ rules, opponent }),
    );
    const atTable = seats.flatMap((_, seat) => this.#game.computers.at(seat) ?? []);
    // The default computer is no choice of the page's, so it is listed only while it plays.
    const ofPage = this.#card.picks.hasPagesOwnOpponent
      ? [this.#game.computers.inForce(pageOpponent)]
      : [];
    for (const opponent of [...ofPage, ...atTable.slice(0, 1)]) {
      const isListed = rivals.some((rival) => identityOf(rival.opponent) === identityOf(opponent));
      if (!isListed) rivals.push({ title: 'other', opponent });
    }
    return rivals;
  }

  /** Chances are shown only for one person against one computer. */
  get showsOdds(): boolean {
    const { seats, oddsAreKnown } = this.#game.settings;
    return oddsAreKnown && seats.length <= 2 && seats.filter((seat) => !seat.strategy).length < 2;
  }

  pick(picks: NewPicks): void {
    this.#card.picks.pick(picks);
  }

  /** Makes picks that end the game, once the reader agrees. `asker` selects the control that was used. */
  restartWith(asker: string, picks: NewPicks, then?: () => void): void {
    const { presses, panels } = this.#card;
    const apply = () => {
      // The controls may be showing a pick that is not going to be made.
      this.#card.host.requestUpdate();
      if (this.#game.play.started && !presses.isAllowed({ move: 'new-game' })) return;
      // The game is ended first, so that it is not resumed if the reader picks its settings again.
      this.#game.newGame();
      this.pick(picks);
      then?.();
    };
    // If the game ends by itself while the question is open, the menu closes to show the result.
    presses.beforeEndingGame(asker, apply, () => panels.show());
  }

  /** Changes the names at the table, and plays on. */
  rename(players: string): void {
    const { session } = this.#game.play;
    // The game moves to the new names, and leaves no copy under the old ones.
    this.#game.newGame();
    this.pick({ players });
    this.#game.assign(session);
  }

  /** The picks that change the variant, with a target and a way of rolling that suit it. */
  picksFor(variant: Variant): Record<string, string | null> {
    const page = this.#card.picks.pageSettings;
    const usualTarget = (one: Variant) => PRESETS[one].rules.target;
    const picks: Record<string, string | null> = { variant };
    if (usualTarget(variant) !== usualTarget(this.#game.settings.variant)) {
      picks.target =
        usualTarget(variant) === usualTarget(page.variant) ? null : String(usualTarget(variant));
    }
    if (PRESETS[variant].rollMode === 'manual' && !this.#game.isManual) picks['roll-mode'] = null;
    return picks;
  }

  render(scene: GameScene) {
    return menuPanel({ ...(scene as GameScene<MenuPhrases>), menu: this });
  }

  hostUpdate(): void {
    if (!this.#isOpen()) this.#problem = undefined;
    const { rules, offered } = this.#game.settings;
    // The chances are worked out only while they can be seen.
    const areSeen = this.#isOpen() && offered.includes('players') && this.showsOdds;
    this.odds.workOn(rules, areSeen ? this.rivals : []);
  }

  hostDisconnected(): void {
    this.odds.workOn(this.#game.settings.rules, []);
  }
}
