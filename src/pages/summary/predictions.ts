import { html } from 'lit';
import { axis, piledDots } from '../../ui/charts/dots.js';
import { linear, type Span } from '../../ui/charts/scale.js';
import { dataTable } from '../../ui/controls/data-table.js';
import type { Marked } from './marking.js';
import type { SummaryScene } from './scene.js';

type When = 'first' | 'last';

/** Plots the first and last predictions of the pupils who had the same question, beside its exact answer. */
export function predictionPlot(scene: SummaryScene, work: Marked[]) {
  const [{ question, control }] = work;
  const solved = work.find((one) => one.solved)?.solved;
  return html`<figure part="chart">
    <figcaption .textContent=${question}></figcaption>
    ${'choices' in control ? byChoice(scene, work, control.choices, solved?.answer) : byNumber(scene, work, control.write, solved?.answer)}
    <p
      class="exact-answer"
      .textContent=${scene.lab.of(scene.lab.lesson.answer, solved?.answerText ?? scene.lab.unknown)}
    ></p>
  </figure>`;
}

function byNumber(
  { words }: SummaryScene,
  work: Marked[],
  write: (value: number) => string,
  answer?: number,
) {
  const span: Span = [
    0,
    Math.max(...work.map(({ control }) => ('max' in control ? control.max : 0))),
  ];
  const plot = (when: When) => {
    const values = work.map((one) => one[when]!).sort((a, b) => a - b);
    const summary = words.spread(
      write(values[0]),
      write(values.at(-1)!),
      write(values[(values.length - 1) >> 1]),
    );
    return html`<p class="when">
        <b .textContent=${words[when]}></b> <span .textContent=${summary}></span>
      </p>
      <div class="chart dots" dir="ltr" aria-hidden="true">
        ${axis(span, 'left', write)}
        ${answer === undefined ? '' : html`<b class="exact" .style=${`left:${Math.min(100, linear(span)(answer))}%`}></b>`}
        ${piledDots(
          span,
          work.map((one) => ({
            value: one[when]!,
            title: `${one.pupil}: ${write(one[when]!)}`,
            look: when,
          })),
        )}
      </div>`;
  };
  return [plot('first'), plot('last')];
}

function byChoice(
  { words, lab }: SummaryScene,
  work: Marked[],
  choices: string[],
  answer?: number,
) {
  const chose = (when: When, choice: number) => work.filter((one) => one[when] === choice);
  const dots = (when: When, choice: number) =>
    html`<div class="tally">
      <b .textContent=${words.n(chose(when, choice).length)}></b
      >${chose(when, choice).map(({ pupil }) => html`<i class=${when} title=${pupil}></i>`)}
    </div>`;
  const titles = choices.map((text, at) => (at === answer ? `✓ ${text}` : text));
  return html`<div class="choices" aria-hidden="true">
      <span></span><b .textContent=${words.first}></b><b .textContent=${words.last}></b>
      ${titles.map((text, at) => html`<span class=${at === answer ? 'right' : ''} .textContent=${text}></span>${dots('first', at)}${dots('last', at)}`)}
    </div>
    <div class="unseen">
      ${dataTable({
        columns: [lab.lesson.report.question, words.first, words.last],
        rows: titles.map((text, at) => [
          text,
          words.n(chose('first', at).length),
          words.n(chose('last', at).length),
        ]),
      })}
    </div>`;
}
