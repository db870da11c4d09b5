import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fullRules } from '../../../core/engine/rules.js';
import { solve } from '../../../core/engine/solve.js';
import { holdAt } from '../../../core/engine/strategies.js';
import { Job } from '../../../core/state/job.js';
import type { SavedRun } from '../../../stored/bots.js';
import { FigureView } from '../../../ui/charts/figure-view.js';
import { scoreMap } from '../../../ui/charts/map.js';
import { firstHoldsOf } from '../../../ui/charts/perfect-play.js';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { Panel } from '../../panel.js';
import { words } from '../page-words.js';
import { playAgainst } from '../play-against.js';
import { percent } from '../scoring.js';
import {
  wordsOfMethod,
  FIRST_CHOICES,
  choicesForm,
  describeChoices,
  settingsOf,
  type Choices,
} from './choices.js';
import { curveChart } from './curve-chart.js';
import { CHALLENGES, METHODS } from './methods.js';
import { saveRun, savedRuns } from './saved-runs.js';
import { Training } from './training.js';

/** The wait between two points of a run, so that the user can watch the map form. */
const PAUSE_MS = 90;

/** The best possible play against the chosen rival. */
interface Best {
  chance: number;
  firstHolds: Uint16Array;
}

/** The last tab: three ways to learn Pig, each scored exactly as it goes. */
export class LearnPanel extends Panel {
  static override properties = {
    choices: { state: true },
    training: { state: true },
  };

  declare private choices: Choices;
  declare private training?: Training;

  protected override readonly focusFallback = 'button.primary';

  readonly #job = new Job(() => this.requestUpdate());
  readonly #best = new Job<Best>(() => this.requestUpdate());
  readonly #curveView = new FigureView(this);
  /** The seed of the run under way, which is a random one if the field is empty. */
  #seed = '';

  constructor() {
    super();
    this.choices = savedRuns()[0]?.choices ?? FIRST_CHOICES;
    this.#findBest();
  }

  protected override render() {
    const { choices, training } = this;
    const { source } = METHODS[choices.method];
    const { about } = wordsOfMethod(choices.method);
    const { learn: say } = words;
    const { isRunning } = this.#job;
    const canGo = !isRunning && !training?.isFinished;
    const playable = !isRunning && training?.scored ? training : undefined;
    return html`<div class="columns halves">
      <section>
        ${choicesForm(choices, (changes) => this.#choose(changes))}
        <p .textContent=${about}></p>
        <div class="row">
          ${button({ label: say.run, look: 'big primary', enabled: canGo, act: () => this.#train(false) })}
          ${button({ label: say.step, enabled: canGo, repeats: true, act: () => this.#train(true) })}
          ${button({ label: words.stop, enabled: isRunning, act: () => this.#job.cancel() })}
          ${button({ label: say.reset, enabled: !!training, act: () => this.#reset() })}
        </div>
        <p
          role="status"
          aria-busy=${isRunning}
          .textContent=${this.#job.failure ?? this.#statusText()}
        ></p>
        ${this.#weights()} ${this.#earlierRuns()}
      </section>
      ${this.#curveView.render(words, this.#curve(), training?.scored)}
      ${this.#map(say.learnerHolds, training?.firstHolds)}
      ${this.#map(say.bestHolds, this.#best.result?.firstHolds)}
      ${guard([playable, words], () => (playable ? playAgainst(say.learner, playable.strategy, 'one-die', playable.rules) : ''))}
      <section class="whole">
        <h2 .textContent=${say.wholeSource}></h2>
        <pre
          tabindex="0"
          role="group"
          dir="ltr"
          aria-label=${say.source}
          .textContent=${source}
        ></pre>
      </section>
    </div>`;
  }

  get #challenge() {
    return CHALLENGES[this.choices.challenge];
  }

  #choose(changes: Partial<Choices>): void {
    this.#reset();
    this.choices = { ...this.choices, ...changes };
    if (changes.challenge) this.#findBest();
  }

  #findBest(): void {
    const { target, threshold } = this.#challenge;
    this.#best.run(async (work) => {
      const { strategy, winChance } = await solve(
        { target },
        { ...work, opponent: holdAt(threshold) },
      );
      return {
        chance: winChance(0, 0, 0),
        firstHolds: await firstHoldsOf(strategy, fullRules({ target }), work),
      };
    });
  }

  /** Ends the run. Its curve stays on the chart. */
  #reset(): void {
    this.#job.cancel();
    this.training = undefined;
  }

  #newTraining(name: string): Training {
    const { choices } = this;
    this.#seed = choices.seed.trim() || String(Math.random());
    return new Training(
      name,
      METHODS[choices.method],
      this.#challenge,
      settingsOf(choices),
      this.#seed,
    );
  }

  #earlierRuns() {
    const runs = savedRuns().filter(({ name }) => name !== this.training?.name);
    if (!runs.length) return '';
    return html`<h2 .textContent=${words.learn.bringBack}></h2>
      <div class="row">
        ${runs.map((run) => button({ label: run.name, act: () => this.#bringBack(run) }))}
      </div>`;
  }

  #bringBack({ name, choices, curve }: SavedRun): void {
    this.#choose(choices);
    const training = (this.training = this.#newTraining(name));
    this.#job.run(({ signal }) => training.repeat(curve, signal));
    this.requestUpdate();
  }

  #train(isSingle: boolean): void {
    const number = 1 + Math.max(0, ...savedRuns().map(({ name }) => parseInt(name)));
    const training = (this.training ??= this.#newTraining(
      `${number}. ${describeChoices(this.choices)}`,
    ));
    this.#job.cancel();
    this.#job.run(async ({ signal, onProgress }) => {
      for (;;) {
        await training.step(signal, isSingle);
        saveRun({
          name: training.name,
          choices: { ...this.choices, seed: this.#seed },
          curve: [...training.curve],
        });
        onProgress(0);
        if (isSingle || training.isAtAnEnd) return;
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    });
  }

  #statusText(): string {
    const { training } = this;
    const best = words.learn.bestIs(percent(this.#best.result?.chance ?? NaN));
    if (!training?.scored) return `${words.learn.pressRun} ${best}`;
    const { scored, curve, method, learner } = training;
    const after = words.learn.after[method.unit](scored, percent(curve.get(scored)!));
    return [after, best, learner.hasSettled?.() && words.learn.settled].filter(Boolean).join(' ');
  }

  #weights() {
    const weights = this.training?.learner.weights?.();
    if (!weights) return '';
    return dataTable({
      columns: words.learn.weightColumns,
      rows: Object.values(weights).map((weight, at) => [
        words.learn.features[at],
        words.decimal(weight),
      ]),
    });
  }

  #curve() {
    const runs = savedRuns().filter(({ choices }) => choices.challenge === this.choices.challenge);
    return curveChart(
      runs.map(({ name, curve }) => ({ name, curve: new Map(curve) })),
      this.#best.result?.chance,
    );
  }

  #map(title: string, firstHolds?: Uint16Array) {
    const like = this.#best.result?.firstHolds;
    const size = this.#challenge.target;
    return html`<figure>
      <figcaption .textContent=${title}></figcaption>
      ${guard([firstHolds, like, words], () => scoreMap(words, { size, title, like, firstHolds: like && firstHolds }).picture)}
    </figure>`;
  }
}
