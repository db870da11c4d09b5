import { LanguageController } from '../../ui/element/language-controller.js';
import { RulesElement } from '../../ui/element/rules-element.js';
import { WakeController } from '../../ui/element/wake-controller.js';
import { rulesText } from '../../core/engine/rules.js';
import { Attributes, type Input } from '../../core/settings/attributes.js';
import { failureNotice } from '../../core/settings/notices.js';
import { nameOf } from '../../core/settings/strategy.js';
import { copyOf, fire } from '../../core/state/fire.js';
import { noticeBoard } from '../../ui/controls/notice-board.js';
import { ExactWork } from './exact-work.js';
import { figureView } from './figure-view.js';
import { ATTRIBUTES, parseSettings, type Settings, type ShowName } from './settings.js';
import type { Drawing, Findings, Reading, Show } from './show.js';
import { dice } from './shows/dice.js';
import { policy } from './shows/policy.js';
import { risk, stopping } from './shows/risk.js';
import { duel, turn } from './shows/strategies.js';
import { styles } from './styles.js';
import { wordsFor } from './words.js';

const SHOWS: Record<ShowName, Show> = { dice, risk, stopping, turn, duel, policy };

/**
 * One chart about Pig, to sit in a paragraph.
 *
 * @tag pig-figure
 *
 * @attr {string} [lang=(the nearest `lang`)] - As in the game.
 *
 * @fires {CustomEvent<Reading>} figure-change - With each new reading, the first included.
 *
 * @slot caption - The caption. By default it is the chart's title.
 *
 * @csspart chart - The chart, with its legend and axes.
 * @csspart notice - Names the settings that cannot be used. Absent when there are none.
 *
 * @cssprop [--pig-series-1=(blue)] - The first series.
 * @cssprop [--pig-series-2=(orange)] - The second.
 * @cssprop [--pig-accent=(pink)] - The slider, and its line on the chart. Text takes the page's colour.
 */
export class PigFigure extends RulesElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** @internal */
  protected readonly settings = new Attributes(this, parseSettings, (): void => {
    this.#reading = undefined;
    this.requestUpdate();
  });
  readonly #language = new LanguageController(this);
  readonly #wake = new WakeController(this);
  readonly #exact = new ExactWork(() => this.requestUpdate());
  readonly #notices = noticeBoard('pig-figure');
  #show?: { setup: string; draw: ReturnType<Show> };
  #drawing?: Drawing;
  /** The latest. They stay on show while a slider's next are worked out, so that nothing flickers. */
  #findings?: Findings;
  #reading?: Reading;
  #fired?: string;
  #wasChanged = false;

  /** @internal */
  constructor() {
    super();
    this.upgradeProperties(PigFigure.prototype);
  }

  /**
   * What it draws: `dice`, `risk`, `stopping`, `turn`, `duel` or `policy`.
   * @attr show
   * @default risk
   */
  get show(): ShowName {
    return this.settings.values.show;
  }
  set show(value: Input<ShowName>) {
    this.settings.set('show', value);
  }

  /**
   * For `dice`. Any text but empty. Every reader then gets the same rolls.
   * @attr seed
   * @default (none)
   */
  get seed(): string | null {
    return this.settings.values.seed;
  }
  set seed(value: Input<number>) {
    this.settings.set('seed', value);
  }

  /**
   * For `dice`: how many rolls have piled up, 0 to 50,000.
   * @attr rolls
   * @default 0
   */
  get rolls(): number {
    return this.settings.values.rolls;
  }
  set rolls(value: Input<number>) {
    this.settings.set('rolls', value);
  }

  /**
   * For `risk`: the points at stake, from 0 to the target.
   * @attr turn-total
   * @default (half the break-even total: 10)
   */
  get turnTotal(): number {
    return this.settings.values.turnTotal;
  }
  set turnTotal(value: Input<number>) {
    this.settings.set('turn-total', value);
  }

  /**
   * For `stopping`: where the turn stops, 1 to 10,000.
   * @attr hold-at
   * @default (the break-even total: 20)
   */
  get holdAt(): number {
    return this.settings.values.holdAt;
  }
  set holdAt(value: Input<number>) {
    this.settings.set('hold-at', value);
  }

  /**
   * For `turn` and `duel`: `hold-at-N`, `hold-after-N-rolls`, `keep-pace` or `optimal`.
   * @attr strategy
   * @default (`hold-at-20`, or in a duel `hold-at-25`)
   */
  get strategy(): string {
    return nameOf(this.settings.values.strategy);
  }
  set strategy(value: Input<string>) {
    this.settings.set('strategy', value);
  }

  /**
   * For `duel`: the other strategy, written in the same way.
   * @attr rival
   * @default hold-at-20
   */
  get rival(): string {
    return nameOf(this.settings.values.rival);
  }
  set rival(value: Input<string>) {
    this.settings.set('rival', value);
  }

  /**
   * For `policy`: the point on the map, as your score and the opponent's.
   * @attr scores
   * @default 0, 0
   */
  get scores(): number[] {
    return [...this.settings.values.scores];
  }
  set scores(value: Input<readonly number[]>) {
    this.settings.set('scores', value);
  }

  /**
   * A switch. Off, the reader cannot change the figure, and a script still can.
   * @attr controls
   * @default on
   */
  get controls(): boolean {
    return this.settings.values.controls;
  }
  set controls(value: Input<boolean>) {
    this.settings.set('controls', value);
  }

  /** What the figure [shows](writing.md#figures), in numbers. `null` until that is worked out. */
  get reading(): Reading | null {
    return this.#reading ? copyOf(this.#reading) : null;
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#exact.stop();
  }

  /** @internal */
  protected override willUpdate(): void {
    const settings = this.settings.values;
    const setup = JSON.stringify([settings.show, rulesText(settings.rules), settings.seed]);
    if (setup !== this.#show?.setup) {
      this.#exact.stop();
      this.#show = { setup, draw: SHOWS[settings.show](settings) };
      this.#findings = undefined;
    }
    this.#drawing = this.#show.draw({
      words: wordsFor(this.#language.tag),
      settings,
      exact: this.#exact,
      change: (name, value) => {
        this.#wasChanged = true;
        this.setAttribute(name, String(value));
      },
    });
    if (!this.#wake.isAwake) return;
    const found = settings.isSolvable ? this.#drawing.find() : undefined;
    if (found || !settings.isSolvable || this.#exact.failure) this.#findings = found;
    this.#reading = found?.reading;
  }

  /** @internal */
  protected override render() {
    const settings = this.settings.values;
    const { failure } = this.#exact;
    const notices = this.#notices([
      ...settings.notices,
      ...(failure ? [failureNotice(failure)] : []),
    ]);
    return figureView(
      wordsFor(this.#language.tag),
      settings,
      this.#drawing!,
      this.#findings,
      notices,
      this.#wasChanged,
    );
  }

  /** @internal */
  protected override updated(): void {
    const text = JSON.stringify(this.#reading);
    if (!this.#reading || text === this.#fired) return;
    this.#fired = text;
    fire(this, 'figure-change', this.#reading);
  }
}
