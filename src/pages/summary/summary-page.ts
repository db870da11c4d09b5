import { LitElement, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rulesInWords } from '../../ui/charts/rules-text.js';
import { CopyBox } from '../../ui/element/copy-box.js';
import { dropDoublePresses } from '../../ui/element/double-press.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import { QuestionController } from '../../ui/element/question-controller.js';
import { viewState } from '../../ui/element/view-state.js';
import { whileConnected } from '../../ui/element/while-connected.js';
import { wordsFor } from '../../elements/lab/index.js';
import { ownNameOf } from '../../core/language/format.js';
import { validTag } from '../../core/language/tag.js';
import { damageNotice } from '../../core/settings/notices.js';
import { browserStore } from '../../core/state/web-store.js';
import { button } from '../../ui/controls/buttons.js';
import { checkField, selectField } from '../../ui/controls/fields.js';
import { pig } from '../../ui/controls/pig.js';
import { downloadCsv, textToPaste } from '../../ui/controls/spreadsheet.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { Intake } from './intake.js';
import { KeptReports } from './kept-reports.js';
import { lessonView } from './lesson-view.js';
import { Answerer, grouped, markAll, type MarkedPupil } from './marking.js';
import { pooledRolls } from './pooled-rolls.js';
import { pupilCells, pupilTable } from './pupil-table.js';
import type { SummaryScene } from './scene.js';
import { styles } from './styles.js';
import { phrasebook } from './words.js';

/** The whole of summary.html: what a class thought, from the words that it handed in. */
export class SummaryPage extends LitElement {
  static override styles = styles;

  readonly #reports = new KeptReports(browserStore);
  readonly #intake = new Intake(this, this.#reports);
  readonly #answerer = new Answerer(() => this.requestUpdate());
  readonly #copyBox = new CopyBox(this);
  readonly #questions = new QuestionController(this, new FocusController(this, () => 'textarea'));
  readonly #state = viewState<{ comparedId?: string }>(this, {});

  constructor() {
    super();
    whileConnected(this, () => this.#reports.subscribe(() => this.requestUpdate()));
  }

  protected override firstUpdated(): void {
    dropDoublePresses(this.shadowRoot!);
  }

  protected override render() {
    const reports = this.#reports;
    const { all, choices } = reports;
    const tag = validTag(this.lang) ?? validTag(choices.lang) ?? navigator.language;
    const scene = { words: phrasebook.wordsFor(tag), lab: wordsFor(tag) };
    const { words, lab } = scene;
    const hidesNames = !!choices.hidesNames;
    const setLanguage = (lang: string) => {
      this.lang = '';
      reports.choose({ lang });
    };
    const findings = () =>
      this.#findings(scene, markAll(all, lab, words, hidesNames, this.#answerer));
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
      ${unsavedLine(reports.isUnsaved, lab.unsaved)} ${this.#intake.render(words, hidesNames)}
      ${all.length ? guard([all, words, hidesNames, this.#answerer.revision, this.#state.comparedId], findings) : html`<p class="empty" .textContent=${words.empty}></p>`}
      ${this.#copyBox.render(lab, all)} ${this.#questions.render(lab.lesson.report)}
    </div>`;
  }

  /** Each set of rules and level by itself, so that no chart mixes them. */
  #findings(scene: SummaryScene, pupils: MarkedPupil[]) {
    const { words, lab } = scene;
    const lessons = [
      ...grouped(pupils, ({ report }) => JSON.stringify(report.lesson)).values(),
    ].sort((a, b) => b.length - a.length);
    const compare = (id: string) => (this.#state.comparedId = id);
    return html`${lessons.map((some) => {
        const { lesson } = some[0].report;
        const about = [
          words.reports(some.length),
          lesson.level === 'young' && words.young,
          rulesInWords(lab, lesson),
        ];
        return html`<p class="about" .textContent=${about.filter(Boolean).join(' ')}></p>
          ${lessonView(scene, some)} ${pooledRolls(scene, some, this.#state.comparedId, compare)}`;
      })}
      <section>
        <h3 .textContent=${words.pupils}></h3>
        <p .textContent=${words.tableKey}></p>
        ${pupilTable(scene, pupils)} ${this.#tools(scene, pupils)}
      </section>`;
  }

  #tools(scene: SummaryScene, pupils: MarkedPupil[]) {
    const { words, lab } = scene;
    const remove = (gone: MarkedPupil[], text: string) =>
      this.#questions.ask({
        text: () => text,
        onYes: () => this.#reports.remove(gone.map(({ report }) => report)),
        asker: '[name=remove]',
      });
    const removeOne = ({ target }: Event) => {
      const select = target as HTMLSelectElement;
      const pupil = pupils[select.selectedIndex - 1];
      select.selectedIndex = 0;
      if (pupil) remove([pupil], words.askRemove(pupil.name));
    };
    return html`<div class="tools">
      ${button({ label: lab.download, act: () => void downloadCsv('pig-summary.csv', pupilCells(scene, pupils), words.tag) })}
      ${button({ label: lab.copy, act: () => this.#copyBox.copy(textToPaste(pupilCells(scene, pupils), words.tag), this.#reports.all) })}
      <select name="remove" aria-label=${words.removeOne} @change=${removeOne}>
        ${[words.removeOne, ...pupils.map(({ name }) => name)].map((name) => html`<option .textContent=${name}></option>`)}
      </select>
      ${button({ label: words.removeAll, look: 'quiet', icon: 'erase', act: () => remove(pupils, words.askRemoveAll) })}
    </div>`;
  }
}
