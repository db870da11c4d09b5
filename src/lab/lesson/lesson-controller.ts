import type { ReactiveController, ReactiveElement } from 'lit';
import { fire } from '../../element/fire.js';
import { SavedGames, type Slot } from '../../element/saved-games.js';
import { hash } from '../../engine/hash.js';
import { rulesText } from '../../engine/rules.js';
import type { ActivityName, Settings } from '../settings.js';
import {
  isSavedReport,
  newReport,
  reportOf,
  type Entry,
  type Report,
  type SavedReport,
} from './report.js';

const slotOf = ({ resume, storageKey, rules, seed }: Settings): Slot => ({
  storageKey: resume ? storageKey : '',
  setup: `lesson ${hash(JSON.stringify([rulesText(rules), seed]))}`,
});

/** Keeps the pupil's notebook for the rules and seed in force, and tells the page of its report. */
export class LessonController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings;
  readonly #saved: SavedGames;
  /** By set-up, so that a change of rules and back loses nothing. */
  readonly #notebooks = new Map<string, SavedReport>();
  #lastReport?: string;

  constructor(host: ReactiveElement, settings: () => Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#saved = new SavedGames(host);
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#settings().answers === 'predict';
  }

  get notebook(): SavedReport {
    const settings = this.#settings();
    const slot = slotOf(settings);
    const key = JSON.stringify(slot);
    if (!this.#notebooks.has(key)) {
      const stored = this.#saved.load(slot);
      this.#notebooks.set(key, isSavedReport(stored) ? stored : newReport(settings.seed));
    }
    return this.#notebooks.get(key)!;
  }

  get report(): Report {
    return this.isOn
      ? reportOf(this.notebook, this.#settings().activities)
      : { activities: [], score: 0 };
  }

  entry(name: ActivityName): Entry {
    return this.notebook.entries[name] ?? {};
  }

  write(name: ActivityName, changes: Entry): void {
    const { notebook } = this;
    this.#keep({
      ...notebook,
      entries: { ...notebook.entries, [name]: { ...this.entry(name), ...changes } },
    });
  }

  sign(name: string): void {
    this.#keep({ ...this.notebook, name });
  }

  startAsNewPupil(): void {
    this.#notebooks.clear();
    this.#saved.clear(slotOf(this.#settings()), 'lesson ');
    this.#keep(newReport(this.#settings().seed));
  }

  /** Settings, or a stored notebook, may have changed the report. */
  hostUpdated(): void {
    const { activities } = this.#settings();
    this.#lastReport ??= JSON.stringify(reportOf(newReport(''), this.isOn ? activities : []));
    queueMicrotask(() => this.#announce());
  }

  #keep(notebook: SavedReport): void {
    const slot = slotOf(this.#settings());
    this.#notebooks.set(JSON.stringify(slot), notebook);
    this.#saved.save(slot, notebook);
    this.#host.requestUpdate();
    this.#announce();
  }

  #announce(): void {
    const { report } = this;
    const text = JSON.stringify(report);
    if (text === this.#lastReport) return;
    this.#lastReport = text;
    fire(this.#host, 'report-change', report);
  }
}
