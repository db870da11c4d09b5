import { keyed } from 'lit/directives/keyed.js';
import { html, noChange, nothing, type LitElement, type ReactiveController } from 'lit';
import { noticeBoard } from '../settings/notices.js';
import { dice } from './activities/dice.js';
import { duel } from './activities/duel.js';
import { policy } from './activities/policy.js';
import { risk } from './activities/risk.js';
import { turn } from './activities/turn.js';
import type { Activity, Reading, Sheet } from './activity.js';
import { FigureView } from './charts/figure.js';
import { button } from './controls.js';
import type { ActivityName, Settings } from './settings.js';
import { STOPPED, Tasks } from './tasks.js';
import { words } from './words.js';

const ACTIVITIES: Record<ActivityName, Activity> = { dice, risk, turn, duel, policy };

/** An activity that has been opened. It keeps its results while another tab is in front. */
interface Station {
  tasks: Tasks;
  draw(): Sheet;
  figures: FigureView[];
}

/** The lab's view: the tabs, and the layout that every activity shares. */
export class Workbench implements ReactiveController {
  readonly #host: LitElement;
  readonly #settings: () => Settings;
  readonly #notices = noticeBoard('pig-lab');
  readonly #redraw = () => this.#host.requestUpdate();
  #stations: Partial<Record<ActivityName, Station>> = {};
  #stationsKey = '';
  #chosen?: ActivityName;
  #shown?: Station;

  constructor(host: LitElement, settings: () => Settings) {
    this.#host = host;
    this.#settings = settings;
    host.addController(this);
  }

  hostUpdate(): void {
    const { tasks } = this.#open(this.#name);
    if (this.#host.isConnected) tasks.startExactWork();
  }

  hostDisconnected(): void {
    // A move is a removal and an insertion, and should not cost the class its run.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.#shown?.tasks.pause();
    });
  }

  get #name(): ActivityName {
    const { activities } = this.#settings();
    return activities.find((name) => name === this.#chosen) ?? activities[0];
  }

  render() {
    const { activities, rules, notices } = this.#settings();
    const name = this.#name;
    const station = this.#shown!;
    const tabbed = activities.length > 1;
    return html`<div class="card" role="group" aria-label=${words.lab} lang="en" dir="ltr">
      ${this.#notices(notices)} ${tabbed ? this.#tabs(activities, name) : ''}
      <div class="viewport">
        <div
          id="panel"
          role=${tabbed ? 'tabpanel' : nothing}
          aria-labelledby=${tabbed ? name : nothing}
        >
          <h2 .textContent=${words[name].question}></h2>
          <p class="prompt" .textContent=${words[name].prompt}></p>
          ${keyed(station, this.#sheet(station))}
          <p class="rules" .textContent=${words.rules(rules)}></p>
        </div>
      </div>
    </div>`;
  }

  #open(name: ActivityName): Station {
    const { rules, seed } = this.#settings();
    const key = JSON.stringify([rules, seed]);
    if (key !== this.#stationsKey) this.#stations = {};
    this.#stationsKey = key;
    let station = this.#stations[name];
    if (!station) {
      const redraw = this.#redraw;
      const tasks = new Tasks(redraw);
      const draw = ACTIVITIES[name]({ rules, seed: seed ?? undefined, tasks, redraw });
      station = this.#stations[name] = { tasks, draw, figures: [] };
    }
    if (station !== this.#shown) this.#shown?.tasks.pause();
    this.#shown = station;
    return station;
  }

  #tabs(names: readonly ActivityName[], shown: ActivityName) {
    const choose = (name: ActivityName) => {
      this.#chosen = name;
      this.#redraw();
    };
    const onKey = (event: KeyboardEvent) => {
      const at = names.indexOf(shown);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      const name = names.at(to % names.length)!;
      choose(name);
      (event.currentTarget as Element).querySelector<HTMLElement>(`#${name}`)!.focus();
    };
    return html`<div role="tablist" aria-label=${words.activities} @keydown=${onKey}>
      ${names.map(
        (name) =>
          html`<button
            part="tab"
            role="tab"
            id=${name}
            aria-controls="panel"
            aria-selected=${name === shown}
            tabindex=${name === shown ? 0 : -1}
            .textContent=${words[name].tab}
            @click=${() => choose(name)}
          ></button>`,
      )}
    </div>`;
  }

  #sheet({ tasks, draw, figures: views }: Station) {
    const { controls, findings, readings, figures } = draw();
    const { progress, failures } = tasks;
    const refusals = failures.map((why) => (why === STOPPED ? words.stopped : words.refused(why)));
    // A screen reader should hear the result, and not every step towards it.
    const status =
      progress === undefined ? [...refusals, ...findings].filter(Boolean).join('\n') : noChange;
    return html`<div class="sheet">
      <div class="controls">
        ${controls}
        <div class="outcome">
          <p part="status" aria-live="polite" .textContent=${status}></p>
          ${progressBar(tasks)}
        </div>
      </div>
      <div class="results">
        <div class="figures">
          ${figures.map((figure, n) => (views[n] ??= new FigureView(this.#redraw)).render(figure))}
        </div>
        <div class="readings">${readings.map(reading)}</div>
      </div>
    </div>`;
  }
}

function progressBar(tasks: Tasks) {
  const { progress, failures } = tasks;
  const running = progress !== undefined;
  if (!running && !failures.includes(STOPPED)) return '';
  const toggle = ({ target }: Event) => {
    if (running) tasks.stop();
    else tasks.resume();
    // The button is about to go, and must not take the keyboard's focus with it.
    const outcome = (target as Element).closest<HTMLElement>('.outcome')!;
    outcome.tabIndex = -1;
    outcome.focus({ preventScroll: true });
  };
  return html`<div class=${running ? 'progress running' : 'progress'}>
    <progress aria-label=${words.working} value=${progress ?? 0} ?hidden=${!running}></progress>
    ${button(running ? words.stop : words.resume, toggle)}
  </div>`;
}

const reading = ({ label, measured, exact }: Reading) =>
  html`<div role="group" aria-label=${label}>
    <p .textContent=${label}></p>
    <dl>
      <div class="measured">
        <dt .textContent=${words.measured}></dt>
        <dd .textContent=${measured ?? words.unknown}></dd>
      </div>
      <div>
        <dt .textContent=${words.exact}></dt>
        <dd .textContent=${exact ?? words.unknown}></dd>
      </div>
    </dl>
  </div>`;
