import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { tabStore } from '../../core/state/web-store.js';
import { PILES } from '../../stored/lab.js';
import { FigureView } from '../../ui/charts/figure-view.js';
import { bustName, rulesInWords } from '../../ui/charts/rules-text.js';
import { noticeBoard } from '../../ui/controls/notice-board.js';
import { tabs } from '../../ui/controls/tabs.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { EarlySizeController } from '../../ui/element/early-size-controller.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { dropStalePresses } from '../../ui/element/stale-presses.js';
import { dice } from './activities/dice.js';
import { duel } from './activities/duel.js';
import { policy } from './activities/policy.js';
import { risk } from './activities/risk.js';
import { turn } from './activities/turn.js';
import { ActivityJobs } from './activity-jobs.js';
import type { Activity, Sheet, View } from './activity.js';
import { button } from './controls.js';
import { KeptPiles } from './kept-piles.js';
import { keyInForce } from './lab-store.js';
import type { LessonController } from './lesson/lesson-controller.js';
import { LessonView } from './lesson/lesson-view.js';
import { pose } from './lesson/pose.js';
import { ReportView } from './lesson/report-view.js';
import { StartView } from './lesson/start-view.js';
import { OwnRolls } from './own-rolls/own-rolls.js';
import type { ActivityName, Settings } from './settings.js';
import { benchView, detailsView, outcomeView } from './sheet-view.js';
import { TAB_ICONS } from './tab-icons.js';
import type { Words } from './words.js';
import { YOUNG_ACTIVITIES } from './young/activities.js';

const ACTIVITIES: Record<ActivityName, Activity> = { dice, risk, turn, duel, policy };

/** Below this many ems, the picture and the controls are one above the other. */
const NARROW = 33;

type Tab = ActivityName | 'report';

/** An activity that has been opened. It keeps its results while another tab is in front. */
interface OpenActivity {
  /** Identifies the rules, seed and questions that it was opened under. */
  key: string;
  jobs: ActivityJobs;
  piles: KeptPiles;
  draw(view: View): Sheet;
  lesson?: LessonView;
  figures: FigureView[];
  /** Rises with each change to its results. */
  revision: number;
}

/** The lab's view: its tabs, and the activity that is open in each. */
export class LabView implements ReactiveController {
  readonly mainControl = '[aria-selected=true], .start input, .run, .bench input, .primary';
  readonly #host: LitElement;
  readonly #settings: () => Settings;
  readonly #lesson: LessonController;
  readonly #focus: FocusController;
  readonly #questions: QuestionController;
  readonly #report: ReportView;
  readonly #start: StartView;
  readonly #notices = noticeBoard('pig-lab');
  readonly #size: EarlySizeController;
  #hasBadNumber = false;
  #ownRolls: OwnRolls;
  #opened: Partial<Record<ActivityName, OpenActivity>> = {};
  #shown?: OpenActivity;

  constructor(host: LitElement, settings: () => Settings, lesson: LessonController) {
    this.#host = host;
    this.#settings = settings;
    this.#lesson = lesson;
    this.#ownRolls = new OwnRolls(host, lesson.rolls);
    this.#focus = new FocusController(host, () => this.mainControl);
    this.#questions = new QuestionController(host, this.#focus);
    this.#report = new ReportView(host, lesson, this.#questions, this.#focus);
    this.#start = new StartView(host, lesson, this.#questions, this.#focus);
    this.#size = new EarlySizeController(host, '.viewport');
    dropStalePresses(host, () => lesson.catchUp(this.#tab));
    host.addController(this);
  }

  hostUpdate(): void {
    const tab = this.#tab;
    const activity = tab === 'report' || this.#lesson.awaitsName ? undefined : this.#open(tab);
    if (activity !== this.#shown) this.#shown?.jobs.pause();
    this.#shown = activity;
    if (this.#host.isConnected) activity?.jobs.startExactWork();
  }

  hostUpdated(): void {
    if (this.#shown && !this.#shown.jobs.isExperimenting) this.#shown.piles.save();
    const hasBadNumber = !!this.#host.renderRoot.querySelector('.desk input:invalid');
    if (hasBadNumber !== this.#hasBadNumber) this.#host.requestUpdate();
    this.#hasBadNumber = hasBadNumber;
  }

  hostDisconnected(): void {
    // Moving an element removes and inserts it, which should not stop the class's experiment.
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.#shown?.jobs.pause();
    });
  }

  render(words: Words) {
    const settings = this.#settings();
    const tab = this.#tab;
    const titles = new Map(
      this.#tabs.map((name) => [
        name,
        name === 'report' ? words.lesson.report.tab : words[name].tab,
      ]),
    );
    const { size } = this.#size;
    const { isUnclaimed, awaitsName } = this.#lesson;
    const tabbed = titles.size > 1 && !isUnclaimed && !awaitsName;
    return html`<div
      class=${size && size.width < NARROW * size.em ? 'card narrow' : 'card'}
      role="group"
      aria-label=${words.lab}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : 'ltr'}
    >
      ${this.#notices(this.#lesson.notices)}
      ${tabbed ? tabs(words.activities, titles, tab, (name) => this.#choose(name), TAB_ICONS) : ''}
      <div class="viewport">
        <div
          id="panel"
          class=${settings.level}
          @input=${this.#onInput}
          role=${tabbed ? 'tabpanel' : nothing}
          aria-labelledby=${tabbed ? tab : nothing}
        >
          ${this.#content(words, tab)}
          <p
            class="rules"
            .textContent=${settings.level === 'young' ? words.young.rules(bustName(words, settings)) : rulesInWords(words, settings)}
          ></p>
        </div>
      </div>
      ${unsavedLine(this.#lesson.isUnsaved, words.unsaved)}
      ${this.#questions.render(words.lesson.report)}
    </div>`;
  }

  #content(words: Words, tab: Tab) {
    const onNewPupil = () => this.#startAsNewPupil();
    if (this.#lesson.awaitsName) return this.#start.render(words);
    if (this.#lesson.isUnclaimed) return this.#report.claim(words, onNewPupil);
    if (tab === 'report') return this.#report.render(words, onNewPupil);
    return [
      this.#report.signature(words, onNewPupil),
      keyed(this.#shown, this.#activity(words, tab)),
    ];
  }

  /** A number that is out of range calls no listener, and must still hide the results. */
  readonly #onInput = ({ target }: Event) => {
    if ((target as Element).matches('[type=number]')) this.#host.requestUpdate();
  };

  get #tabs(): Tab[] {
    const { activities } = this.#settings();
    return this.#lesson.isOn ? [...activities, 'report'] : [...activities];
  }

  get #tab(): Tab {
    return this.#tabs.find((name) => name === this.#lesson.place) ?? this.#tabs[0];
  }

  #choose(tab: Tab): void {
    this.#lesson.place = tab;
    this.#host.requestUpdate();
    this.#host.renderRoot.querySelector('.viewport')!.scrollTop = 0;
  }

  #startAsNewPupil(): void {
    this.#lesson.startAsNewPupil();
    // A pupil who has given a name has piles of their own, and may come back to them.
    if (!this.#lesson.asksName) tabStore.clear({ format: PILES, storageKey: this.#pilesKey });
    this.#opened = {};
    this.#ownRolls = new OwnRolls(this.#host, this.#lesson.rolls);
    this.#choose(this.#tabs[0]);
    if (this.#lesson.awaitsName) this.#focus.moveTo('.start input');
  }

  /** In an LMS the next pupil may use the same tab, and is not asked who they are. */
  get #pilesKey(): string {
    return this.#lesson.isShared ? keyInForce(this.#settings()) : '';
  }

  #activity(words: Words, name: ActivityName) {
    const activity = this.#shown!;
    const { lesson, jobs, figures } = activity;
    const settings = this.#settings();
    const revealed = !lesson || !!this.#lesson.entry(name).answer;
    const { rules, variant } = settings;
    const view = {
      words,
      rules,
      variant,
      bust: bustName(words, settings),
      revealed,
      leads: revealed || !jobs.hasRun,
    };
    const drawn = activity.draw(view);
    // The results belong to the last number that was in range, so they are hidden.
    const sheet = this.#hasBadNumber ? { ...drawn, findings: [], readings: [] } : drawn;
    const { controls } = sheet;
    const outcome = outcomeView(view, sheet, jobs);
    const startAgain = sheet.startAgain
      ? button(words.reset, sheet.startAgain, 'quiet start-again')
      : '';
    const bench = lesson?.bench(view, sheet, { controls, startAgain, outcome }) ?? {
      look: '',
      head: html`<h2 tabindex="-1" .textContent=${sheet.question}></h2>
        <p class="prompt" .textContent=${sheet.prompt}></p>`,
      picture: sheet.stage.picture,
      desk: [sheet.choices, controls, outcome, startAgain],
    };
    const figureView = (n: number) => (figures[n] ??= new FigureView(this.#host));
    const revision = `${activity.revision} ${revealed} ${words.tag}`;
    return [
      benchView({
        ...bench,
        look: `${bench.look} for-${name}`,
        onPicturePress: !lesson || lesson.isTesting ? sheet.runOnce : undefined,
      }),
      lesson && !lesson.isPredicting && !lesson.isTesting ? outcome : '',
      lesson?.isPredicting ? '' : detailsView(view, sheet, figureView, revision),
    ];
  }

  #open(name: ActivityName): OpenActivity {
    const settings = this.#settings();
    const { rules, variant, seed, level } = settings;
    const variation = this.#lesson.isOn ? this.#lesson.variationOf(name) : undefined;
    const key = JSON.stringify([
      rules,
      variant,
      seed,
      level,
      variation,
      this.#lesson.settings.pupil,
    ]);
    const known = this.#opened[name];
    if (known?.key === key) return known;

    const piles = new KeptPiles(this.#pilesKey, name + key, seed, this.#lesson.asksName);
    const jobs = new ActivityJobs(() => {
      // An activity that makes its piles again starts before it has been opened.
      if (this.#opened[name]?.jobs === jobs) activity.revision++;
      this.#host.requestUpdate();
    });
    const posed = variation ? pose(settings, name, variation) : undefined;
    const open = (level === 'young' && YOUNG_ACTIVITIES[name]) || ACTIVITIES[name];
    const goOn = () => {
      this.#choose(this.#tabs[this.#tabs.indexOf(name) + 1]);
      this.#focus.moveTo('#panel h2');
    };
    const activity: OpenActivity = {
      key,
      jobs,
      piles,
      draw: open({
        piles,
        rules,
        variant,
        seed: seed ?? undefined,
        scenario: posed?.scenario,
        countRolls: (counts) => this.#lesson.countRolls(counts),
        ownRolls: this.#ownRolls,
        ask: (question) => this.#questions.ask(question),
        jobs,
      }),
      lesson:
        posed &&
        new LessonView(this.#host, {
          name,
          posed,
          lesson: this.#lesson,
          jobs,
          focus: this.#focus,
          goOn,
        }),
      figures: [],
      revision: 0,
    };
    this.#opened[name] = activity;
    return activity;
  }
}
