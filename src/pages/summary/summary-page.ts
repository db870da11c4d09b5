import { LitElement, html } from 'lit';
import { ownNameOf } from '../../core/language/format.js';
import { validTag } from '../../core/language/tag.js';
import { damageNotice } from '../../core/settings/notices.js';
import { browserStore } from '../../core/state/web-store.js';
import { wordsFor, type Words } from '../../elements/lab/index.js';
import type { SchoolClass } from '../../stored/classes.js';
import { button } from '../../ui/controls/buttons.js';
import { checkField, selectField, type Option } from '../../ui/controls/fields.js';
import { needsYou } from '../../ui/controls/needs-you.js';
import { pig } from '../../ui/controls/pig.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { dropDoublePresses } from '../../ui/element/double-press.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { exampleReports } from './example.js';
import type { FindingsEvents } from './findings-panel.js';
import { KeptReports } from './kept-reports.js';
import { unfiledQuestions, pairQuestions, ownerQuestions } from './questions.js';
import type { PupilReport } from './read-codes.js';
import { registeredClasses, rollCall, type RollCall } from './roll-call.js';
import { styles } from './styles.js';
import { phrasebook, type SummaryWords } from './words.js';

/** The whole of summary.html. It shows a teacher what a class thought, from the lab reports that the pupils handed in. */
export class SummaryPage extends LitElement {
  static override styles = styles;

  static override properties = { example: { state: true } };

  /** The example class, which is shown only while there are no real reports. */
  declare private example?: PupilReport[];

  readonly #reports = new KeptReports(browserStore);
  readonly #focus = new FocusController(this, () => 'textarea');
  readonly #questions = new QuestionController(this, this.#focus);

  constructor() {
    super();
    whileConnected(this, () => browserStore.subscribe(() => this.requestUpdate()));
    whileConnected(this, () => this.#reports.subscribe(() => this.requestUpdate()));
  }

  protected override willUpdate(): void {
    if (this.#reports.shown.all.length) this.example = undefined;
  }

  protected override firstUpdated(): void {
    dropDoublePresses(this.shadowRoot!);
  }

  protected override render() {
    const reports = this.#reports;
    const { choices } = reports;

    const classes = registeredClasses();
    const schoolClass = classes.find(({ id }) => id === choices.classId);
    const call =
      schoolClass && rollCall(schoolClass, reports.shown.counted, reports.answers.pupilOf);
    const all = this.example ?? call?.named ?? reports.shown.counted;
    const tag = validTag(this.lang) ?? validTag(choices.lang) ?? navigator.language;
    const words = phrasebook.wordsFor(tag);
    const lab = wordsFor(tag);
    const hidesNames = !!choices.hidesNames;
    const questions = [
      ...(schoolClass ? unfiledQuestions(reports, schoolClass, words) : []),
      ...pairQuestions(reports, words),
      ...(call ? ownerQuestions(reports, call, words) : []),
    ];
    const setLanguage = (lang: string) => {
      this.lang = '';
      reports.choose({ lang });
    };
    return html`<div class="card" lang=${words.tag} dir=${lab.rtl ? 'rtl' : 'ltr'}>
      <header>
        <span class="mascot">${pig('pleased')}</span>
        <h2 .textContent=${words.title}></h2>
        <div class="tools">
          ${checkField('hide', words.hideNames, hidesNames, (hidesNames) => reports.choose({ hidesNames }))}
          ${selectField(
            'lang',
            words.language,
            phrasebook.loadedTags.map((one) => [one, ownNameOf(one), one]),
            words.tag.split('-')[0],
            setLanguage,
          )}
          ${button({ label: lab.lesson.report.print, enabled: all.length > 0, act: () => print() })}
        </div>
      </header>
      ${reports.isDamaged ? html`<p part="notice" lang="en">${damageNotice('The stored list of reports')}</p>` : ''}
      ${reports.unreadable ? html`<p part="notice" .textContent=${words.keptUnread(reports.unreadable)}></p>` : ''}
      ${unsavedLine(reports.isUnsaved, lab.unsaved)} ${this.#filing(words, classes)}
      <intake-panel .reports=${reports} .words=${words} .hidesNames=${hidesNames}></intake-panel>
      ${call ? rollCallLine(call, words, hidesNames) : ''}
      ${hidesNames ? '' : html`<div class="questions" @click=${this.#onAnswer}>${needsYou(words.needsYou, questions)}</div>`}
      ${reports.shown.all.length ? '' : this.#emptyState(words, lab)}
      ${all.length ? html`<findings-panel .reports=${all} .words=${words} .lab=${lab} .hidesNames=${hidesNames} @remove-reports=${this.#askToRemove}></findings-panel>` : ''}
      ${this.#questions.render(lab.lesson.report)}
    </div>`;
  }

  readonly #onAnswer = ({ target }: Event) => {
    if ((target as Element).closest('button')) this.#focus.moveTo('.needs-you button');
  };

  /** The class and the lesson whose reports are shown, and to which new ones are added. */
  #filing(words: SummaryWords, classes: SchoolClass[]) {
    const reports = this.#reports;
    const { lessons } = reports;
    const gone = reports.classIds.filter((id) => !classes.some((one) => one.id === id));
    const options: Option[] = [
      ['', words.noClass],
      ...classes.map(({ id, name }): Option => [id, name || words.class]),
      ...gone.map((id): Option => [id, words.removedClass]),
    ];
    const dateOf = (time: number) =>
      time
        ? new Date(time).toLocaleString(words.tag, { dateStyle: 'medium', timeStyle: 'short' })
        : words.earlier;
    const pick = (lesson?: number) => {
      reports.pickLesson(lesson);
      this.requestUpdate();
    };
    return html`<div class="filing">
      ${options.length > 1 ? selectField('class', words.class, options, reports.choices.classId ?? '', (id) => reports.choose({ classId: id || undefined })) : ''}
      ${
        lessons.length
          ? selectField(
              'lesson',
              words.lesson,
              lessons.map((time) => [String(time), dateOf(time)]),
              String(reports.lesson),
              (time) => pick(Number(time)),
            )
          : ''
      }
      ${reports.shown.all.length ? button({ label: words.newLesson, act: () => pick() }) : ''}
    </div>`;
  }

  #emptyState(words: SummaryWords, lab: Words) {
    const { start, note, leave } = words.example;
    const toggle = async () => {
      this.example = this.example ? undefined : await exampleReports(words, lab);
    };
    return html`<div class="empty">
      <p .textContent=${this.example ? note : words.empty}></p>
      ${button({ label: this.example ? leave : start, act: () => void toggle() })}
    </div>`;
  }

  #askToRemove({ detail }: CustomEvent<FindingsEvents['remove-reports']>): void {
    this.#questions.ask({
      text: () => detail.question,
      onYes: () => {
        if (this.example) this.example = undefined;
        else if (detail.reports) this.#reports.remove(detail.reports);
        else this.#reports.removeAll();
      },
      asker: '[name=remove]',
    });
  }
}

function rollCallLine({ size, missing }: RollCall, words: SummaryWords, hidesNames: boolean) {
  const names = hidesNames ? '…' : missing.map(({ label }) => label).join(', ');
  const rest = missing.length ? words.missing(names) : '';
  return html`<p class="roll-call">
    <b .textContent=${words.handedIn(size - missing.length, size)}></b>
    <span .textContent=${rest}></span>
  </p>`;
}
