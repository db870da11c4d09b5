import { LanguageController } from '../../ui/element/language-controller.js';
import { PigElement } from '../../ui/element/pig-element.js';
import { WakeController } from '../../ui/element/wake-controller.js';
import { rulesText } from '../../core/engine/rules.js';
import { Attributes } from '../../core/settings/attributes.js';
import { failureNotice } from '../../core/settings/notices.js';
import { copyOf, fire } from '../../core/state/fire.js';
import { noticeBoard } from '../../ui/controls/notice-board.js';
import { ExactWork } from './exact-work.js';
import { figureView } from './figure-view.js';
import { SETTINGS, parseSettings, type Settings, type ShowName } from './settings.js';
import type { Drawing, Findings, Reading, Show } from './show.js';
import { dice } from './shows/dice.js';
import { policy } from './shows/policy.js';
import { risk, stopping } from './shows/risk.js';
import { duel, turn } from './shows/strategies.js';
import type { Properties } from './properties.js';
import { styles } from './styles.js';
import { wordsFor } from './words.js';

const SHOWS: Record<ShowName, Show> = { dice, risk, stopping, turn, duel, policy };

/** Whether some of the page's scripts, the deferred ones included, have yet to run. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [timing] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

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
 * @cssprop [--pig-accent=(pink)] - The slider, and its line on the chart.
 * @cssprop [--pig-background=(none)] - What is behind the figure.
 * @cssprop [--pig-text=(the page's colour, or dark or light to suit the background)] - Text.
 */
export class PigFigure extends PigElement<Settings> {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override settingsTable = SETTINGS;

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
  /**
   * The latest findings stay on show while the next are worked out, so that nothing flickers under
   * a slider.
   */
  #findings?: Findings;
  #reading?: Reading;
  #fired?: string;
  #wasChanged = false;

  /** @internal */
  constructor() {
    super();
    this.upgradeProperties(PigFigure.prototype);
  }

  /** What the figure [shows](pig-figure.md#choose-a-figure), in numbers. `null` until that is worked out. */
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
  protected get mainControl(): string {
    return '[type=range], select, button, .map[tabindex]';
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
    // A listener at the end of a post is added later than this, and must still hear the first reading.
    if (!this.#wasChanged && isStillLoading(this.ownerDocument))
      return this.ownerDocument.addEventListener('DOMContentLoaded', this.#announce);
    this.#announce();
  }

  readonly #announce = () => {
    const text = JSON.stringify(this.#reading);
    if (!this.#reading || text === this.#fired) return;
    this.#fired = text;
    fire(this, 'figure-change', this.#reading);
  };
}

// The properties come from the table of settings, and this gives the class their types.
export interface PigFigure extends Properties {}
