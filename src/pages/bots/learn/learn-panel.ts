import { html, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FigureView } from '../../../ui/charts/figure-view.js';
import { scoreMap } from '../../../ui/charts/map.js';
import { firstHoldsOf } from '../../../ui/charts/perfect-play.js';
import { plot } from '../../../ui/charts/plot.js';
import { viewState } from '../../../ui/element/view-state.js';
import { fullRules } from '../../../core/engine/rules.js';
import { solve } from '../../../core/engine/solve.js';
import { holdAt } from '../../../core/engine/strategies.js';
import { Job } from '../../../core/state/job.js';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { selectField } from '../../../ui/controls/fields.js';
import { words } from '../chart-words.js';
import { playAgainst } from '../play-against.js';
import { percent } from '../scoring.js';
import { CHALLENGES, METHODS } from './methods.js';
import { Training } from './training.js';

/** From the latest run back. Each differs from the next in more than colour. */
const LOOKS = [
  { kind: 'line', tone: 'blue' },
  { kind: 'dashes', tone: 'orange' },
  { kind: 'dots', tone: 'blue' },
  { kind: 'line', tone: 'orange' },
  { kind: 'dashes', tone: 'blue' },
] as const;

/** Between two points of a run, so that the map can be seen to form. */
const PAUSE_MS = 90;

interface Best {
  chance: number;
  firstHolds: Uint16Array;
}

interface Choices {
  method: string;
  challenge: string;
  seed: string;
  settings: Record<string, number>;
}

/** The third tab: three ways to learn Pig, each scored exactly as it goes. */
export class LearnPanel {
  readonly #job: Job;
  readonly #best: Job<Best>;
  readonly #curveView: FigureView;
  readonly #state: Choices & {
    training?: Training;
    earlier: Pick<Training, 'name' | 'curve' | 'challenge'>[];
  };
  #runs = 0;

  constructor(host: ReactiveElement) {
    const update = () => host.requestUpdate();
    this.#job = new Job(update);
    this.#best = new Job(update);
    this.#curveView = new FigureView(host);
    this.#state = viewState(host, {
      method: 'q',
      challenge: Object.keys(CHALLENGES)[0],
      seed: 'pig',
      settings: {},
      earlier: [],
    });
    this.#findBest();
  }

  render() {
    const { method, training } = this.#state;
    const { about, source } = METHODS[method];
    const { isRunning } = this.#job;
    const canGo = !isRunning && !training?.isFinished;
    const playable = !isRunning && training?.scored ? training : undefined;
    return html`<div class="columns halves">
      <section>
        ${this.#form()}
        <p .textContent=${about}></p>
        <div class="row">
          ${button({ label: 'Run', look: 'big primary', enabled: canGo, act: () => this.#go(false) })}
          ${button({ label: 'Step', enabled: canGo, repeats: true, act: () => this.#go(true) })}
          ${button({ label: 'Stop', enabled: isRunning, act: () => this.#job.cancel() })}
          ${button({ label: 'Reset', enabled: !!training, act: () => this.#reset() })}
        </div>
        <p
          role="status"
          aria-busy=${isRunning}
          .textContent=${this.#job.failure ?? this.#finding()}
        ></p>
        ${this.#weights()}
      </section>
      ${this.#curveView.render(words, this.#curve(), training?.scored)}
      ${this.#map('Where the learner first holds', training?.firstHolds)}
      ${this.#map('Where the best reply first holds', this.#best.result?.firstHolds)}
      ${guard([playable], () => (playable ? playAgainst('Learner', playable.strategy, 'one-die', playable.rules) : ''))}
      <section class="whole">
        <h2>Its whole source</h2>
        <pre
          tabindex="0"
          role="group"
          aria-label="The learner's source"
          .textContent=${source}
        ></pre>
      </section>
    </div>`;
  }

  get #settings(): Record<string, number> {
    const { method, settings } = this.#state;
    return Object.fromEntries(
      Object.entries(METHODS[method].settings).map(([name, { choices }]) => [
        name,
        settings[name] ?? choices[0][0],
      ]),
    );
  }

  #form() {
    const state = this.#state;
    const choose = (changes: Partial<Choices>) => {
      this.#reset();
      Object.assign(state, changes);
      if (changes.challenge) this.#findBest();
    };
    return html`<div class="fields wide">
      ${selectField(
        'method',
        'Learner',
        Object.entries(METHODS).map(([key, { title }]) => [key, title]),
        state.method,
        (method) => choose({ method }),
      )}
      ${selectField(
        'challenge',
        'Game',
        Object.keys(CHALLENGES).map((name) => [name, name]),
        state.challenge,
        (challenge) => choose({ challenge }),
      )}
      ${Object.entries(METHODS[state.method].settings).map(([name, { label, choices }]) =>
        selectField(
          name,
          label,
          choices.map(([value, text]) => [String(value), text]),
          String(this.#settings[name]),
          (value) => choose({ settings: { ...state.settings, [name]: Number(value) } }),
        ),
      )}
      <label class="field">
        <span>Seed</span>
        <input
          autocomplete="off"
          .value=${state.seed}
          @input=${({ target }: Event) => choose({ seed: (target as HTMLInputElement).value })}
        />
      </label>
    </div>`;
  }

  #findBest(): void {
    const { target, threshold } = CHALLENGES[this.#state.challenge];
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

  /** The run so far stays on the chart. */
  #reset(): void {
    const state = this.#state;
    this.#job.cancel();
    if (state.training?.scored) {
      const { name, curve, challenge } = state.training;
      state.earlier = [{ name, curve, challenge }, ...state.earlier];
    }
    state.training = undefined;
  }

  #begin(): Training {
    const state = this.#state;
    const method = METHODS[state.method];
    const settings = this.#settings;
    const seed = state.seed.trim();
    const chosen = Object.entries(method.settings).map(([name, { choices }]) =>
      choices.find(([value]) => value === settings[name])![1].toLowerCase(),
    );
    const name = `${++this.#runs}. ${method.title} (${[...chosen, seed && `seed ${seed}`].filter(Boolean).join(', ')})`;
    return new Training(
      name,
      method,
      CHALLENGES[state.challenge],
      settings,
      seed || String(Math.random()),
    );
  }

  #go(isSingle: boolean): void {
    const training = (this.#state.training ??= this.#begin());
    this.#job.cancel();
    this.#job.run(async ({ signal, onProgress }) => {
      for (;;) {
        await training.step(signal, isSingle);
        onProgress(0);
        if (isSingle || training.isAtAnEnd) return;
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    });
  }

  #finding(): string {
    const { training } = this.#state;
    const best = `The best possible is ${percent(this.#best.result?.chance ?? NaN)}.`;
    if (!training?.scored) return `Press Run, or Step. ${best}`;
    const { scored, curve, method, learner } = training;
    const count = words.counted(scored, {
      one: `# ${method.unit.slice(0, -1)}`,
      other: `# ${method.unit}`,
    });
    return `After ${count} it wins ${percent(curve.get(scored)!)} when it starts. ${best}${learner.hasSettled?.() ? ' It has settled.' : ''}`;
  }

  #weights() {
    const weights = this.#state.training?.learner.weights?.();
    if (!weights) return '';
    return dataTable({
      columns: ['Feature', 'Weight towards holding'],
      rows: Object.entries(weights).map(([name, weight]) => [name, words.decimal(weight)]),
    });
  }

  #curve() {
    const { training, earlier, challenge } = this.#state;
    const runs = [...(training?.scored ? [training] : []), ...earlier]
      .filter((run) => run.challenge === CHALLENGES[challenge])
      .slice(0, LOOKS.length);
    const counts = [...new Set(runs.flatMap(({ curve }) => [...curve.keys()]))].sort(
      (a, b) => a - b,
    );
    const best = this.#best.result?.chance ?? 1;
    const lowest = Math.min(0.9 * best, ...runs.flatMap(({ curve }) => [...curve.values()]));
    const xs = counts.length > 1 ? counts : [...new Set([1, ...counts, 100])];
    return plot(
      { words, revealed: true },
      {
        title: 'Its exact chance as it learns',
        x: { label: 'Games played, or sweeps', values: xs, log: true },
        y: {
          label: 'Chance of winning',
          format: percent,
          tick: words.roundPercent,
          domain: [lowest, best],
        },
        series: [
          ...runs.map(({ name, curve }, at) => ({
            name,
            ...LOOKS[at],
            values: xs.map((count) => curve.get(count)),
          })),
          {
            name: 'The best possible',
            kind: 'dashes',
            tone: 'ink',
            values: xs.map(() => this.#best.result?.chance),
          },
        ],
      },
    );
  }

  #map(title: string, firstHolds?: Uint16Array) {
    const like = this.#best.result?.firstHolds;
    const size = CHALLENGES[this.#state.challenge].target;
    return html`<figure>
      <figcaption .textContent=${title}></figcaption>
      ${guard([firstHolds, like], () => scoreMap(words, { size, title, like, firstHolds: like && firstHolds }).picture)}
    </figure>`;
  }
}
