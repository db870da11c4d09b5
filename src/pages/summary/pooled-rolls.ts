import { html } from 'lit';
import { facesChart } from '../../ui/charts/faces.js';
import { distinctFaces } from '../../core/engine/rules.js';
import { selectField } from '../../ui/controls/fields.js';
import type { MarkedPupil } from './marking.js';
import type { SummaryScene } from './scene.js';

const ENOUGH_TO_CHART = 10;

const sumOf = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

/**
 * Charts one pupil's rolls beside the whole class's, on the same scale. It starts with the pupil
 * who has the fewest rolls worth charting, because a small sample makes the clearest contrast.
 */
export function pooledRolls(
  { words, lab }: SummaryScene,
  pupils: MarkedPupil[],
  chosenId: string | undefined,
  choose: (id: string) => void,
) {
  const { rules } = pupils[0].report.lesson;
  const faces = [...distinctFaces(rules.faces).keys()];
  const rolled = pupils
    .map(({ name, report: { id, typed, simulated } }) => {
      const all = faces.map((at) => (typed[at] ?? 0) + (simulated[at] ?? 0));
      // A pupil's real rolls are few, and would be lost among 100,000 simulated ones.
      const counts = sumOf(typed) >= ENOUGH_TO_CHART ? faces.map((at) => typed[at] ?? 0) : all;
      return { name, id, all, counts };
    })
    .filter(({ counts }) => sumOf(counts));
  if (!rolled.length) return '';
  const fewestFirst = [...rolled].sort((a, b) => sumOf(a.counts) - sumOf(b.counts));
  const one =
    rolled.find(({ id }) => id === chosenId) ??
    fewestFirst.find(({ counts }) => sumOf(counts) >= ENOUGH_TO_CHART) ??
    fewestFirst[0];
  const everyone = {
    name: words.everyone,
    counts: faces.map((at) => sumOf(rolled.map(({ all }) => all[at]))),
  };
  const top = Math.max(...[one, everyone].map(({ counts }) => Math.max(...counts) / sumOf(counts)));
  const typed = sumOf(pupils.map(({ report }) => sumOf(report.typed)));
  return html`<section>
    <h3 .textContent=${words.pooled}></h3>
    <p .textContent=${words.largeNumbers(lab.number(typed))}></p>
    <div class="tools">
      ${selectField(
        'pupil',
        words.compareWith,
        rolled.map(({ id, name }) => [id, name]),
        one.id,
        choose,
      )}
    </div>
    <div class="figures">
      ${[one, everyone].map(
        ({ name, counts }) =>
          html`<figure part="chart">
            <figcaption .textContent=${words.rollsOf(name, lab.number(sumOf(counts)))}></figcaption>
            ${facesChart({ words: lab, revealed: true }, rules, counts, undefined, top).picture}
          </figure>`,
      )}
    </div>
  </section>`;
}
