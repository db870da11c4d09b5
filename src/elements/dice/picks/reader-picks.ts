import type { Picks } from '../../../core/game/events.js';
import { identityOf } from '../../../core/game/opponent.js';
import { parseSettings, type PageSettings, type Settings } from '../../../core/game/settings.js';
import type { Attributes } from '../../../core/settings/attributes.js';
import { damageNotice } from '../../../core/settings/notices.js';
import { nameOf } from '../../../core/settings/strategy.js';
import { fire } from '../../../core/state/fire.js';
import type { StoredPicks } from '../../../core/game/menu-formats.js';
import { basisOf } from './overrides.js';
import { rivalsFor, strategyOfRival } from './rivals.js';
import type { PickStore } from './stored-picks.js';

/** The reader's own choices, which override the page's attributes. */
export class ReaderPicks {
  readonly #host: EventTarget;
  readonly #attributes: Attributes<Settings>;
  readonly #stored: PickStore;
  readonly #onRival: () => void;

  /** `onRival` is called when a rival is picked in this tab. */
  constructor(
    host: EventTarget,
    attributes: Attributes<Settings>,
    stored: PickStore,
    onRival: () => void,
  ) {
    this.#host = host;
    this.#attributes = attributes;
    this.#stored = stored;
    this.#onRival = onRival;
  }

  /** The picks that still stand, as the `picks` property gives them. */
  get all(): Picks {
    const { storageKey, stale } = this.#attributes.values;
    const picks: Picks = {};
    for (const [name, pick] of Object.entries(this.#stored.under(storageKey))) {
      if (!pick || stale.includes(name)) continue;
      picks[name] = pick.value;
      if (pick.rival) picks.rival = pick.rival;
    }
    return picks;
  }

  /** The settings as they would be with no picks. */
  get pageSettings(): PageSettings {
    return parseSettings(this.#attributes.source);
  }

  get hasPagesOwnOpponent(): boolean {
    return basisOf(this.#attributes.source, 'computer-strategy') !== null;
  }

  get notices(): string[] {
    const { menu, storageKey } = this.#attributes.values;
    const isDamaged = menu.length && this.#stored.areDamaged(storageKey);
    return isDamaged ? [damageNotice('The stored menu')] : [];
  }

  /** Takes attributes' names and text, or a `rival` by title. `null` goes back to what the page has set. */
  pick({ rival: title, ...values }: Record<string, string | null>): void {
    const { source } = this.#attributes;
    const { storageKey, rules } = this.#attributes.values;
    const changes: StoredPicks = {};
    if (title !== undefined)
      values['computer-strategy'] = title && nameOf(strategyOfRival(title, rules));
    for (const [name, value] of Object.entries(values)) {
      changes[name] =
        value === null ? undefined : { value: String(value), over: basisOf(source, name) };
    }
    // The rival's title is found now, while the rules that it was picked under are still in force.
    const strategy = { ...this.#stored.under(storageKey), ...changes }['computer-strategy'];
    const rival = rivalsFor(rules).find(({ opponent }) => identityOf(opponent) === strategy?.value);
    if (strategy && !strategy.rival && rival)
      changes['computer-strategy'] = { ...strategy, rival: rival.title };
    this.#stored.change(storageKey, changes);
    if ('computer-strategy' in values) this.#onRival();
    this.#apply();
  }

  /** Tabs that share a game share the rival of the next one too. It returns the function that stops this. */
  followRival(): () => void {
    return this.#stored.subscribe(() => {
      const { resume, storageKey } = this.#attributes.values;
      const over = basisOf(this.#attributes.source, 'computer-strategy');
      if (resume && this.#stored.takeRival(storageKey, over)) this.#apply();
    });
  }

  /** Drops each pick whose attribute the page has changed. It waits, in case the page changes it back. */
  dropStale(): void {
    queueMicrotask(() => {
      const { stale } = this.#attributes.values;
      if (stale.length) this.pick(Object.fromEntries(stale.map((name) => [name, null])));
    });
  }

  #apply(): void {
    this.#attributes.reread();
    fire(this.#host, 'pick-change', this.all);
  }
}
