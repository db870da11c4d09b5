import type { ReactiveController, ReactiveElement } from 'lit';
import { distinctFaces } from '../../../core/engine/rules.js';
import { damageNotice } from '../../../core/settings/notices.js';
import { fire } from '../../../core/state/fire.js';
import { newId } from '../../../core/state/id.js';
import { LifeCycle, type Current } from '../../../core/state/life-cycle.js';
import type { Store } from '../../../core/state/store.js';
import { tabStore } from '../../../core/state/web-store.js';
import { timeAfter } from '../../../core/state/time-after.js';
import { SAVED_REPORT, PLACE, type SavedReport, type Entry } from '../../../stored/lab.js';
import { followRemovals } from '../../../stored/removals.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import { isPassing, isReturning, keyInForce } from '../lab-store.js';
import { CountedRolls } from '../own-rolls/counted-rolls.js';
import type { ActivityName, Settings } from '../settings.js';
import { handInOf, codeOf } from './hand-in.js';
import { Pupils, type Pupil } from './pupils.js';
import { idOf, newReport, reportOf, type Report } from './report.js';
import { type LessonSettings, hasBegun, placeOf, reportKind } from './saved-report.js';

/** Keeps the pupil's report for the rules and seed in force, and tells the page of its changes. */
export class LessonController implements ReactiveController {
  readonly rolls: CountedRolls;
  readonly pupils = new Pupils();
  readonly #host: ReactiveElement;
  readonly #store: Store;
  readonly #pageSettings: () => Settings;
  #withPupil?: { page: Settings; settings: LessonSettings };
  /** Reports made under other rules are kept here, so that changing the rules and back loses nothing. */
  readonly #setAside = new Map<string, SavedReport>();
  readonly #kind = reportKind(this.#setAside);
  readonly #life: LifeCycle<LessonSettings, SavedReport>;

  /** It picks the questions of each activity that is not begun. Another tab does not change them. */
  #variation?: string;
  /** The id that a report gets when it is begun. */
  #nextId = newId();
  #place?: string;
  #isUnclaimed = false;
  /** The name on work that was begun without `resume`. If that is turned on, the work becomes a pupil's. */
  #unkeptName?: string;

  constructor(host: ReactiveElement, store: Store, settings: () => Settings) {
    this.#host = host;
    this.#store = store;
    this.#pageSettings = settings;
    this.rolls = new CountedRolls(
      store,
      () => keyInForce(settings()),
      () => this.#pupil?.id || undefined,
    );
    this.#life = new LifeCycle(store, this.#kind, {
      settings: () => this.#settings(),
      fingerprint: () => JSON.stringify(this.report),
      announce: () => fire(host, 'report-change', this.report),
      onOpen: (previous) => this.#onOpen(previous),
      afterAction: () => {
        const isUnkept =
          this.isOn && !settings().resume && !this.#isUnclaimed && hasBegun(this.saved);
        this.#unkeptName = isUnkept ? this.name : undefined;
        host.requestUpdate();
      },
    });
    whileConnected(host, () => this.#life.follow());
    whileConnected(host, () => this.rolls.subscribe(() => host.requestUpdate()));
    whileConnected(host, () => this.pupils.subscribe(() => this.settingsChanged()));
    whileConnected(host, () =>
      followRemovals(SAVED_REPORT, () => {
        if (this.isOn && this.isShared) this.startAsNewPupil();
      }),
    );
    host.addController(this);
  }

  /** Whether each visit begins with a name. An LMS knows its pupil, and without `resume` nothing outlasts the tab. */
  get asksName(): boolean {
    const { answers, resume, storageKey } = this.#pageSettings();
    return answers === 'predict' && resume && !!storageKey && this.isShared;
  }

  get awaitsName(): boolean {
    return this.asksName && !this.#pupil;
  }

  get #pupil(): Pupil | undefined {
    return this.asksName ? this.pupils.current(this.#pageSettings()) : undefined;
  }

  /** The same object until a setting or the pupil changes. */
  #settings(): LessonSettings {
    const page = this.#pageSettings();
    const pupil = this.asksName ? (this.#pupil?.id ?? null) : undefined;
    if (this.#withPupil?.page !== page || this.#withPupil.settings.pupil !== pupil)
      this.#withPupil = { page, settings: { ...page, pupil } };
    return this.#withPupil.settings;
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
    return this.saved.name ?? this.#pupil?.name ?? this.#store.owner ?? '';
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
    if (!this.isOn || this.awaitsName) return null;
    const batches = this.rolls.idsFor(settings.rules).map((id) => this.rolls.all[id]);
    const dice = batches.flatMap(({ by = '', dice }) =>
      by === (settings.pupil ?? by) ? dice : [],
    );
    const typed = distinctFaces(settings.rules.faces).map(
      (face) => dice.filter((one) => one === face).length,
    );
    return codeOf(handInOf(this.saved, this.#id, settings, typed));
  }

  get settings(): LessonSettings {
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
    if (this.#unkeptName !== undefined && this.awaitsName)
      this.pupils.add(this.#pageSettings(), this.#unkeptName);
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

  /** Opens a pupil's work, or begins a new pupil's under this name. */
  begin(pupil: Pupil | string): void {
    const settings = this.#pageSettings();
    if (typeof pupil === 'string') this.pupils.add(settings, pupil);
    else this.pupils.choose(settings, { id: pupil.id, name: pupil.name });
    if (typeof pupil === 'string') this.sign(pupil);
    else this.#life.run();
    this.place = settings.activities.find((name) => !this.entry(name).check) ?? 'report';
  }

  removeEveryone(): void {
    this.#setAside.clear();
    this.pupils.removeAll(this.#pageSettings());
    this.#life.run();
  }

  claim(): void {
    this.#life.run(() => (this.#isUnclaimed = false));
  }

  /** Where pupils give their names, the last one's work stays. Elsewhere there is room for only one report. */
  startAsNewPupil(): void {
    if (this.asksName) {
      this.pupils.choose(this.#pageSettings());
      return this.#life.run();
    }
    this.#life.run(() => {
      this.#isUnclaimed = false;
      const settings = this.#settings();
      this.#setAside.clear();
      this.#store.clear(this.#kind.slotOf(settings));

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
      time: timeAfter(saved.time),
    });
  }

  #onOpen(previous?: Current<LessonSettings, SavedReport>): void {
    const settings = this.#settings();
    if (previous?.settings.questionSeed !== settings.questionSeed) this.#variation = undefined;
    if (previous && placeOf(previous.settings) === placeOf(settings)) return;
    if (previous && previous.settings.pupil !== settings.pupil) this.#nextId = newId();
    this.#variation = this.saved.variation;
    this.#setAside.delete(placeOf(settings));
    const slot = this.#kind.slotOf(settings);
    const { value, isOwn } = this.#store.load(slot);
    this.#isUnclaimed =
      isPassing(slot.storageKey) && !!value && !isOwn && hasBegun(this.saved) && !isReturning();
    if (!previous) return;
    if (previous.isAhead) this.#setAside.set(placeOf(previous.settings), previous.content);
    const [before, now] = [previous.settings, settings].map(keyInForce);
    if (before !== now && [before, now].some(isPassing)) this.rolls.carryOnFrom(before);
  }
}
