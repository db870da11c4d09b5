import type { Change, GameController } from '../../../../core/game/game-controller.js';
import { tallyNameOf } from '../../../../core/game/opponent.js';
import { movesUpTo } from '../../../../core/game/session/moves.js';
import { startsAtZero } from '../../../../core/game/session/play.js';
import { damageNotice } from '../../../../core/settings/notices.js';
import { loneSeat } from '../../../../core/settings/players.js';
import { KeptValue } from '../../../../core/state/kept-value.js';
import { STATISTICS, type Statistics } from '../../../../core/game/menu-formats.js';
import { whileConnected } from '../../../../ui/element/while-connected.js';
import type { Card } from '../feature.js';

function withGame(statistics: Statistics, opponent: string, won: boolean): Statistics {
  const { games, wins } = statistics.opponents[opponent] ?? { games: 0, wins: 0 };
  const streak = won ? statistics.streak + 1 : 0;
  return {
    ...statistics,
    opponents: {
      ...statistics.opponents,
      [opponent]: { games: games + 1, wins: wins + Number(won) },
    },
    streak,
    longestStreak: Math.max(streak, statistics.longestStreak),
  };
}

/** Counts each game that ends while the menu is on. */
export class StatisticsKeeper {
  readonly #game: GameController;
  readonly #kept: KeptValue<Statistics>;
  readonly #isOn: () => boolean;

  constructor({ host, game, store }: Card, isOn: () => boolean) {
    this.#game = game;
    this.#kept = new KeptValue(store, STATISTICS);
    this.#isOn = isOn;
    whileConnected(host, () => this.#kept.subscribe(() => host.requestUpdate()));
    game.onChange((change) => this.#count(change));
  }

  get value(): Statistics {
    return this.#kept.read(this.#game.settings.storageKey);
  }

  get notices(): string[] {
    const isDamaged = this.#isOn() && this.#kept.isDamaged(this.#game.settings.storageKey);
    return isDamaged ? [damageNotice('The stored list of statistics')] : [];
  }

  #count({ events, madeHere }: Change): void {
    const { settings, play, computers } = this.#game;
    const lone = loneSeat(settings.seats);
    const event = events.at(-1);
    if (!this.#isOn() || lone < 0 || !madeHere || !startsAtZero(play)) return;
    if (event?.kind !== 'move' || event.move.outcome !== 'win') return;
    // The best turn is counted only now, as Undo may take a turn back until the game ends.
    const turns = movesUpTo(event.move).filter(({ seat }) => seat === lone);
    const name =
      settings.seats.length === 2
        ? (play.opponent ?? tallyNameOf(computers.at(1 - lone)))
        : tallyNameOf();
    this.#kept.update(settings.storageKey, (statistics) => ({
      ...withGame(statistics, name, event.move.seat === lone),
      bestTurn: turns.reduce((best, { points }) => Math.max(best, points), statistics.bestTurn),
    }));
  }
}
