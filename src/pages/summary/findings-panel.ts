import { group } from 'd3-array';
import { html, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rulesInWords } from '../../ui/charts/rules-text.js';
import { CopyBox } from '../../ui/element/copy-box.js';
import type { Words } from '../../elements/lab/index.js';
import { button } from '../../ui/controls/buttons.js';
import { downloadCsv, textToPaste } from '../../ui/controls/spreadsheet.js';
import { Panel } from '../panel.js';
import { lessonView } from './lesson-view.js';
import { Answerer, markAll, type MarkedPupil } from './marking.js';
import { pooledRolls } from './pooled-rolls.js';
import { pupilCells, pupilTable } from './pupil-table.js';
import type { PupilReport } from './read-codes.js';
import type { SummaryScene } from './scene.js';
import type { SummaryWords } from './words.js';

export interface FindingsEvents {
  /** The teacher wants these reports removed, or with none, all. The page asks `question` first. */
  'remove-reports': { reports?: PupilReport[]; question: string };
}

/** Marks the reports, and shows the class's results and a table of the pupils. */
export class FindingsPanel extends Panel<FindingsEvents> {
  static override properties = {
    reports: { attribute: false },
    words: { attribute: false },
    lab: { attribute: false },
    hidesNames: { attribute: false },
    pupils: { state: true },
    comparedId: { state: true },
  };

  declare reports: PupilReport[];
  declare words: SummaryWords;
  /** The lab's phrases, in the same language as `words`. */
  declare lab: Words;
  declare hidesNames: boolean;
  declare private pupils: MarkedPupil[];
  /** The id of the report whose rolls are charted beside the whole class's. */
  declare private comparedId?: string;

  protected override readonly focusFallback = 'textarea';
  readonly #answerer = new Answerer(() => this.#mark());
  readonly #copyBox = new CopyBox(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    const inputs = ['reports', 'words', 'lab', 'hidesNames'] as const;
    if (inputs.some((name) => changed.has(name))) this.#mark();
  }

  protected override render() {
    const { words, lab, pupils } = this;
    return html`${guard([pupils, this.comparedId], () => this.#findings({ words, lab }, pupils))}
    ${this.#copyBox.render(lab, this.reports)}`;
  }

  #mark(): void {
    this.pupils = markAll(this.reports, this.lab, this.words, this.hidesNames, this.#answerer);
  }

  /** Reports with different rules or levels are shown apart, so that no chart mixes them. */
  #findings(scene: SummaryScene, pupils: MarkedPupil[]) {
    const { words, lab } = scene;
    const lessons = [...group(pupils, ({ report }) => JSON.stringify(report.lesson)).values()].sort(
      (a, b) => b.length - a.length,
    );
    const compare = (id: string) => (this.comparedId = id);
    return html`${lessons.map((some) => {
        const { lesson } = some[0].report;
        const about = [
          words.reports(some.length),
          lesson.level === 'young' && words.young,
          rulesInWords(lab, lesson),
        ];
        return html`<p class="about" .textContent=${about.filter(Boolean).join(' ')}></p>
          ${lessonView(scene, some)} ${pooledRolls(scene, some, this.comparedId, compare)}`;
      })}
      <section>
        <h3 .textContent=${words.pupils}></h3>
        <p .textContent=${words.tableKey}></p>
        ${pupilTable(scene, pupils)} ${this.#tools(scene, pupils)}
      </section>`;
  }

  #tools(scene: SummaryScene, pupils: MarkedPupil[]) {
    const { words, lab } = scene;
    const removeOne = ({ target }: Event) => {
      const select = target as HTMLSelectElement;
      const pupil = pupils[select.selectedIndex - 1];
      select.selectedIndex = 0;
      if (pupil)
        this.emit('remove-reports', {
          reports: [pupil.report],
          question: words.askRemove(pupil.name),
        });
    };
    return html`<div class="tools">
      ${button({ label: lab.download, act: () => void downloadCsv('pig-summary.csv', pupilCells(scene, pupils), words.tag) })}
      ${button({ label: lab.copy, act: () => this.#copyBox.copy(textToPaste(pupilCells(scene, pupils), words.tag), this.reports) })}
      <select name="remove" aria-label=${words.removeOne} @change=${removeOne}>
        ${[words.removeOne, ...pupils.map(({ name }) => name)].map((name) => html`<option .textContent=${name}></option>`)}
      </select>
      ${button({ label: words.removeAll, look: 'quiet', icon: 'erase', act: () => this.emit('remove-reports', { question: words.askRemoveAll }) })}
    </div>`;
  }
}
