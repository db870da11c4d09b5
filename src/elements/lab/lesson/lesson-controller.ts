import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { distinctFaces } from '../../../core/engine/rules.js';
import { damageNotice } from '../../../core/settings/notices.js';
import { fire } from '../../../core/state/fire.js';
import { newId } from '../../../core/state/id.js';
import { LifeCycle, type Current } from '../../../core/state/life-cycle.js';
import type { Store } from '../../../core/state/store.js';
import { CountedRolls } from '../own-rolls/counted-rolls.js';
import { tabStore } from '../../../core/state/web-store.js';
import { isPassing, isReturning, keyInForce } from '../lab-store.js';
import type { ActivityName, Settings } from '../settings.js';
import { handInOf, wordOf } from './hand-in.js';
import { idOf, newReport, reportOf, type Report } from './report.js';
import { hasBegun, placeOf, reportKind } from './saved-report.js';
import { PLACE, type SavedReport, type Entry } from '../../../stored/lab.js';

/** Keeps the pupil's report for the rules and seed in force, and tells the page of its changes. */
export class LessonController implements ReactiveController {
  readonly rolls: CountedRolls;
  readonly #host: ReactiveElement;
  readonly #store: Store;
  readonly #settings: () => Settings;
  /** Reports made under other rules are kept here, so that changing the rules and back loses nothing. */
  readonly #setAside = new Map<string, SavedReport>();
  readonly #kind = reportKind(this.#setAside);
  readonly #life: LifeCycle<Settings, SavedReport>;

  /** It picks the questions of each activity that is not begun. Another tab does not change them. */
  #variation?: string;
  /** The id that a report gets when it is begun. */
  #nextId = newId();
  #place?: string;
  #isUnclaimed = false;

  constructor(host: ReactiveElement, store: Store, settings: () => Settings) {
    this.#host = host;
    this.#store = store;
    this.#settings = settings;
    this.rolls = new CountedRolls(store, () => keyInForce(settings()));
    this.#life = new LifeCycle(store, this.#kind, {
      settings,
      fingerprint: () => JSON.stringify(this.report),
      announce: () => fire(host, 'report-change', this.report),
      onOpen: (previous) => this.#onOpen(previous),
      afterAction: () => host.requestUpdate(),
    });
    whileConnected(host, () => this.#life.follow());
    whileConnected(host, () => this.rolls.subscribe(() => host.requestUpdate()));
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#settings().answers === 'predict';
  }

  /** Whether another pupil may use this report's place next. */
  get isShared(): boolean {
    return this.#store.isShared;
  }

  /** Whether the tab holds work that may be the last pupil's. It stays hidden until somebody says. */
  get isUnclaimed(): boolean {
    return this.#isUnclaimed;
  }

  /** The name that the pupil typed, or else the one that the LMS knows. */
  get name(): string {
    return this.saved.name ?? this.#store.owner ?? '';
  }

  /** The lab's tab that is open. */
  get place(): string | undefined {
    return (this.#place ??= tabStore.load(this.#placeSlot).value?.tab);
  }

  set place(tab: string) {
    this.#place = tab;
    tabStore.save(this.#placeSlot, { tab });
  }

  get #placeSlot() {
    return { format: PLACE, storageKey: this.isShared ? keyInForce(this.#settings()) : '' };
  }

  get saved(): SavedReport {
    return this.#life.content;
  }

  get report(): Report {
    return this.isOn
      ? reportOf(this.saved, this.#settings())
      : { name: null, activities: [], score: 0 };
  }

  get handIn(): string | null {
    const settings = this.#settings();
    if (!this.isOn) return null;
    const dice = this.rolls.idsFor(settings.rules).flatMap((id) => this.rolls.all[id].dice);
    const typed = distinctFaces(settings.rules.faces).map(
      (face) => dice.filter((one) => one === face).length,
    );
    return wordOf(handInOf(this.saved, this.#id, settings, typed));
  }

  get settings(): Settings {
    return this.#settings();
  }

  get isUnsaved(): boolean {
    return (this.isOn && this.#life.isUnsaved) || this.rolls.isUnsaved;
  }

  get notices(): string[] {
    const { refusal } = this.#life;
    const notices = [...this.#settings().notices];
    if (refusal && this.isOn) notices.push(`The stored report cannot be used: ${refusal}.`);
    if (this.rolls.isDamaged) notices.push(damageNotice('The stored list of rolls'));
    return notices;
  }

  hostConnected(): void {
    this.settingsChanged();
  }

  settingsChanged(): void {
    // This waits for the element to be connected, as no listener could hear of a resumed report
    // before that.
    if (this.#host.isConnected) this.#life.settingsChanged();
    this.#host.requestUpdate();
  }

  entry(name: ActivityName): Entry {
    return this.saved.entries[name] ?? {};
  }

  variationOf(name: ActivityName): string {
    const { entries, variation } = this.saved;
    const entry = entries[name];
    return entry ? (entry.variation ?? variation) : (this.#variation ?? variation);
  }

  /** Takes in another tab's changes, and returns whether this part changed. If it did, ignore the press. */
  catchUp(part: ActivityName | 'report'): boolean {
    const shown = () => JSON.stringify(part === 'report' ? this.saved : this.entry(part));
    const before = shown();
    return this.#life.catchUp() && shown() !== before;
  }

  write(name: ActivityName, changes: Entry): void {
    this.#life.run(() => {
      const { saved } = this;
      const variation = this.variationOf(name);
      const entry = {
        ...(variation !== saved.variation && { variation }),
        ...this.entry(name),
        ...changes,
      };
      this.#change({ entries: { ...saved.entries, [name]: entry } });
    });
  }

  sign(name: string): void {
    this.#life.run(() => this.#change({ name }));
  }

  /** Records how often each face came up. With no counts it clears them. */
  countRolls(counts?: number[]): void {
    if (!this.isOn) return;
    this.#life.run(() =>
      this.#change({
        simulated: counts?.map((count, at) => count + (this.saved.simulated?.[at] ?? 0)),
      }),
    );
  }

  markHandedIn(): void {
    this.#life.run(() => this.#change({ isHandedIn: true }));
  }

  claim(): void {
    this.#life.run(() => (this.#isUnclaimed = false));
  }

  startAsNewPupil(): void {
    this.#life.run(() => {
      this.#isUnclaimed = false;
      const settings = this.#settings();
      this.#setAside.clear();
      this.#store.clear(this.#kind.slotOf(settings));
      this.rolls.remove(this.rolls.idsFor(settings.rules));
      this.#life.commit(newReport(settings.questionSeed));
      this.#variation = this.saved.variation;
    });
  }

  get #id(): string {
    return this.saved.id || hasBegun(this.saved) ? idOf(this.saved) : this.#nextId;
  }

  #change(changes: Partial<SavedReport>): void {
    const { saved } = this;
    const id = this.#id;
    this.#nextId = newId();
    this.#life.commit({
      ...saved,
      ...(this.name && { name: this.name }),
      ...changes,
      id,
      time: Math.max(Date.now(), (saved.time ?? 0) + 1),
    });
  }

  #onOpen(previous?: Current<Settings, SavedReport>): void {
    const settings = this.#settings();
    if (previous?.settings.questionSeed !== settings.questionSeed) this.#variation = undefined;
    if (previous && placeOf(previous.settings) === placeOf(settings)) return;
    this.#variation = this.saved.variation;
    this.#setAside.delete(placeOf(settings));
    const slot = this.#kind.slotOf(settings);
    const { value, isOwn } = this.#store.load(slot);
    this.#isUnclaimed =
      isPassing(slot.storageKey) && !!value && !isOwn && hasBegun(this.saved) && !isReturning();
    if (!previous) return;
    if (previous.isAhead) this.#setAside.set(placeOf(previous.settings), previous.content);
    const before = keyInForce(previous.settings);
    if (before !== slot.storageKey && [before, slot.storageKey].some(isPassing))
      this.rolls.carryOnFrom(before);
  }
}
