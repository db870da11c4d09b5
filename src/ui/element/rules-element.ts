import { bustOf, type FullRules } from '../../core/engine/rules.js';
import type { Input } from '../../core/settings/attributes.js';
import type { Variant } from '../../core/settings/rules.js';
import { PigElement } from './pig-element.js';

/** An element that works something out under the rules that it is given. */
export abstract class RulesElement<
  Settings extends { variant: Variant; rules: FullRules },
> extends PigElement<Settings> {
  /**
   * The score that wins: a whole number, 1 to 10,000.
   * @attr target
   * @default 100
   */
  get target(): number {
    return this.settings.values.rules.target;
  }
  set target(value: Input<number>) {
    this.settings.set('target', value);
  }

  /**
   * `one-die`, `two-dice`, `big-pig` or `piglet`.
   * @attr variant
   * @default one-die
   */
  get variant(): Variant {
    return this.settings.values.variant;
  }
  set variant(value: Input) {
    this.settings.set('variant', value);
  }

  /**
   * The faces of each die, as in the game.
   * @attr faces
   * @default 1,2,3,4,5,6
   */
  get faces(): number[] {
    return [...this.settings.values.rules.faces];
  }
  set faces(value: Input<readonly number[]>) {
    this.settings.set('faces', value);
  }

  /**
   * The face that loses the turn: 0 to 100. `faces` must hold it.
   * @attr bust
   * @default 1
   */
  get bust(): number {
    return bustOf(this.settings.values.rules);
  }
  set bust(value: Input<number>) {
    this.settings.set('bust', value);
  }

  /** @internal */
  protected override upgradeProperties(accessors: object): void {
    super.upgradeProperties(RulesElement.prototype);
    super.upgradeProperties(accessors);
  }
}
