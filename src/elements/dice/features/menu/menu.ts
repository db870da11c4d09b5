import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../../../../ui/element/while-connected.js';
import type { Attributes } from '../../../../core/settings/attributes.js';
import { damageNotice } from '../../../../core/settings/notices.js';
import { loneSeat } from '../../../../core/settings/players.js';
import { PRESETS, type Variant } from '../../../../core/settings/rules.js';
import { nameOf } from '../../../../core/settings/strategy.js';
import { fire } from '../../../../core/state/fire.js';
import { KeptValue } from '../../../../core/state/kept-value.js';
import type { Store } from '../../../../core/state/store.js';
import type { Change, GameController } from '../../../../core/game/game-controller.js';
import { identityOf, tallyNameOf } from '../../../../core/game/opponent.js';
import { movesUpTo } from '../../../../core/game/session/moves.js';
import { startsAtZero } from '../../../../core/game/session/play.js';
import { parseSettings, type Settings } from '../../../../core/game/settings.js';
import { basisOf } from '../../picks/overrides.js';
import type { MenuPicks, Picks } from '../../picks/stored-picks.js';
import { RivalOdds, rivalsFor, strategyOfRival, type Rival } from '../../picks/rivals.js';
import { STATISTICS, withGame, type Statistics } from './statistics.js';

/** What the menu holds and does: the reader's picks, the rivals and the statistics. */
export class MenuController implements ReactiveController {
  readonly odds: RivalOdds;
  readonly #host: ReactiveElement;
  readonly #game: GameController;
  readonly #attributes: Attributes<Settings>;
  readonly #picks: MenuPicks;
  readonly #statistics: KeptValue<Statistics>;

  constructor(
    host: ReactiveElement,
    game: GameController,
    attributes: Attributes<Settings>,
    picks: MenuPicks,
    store: Store,
  ) {
    this.#host = host;
    this.#game = game;
    this.#attributes = attributes;
    this.#picks = picks;
    this.#statistics = new KeptValue(store, STATISTICS);
    whileConnected(host, () => this.#statistics.subscribe(() => host.requestUpdate()));
    this.odds = new RivalOdds(game.computers, () => host.requestUpdate());
    game.onChange((change) => this.#count(change));
    host.addController(this);
  }

  get statistics(): Statistics {
    return this.#statistics.read(this.#game.settings.storageKey);
  }

  get picks(): Record<string, string> {
    const { storageKey, stale } = this.#game.settings;
    const standing = Object.entries(this.#picks.under(storageKey)).filter(
      ([name]) => !stale.includes(name),
    );
    return Object.fromEntries(
      standing.flatMap(([name, pick]) => {
        if (!pick) return [];
        return pick.rival
          ? [
              [name, pick.value],
              ['rival', pick.rival],
            ]
          : [[name, pick.value]];
      }),
    );
  }

  get notices(): string[] {
    const { menu, storageKey } = this.#game.settings;
    if (!menu.length) return [];
    const notices = [];
    if (this.#picks.areDamaged(storageKey)) notices.push(damageNotice('The stored menu'));
    if (this.#statistics.isDamaged(storageKey))
      notices.push(damageNotice('The stored list of statistics'));
    return notices;
  }

  /** The usual ones, and any other that the page or an earlier pick has set. */
  get rivals(): Rival[] {
    const { rules, seats, pageOpponent } = this.#game.settings;
    const rivals = rivalsFor(rules).filter(
      ({ opponent }) => opponent.kind !== 'optimal' || this.odds.canSolve({ rules, opponent }),
    );
    const atTable = seats.flatMap((_, seat) => this.#game.computers.at(seat) ?? []);
    for (const opponent of [this.#game.computers.inForce(pageOpponent), ...atTable.slice(0, 1)]) {
      const isListed = rivals.some((rival) => identityOf(rival.opponent) === identityOf(opponent));
      if (!isListed) rivals.push({ title: 'other', opponent });
    }
    return rivals;
  }

  /** The chances are those of one person against one computer. */
  get showsOdds(): boolean {
    const { seats, oddsAreKnown } = this.#game.settings;
    return oddsAreKnown && seats.length <= 2 && seats.filter((seat) => !seat.strategy).length < 2;
  }

  /** Takes attributes' names and text, or a `rival` by title. `null` goes back to what the page has set. */
  pick({ rival: title, ...values }: Record<string, string | null>): void {
    const { source } = this.#attributes;
    const { storageKey, rules } = this.#game.settings;
    const changes: Picks = {};
    if (title !== undefined)
      values['computer-strategy'] = title && nameOf(strategyOfRival(title, rules));
    for (const [name, value] of Object.entries(values)) {
      changes[name] =
        value === null ? undefined : { value: String(value), over: basisOf(source, name) };
    }
    // While the rules that it was picked under are still in force.
    const strategy = { ...this.#picks.under(storageKey), ...changes }['computer-strategy'];
    const rival = rivalsFor(rules).find(({ opponent }) => identityOf(opponent) === strategy?.value);
    if (strategy && !strategy.rival && rival)
      changes['computer-strategy'] = { ...strategy, rival: rival.title };
    this.#picks.change(storageKey, changes);
    this.#attributes.reread();
    fire(this.#host, 'pick-change', this.picks);
  }

  /** Another game, with a target and a way of rolling that suit it. */
  picksFor(variant: Variant): Record<string, string | null> {
    const page = parseSettings(this.#attributes.source);
    const usualTarget = (one: Variant) => PRESETS[one].rules.target;
    const picks: Record<string, string | null> = { variant };
    if (usualTarget(variant) !== usualTarget(this.#game.settings.variant)) {
      picks.target =
        usualTarget(variant) === usualTarget(page.variant) ? null : String(usualTarget(variant));
    }
    if (PRESETS[variant].rollMode === 'manual' && !this.#game.isManual) picks['roll-mode'] = null;
    return picks;
  }

  /** Not at once: an attribute that is set and set back in one go has not changed. */
  settingsChanged(): void {
    queueMicrotask(() => {
      const { stale } = this.#game.settings;
      if (stale.length) this.pick(Object.fromEntries(stale.map((name) => [name, null])));
    });
  }

  /** The chances are worked out only while they can be seen. */
  workOnOdds(isOpen: boolean): void {
    const { rules, offered } = this.#game.settings;
    const showsOdds = isOpen && offered.includes('players') && this.showsOdds;
    this.odds.workOn(rules, showsOdds ? this.rivals : []);
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  hostDisconnected(): void {
    this.workOnOdds(false);
  }

  #count({ events, madeHere }: Change): void {
    const { settings, play, computers } = this.#game;
    const lone = loneSeat(settings.seats);
    const event = events.at(-1);
    if (!settings.menu.length || lone < 0 || !madeHere || !startsAtZero(play)) return;
    if (event?.kind !== 'move' || event.move.outcome !== 'win') return;
    // At the end, as Undo may take a turn back until then.
    const turns = movesUpTo(event.move).filter(({ seat }) => seat === lone);
    const name =
      settings.seats.length === 2
        ? (play.opponent ?? tallyNameOf(computers.at(1 - lone)))
        : tallyNameOf();
    this.#statistics.update(settings.storageKey, (statistics) => ({
      ...withGame(statistics, name, event.move.seat === lone),
      bestTurn: turns.reduce((best, { points }) => Math.max(best, points), statistics.bestTurn),
    }));
  }
}
