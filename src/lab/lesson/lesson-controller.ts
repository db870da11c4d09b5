import type { ReactiveController, ReactiveElement } from 'lit';
import { fire } from '../../element/fire.js';
import { LifeCycle } from '../../state/life-cycle.js';
import type { Store } from '../../state/store.js';
import type { ActivityName, Settings } from '../settings.js';
import { newReport, reportOf, type Entry, type Report, type SavedReport } from './report.js';
import { placeOf, reportKind } from './saved-report.js';

/** Keeps the pupil's report for the rules and seed in force, and tells the page of its changes. */
export class LessonController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: Store;
  readonly #settings: () => Settings;
  /** So that a change of rules and back loses nothing. */
  readonly #setAside = new Map<string, SavedReport>();
  readonly #kind = reportKind(this.#setAside);
  readonly #life: LifeCycle<Settings, SavedReport>;

  constructor(host: ReactiveElement, store: Store, settings: () => Settings) {
    this.#host = host;
    this.#store = store;
    this.#settings = settings;
    this.#life = new LifeCycle(store, this.#kind, {
      settings,
      fingerprint: () => JSON.stringify(this.report),
      announce: () => fire(host, 'report-change', this.report),
      onOpen: (previous) => {
        if (previous) this.#setAside.set(placeOf(previous.settings), previous.work);
      },
      afterAction: () => host.requestUpdate(),
    });
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#settings().answers === 'predict';
  }

  /** Whether another pupil may use this report's place next. */
  get isShared(): boolean {
    return this.#store.isShared;
  }

  get saved(): SavedReport {
    return this.#life.work;
  }

  get report(): Report {
    return this.isOn
      ? reportOf(this.saved, this.#settings().activities)
      : { activities: [], score: 0 };
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  settingsChanged(): void {
    // Until then, nothing around it could hear of a resumed report.
    if (this.#host.isConnected) this.#life.settingsChanged();
    this.#host.requestUpdate();
  }

  entry(name: ActivityName): Entry {
    return this.saved.entries[name] ?? {};
  }

  write(name: ActivityName, changes: Entry): void {
    this.#life.run(() => {
      const entries = { ...this.saved.entries, [name]: { ...this.entry(name), ...changes } };
      this.#life.commit({ ...this.saved, entries });
    });
  }

  sign(name: string): void {
    this.#life.run(() => this.#life.commit({ ...this.saved, name }));
  }

  startAsNewPupil(): void {
    this.#life.run(() => {
      const settings = this.#settings();
      this.#setAside.clear();
      this.#store.clear(this.#kind.slotOf(settings), 'lesson ');
      this.#life.commit(newReport(settings.seed));
    });
  }
}
