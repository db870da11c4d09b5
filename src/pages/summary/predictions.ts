import { html } from 'lit';
import { piledDots } from '../../ui/charts/dots.js';
import { dataTable } from '../../ui/controls/data-table.js';
import { guessLine, placeOf } from '../../ui/pictures/guess-line.js';
import type { Marked } from './marking.js';
import type { SummaryScene } from './scene.js';

type When = 'first' | 'last';

/** The question's own picture and line, with the first and last marks of every pupil who had it. */
export function predictionPlot(scene: SummaryScene, work: Marked[]) {
  const { words, lab } = scene;
  const [{ question, posed }] = work;
  const solved = work.find((one) => one.solved)?.solved;
  // One question may come with lines of different lengths, and the longest holds every mark.
  const axis = work.reduce(
    (longest, { control }) =>
      'max' in control && 'max' in longest && control.max > longest.max ? control : longest,
    work[0].control,
  );
  const write = (value: number) => ('max' in axis ? axis.write(value) : axis.choices[value]);

  function line(when: When) {
    const values = work.map((one) => one[when]!).sort((a, b) => a - b);
    const spread = words.spread(
      write(values[0]),
      write(values.at(-1)!),
      write(values[(values.length - 1) >> 1]),
    );
    const dots = work.map((one) => ({
      value: placeOf(axis, one[when]!),
      title: `${one.pupil}: ${write(one[when]!)}`,
      look: when,
    }));
    const above = html`<div class="chart crowd" aria-hidden="true">
      ${piledDots([0, 100], dots)}
    </div>`;
    const counts =
      'choices' in axis
        ? axis.choices.map(
            (text, at) => `${text} (${words.n(values.filter((value) => value === at).length)})`,
          )
        : [];
    return html`<p class="when">
        <b .textContent=${words[when]}></b>
        <span .textContent=${'max' in axis ? spread : ''}></span>
      </p>
      ${guessLine({ axis: 'max' in axis ? axis : { ...axis, choices: counts }, answer: solved?.answer, above })}`;
  }

  return html`<figure part="chart">
    <figcaption .textContent=${question}></figcaption>
    <div class="stage">${posed.picture(lab)}</div>
    ${line('first')} ${line('last')}
    ${'choices' in axis ? choiceTable(scene, work, axis.choices) : ''}
    <p
      class="exact-answer"
      .textContent=${lab.of(lab.lesson.answer, solved?.answerText ?? lab.unknown)}
    ></p>
  </figure>`;
}

function choiceTable({ words, lab }: SummaryScene, work: Marked[], choices: string[]) {
  const chose = (when: When, choice: number) =>
    words.n(work.filter((one) => one[when] === choice).length);
  return html`<div class="unseen">
    ${dataTable({
      columns: [lab.lesson.report.question, words.first, words.last],
      rows: choices.map((text, at) => [text, chose('first', at), chose('last', at)]),
    })}
  </div>`;
}
