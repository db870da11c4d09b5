import { LitElement, html } from 'lit';
import { likenessOf } from '../../core/people/names.js';
import { needsYou, type OpenQuestion } from '../../ui/controls/needs-you.js';
import { dropDoublePresses } from '../../ui/element/double-press.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { wordsFor, type Words } from '../../elements/lab/index.js';
import { ownNameOf } from '../../core/language/format.js';
import { validTag } from '../../core/language/tag.js';
import { damageNotice } from '../../core/settings/notices.js';
import { browserStore } from '../../core/state/web-store.js';
import { button } from '../../ui/controls/buttons.js';
import { checkField, selectField } from '../../ui/controls/fields.js';
import { pig } from '../../ui/controls/pig.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { exampleReports } from './example.js';
import type { FindingsEvents } from './findings-panel.js';
import { KeptReports } from './kept-reports.js';
import type { PupilReport } from './read-words.js';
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
    whileConnected(this, () => this.#reports.subscribe(() => this.requestUpdate()));
  }

  protected override willUpdate(): void {
    if (this.#reports.all.length) this.example = undefined;
  }

  protected override firstUpdated(): void {
    dropDoublePresses(this.shadowRoot!);
  }

  protected override render() {
    const reports = this.#reports;
    const { choices } = reports;
    const all = this.example ?? reports.sorted.counted;
    const tag = validTag(this.lang) ?? validTag(choices.lang) ?? navigator.language;
    const words = phrasebook.wordsFor(tag);
    const lab = wordsFor(tag);
    const hidesNames = !!choices.hidesNames;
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
      ${unsavedLine(reports.isUnsaved, lab.unsaved)}
      <intake-panel .reports=${reports} .words=${words} .hidesNames=${hidesNames}></intake-panel>
      ${hidesNames ? '' : needsYou(words.needsYou, this.#openQuestions(words))}
      ${reports.all.length ? '' : this.#emptyState(words, lab)}
      ${all.length ? html`<findings-panel .reports=${all} .words=${words} .lab=${lab} .hidesNames=${hidesNames} @remove-reports=${this.#askToRemove}></findings-panel>` : ''}
      ${this.#questions.render(lab.lesson.report)}
    </div>`;
  }

  #openQuestions(words: SummaryWords): OpenQuestion[] {
    return this.#reports.sorted.unsettled.map((pair) => {
      const { key, earlier, later } = pair;
      const seemsOne = !earlier.name || likenessOf(earlier.name, later.name) === 1;
      const answer = (label: string, isOne: boolean) => ({
        label,
        isLikely: isOne === seemsOne,
        act: () => {
          this.#reports.settle(pair, isOne);
          this.#focus.moveTo('.needs-you .primary');
        },
      });
      return {
        id: key,
        text:
          earlier.device === later.device
            ? words.askSameReport(earlier.name || words.noName, later.name || words.noName)
            : words.askSameName(later.name),
        answers: [answer(words.onePupil, true), answer(words.twoPupils, false)],
      };
    });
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
