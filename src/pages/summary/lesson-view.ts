import { group } from 'd3-array';
import { html } from 'lit';
import type { ActivityName } from '../../elements/lab/index.js';
import { isNearAnswer, type Marked, type MarkedPupil } from './marking.js';
import { predictionPlot } from './predictions.js';
import { who, type SummaryScene } from './scene.js';
import { ACTIVITY_NAMES } from '../../stored/lab.js';

const MOST_ADVICE = 3;

const nameOf = ({ words }: SummaryScene, id: string) =>
  (words.mistakes as Record<string, string>)[id] ?? id;

const largestFirst = <Key, Item>(groups: Map<Key, Item[]>) =>
  [...groups].sort(([, a], [, b]) => b.length - a.length);

/** Shows what to teach next, and then the class's predictions and answers in each activity. */
export function lessonView(scene: SummaryScene, pupils: MarkedPupil[]) {
  const work = pupils.flatMap((pupil) => pupil.work);
  const byActivity = group(work, ({ activity }) => activity);
  return [
    advice(scene, work, pupils.length),
    ...ACTIVITY_NAMES.map((name) =>
      byActivity.has(name) ? activityView(scene, name, byActivity.get(name)!) : '',
    ),
  ];
}

/** Gives the ids of the misconceptions shown by a pupil's check answer and by their last prediction. */
function mistakesIn(work: Marked): string[] {
  const { chosen, control, last } = work;
  const found = chosen ? [chosen.id] : [];
  const named = last !== undefined && 'choices' in control && control.mistakes;
  if (named) found.push(named[last] ?? 'right');
  else if (isNearAnswer(work) === false) found.push('farOff');
  return found.filter((id) => id !== 'right');
}

function advice(scene: SummaryScene, work: Marked[], size: number) {
  const { words, lab } = scene;
  const made = work.flatMap((one) => mistakesIn(one).map((id) => ({ ...one, id })));
  const commonest = largestFirst(group(made, ({ activity, id }) => `${activity} ${id}`)).slice(
    0,
    MOST_ADVICE,
  );
  if (!commonest.length) return '';
  return html`<section class="advice">
    <h3 .textContent=${words.teachNext}></h3>
    <ol>
      ${commonest.map(
        ([, all]) =>
          html`<li>
            <b .textContent=${nameOf(scene, all[0].id)}></b>
            <span
              .textContent=${`${lab[all[0].activity].tab} · ${words.share(all.length, size)}`}
            ></span>
            <p
              .textContent=${all[0].id === all[0].chosen?.id ? all[0].chosen.reason : all[0].question}
            ></p>
            ${who(all.map(({ pupil }) => pupil))}
          </li>`,
      )}
    </ol>
  </section>`;
}

function activityView(scene: SummaryScene, name: ActivityName, work: Marked[]) {
  const { words, lab } = scene;
  const predicted = work.filter(({ last }) => last !== undefined);
  const checked = work.filter(({ chosen }) => chosen);
  const unchecked = work.filter(({ chosen }) => !chosen);
  const written = work.filter(({ sentence }) => sentence);
  return html`<section>
    <h3 .textContent=${lab[name].tab}></h3>
    <div class="figures">
      <div>
        ${largestFirst(group(predicted, ({ question }) => question)).map(([, all]) => predictionPlot(scene, all))}
      </div>
      <div>
        ${largestFirst(group(checked, ({ solved }) => solved!.check)).map(([question, all]) => checkView(scene, question, all))}
        ${unchecked.length ? html`<p><span .textContent=${words.notAnswered}></span> ${who(unchecked.map(({ pupil }) => pupil))}</p>` : ''}
      </div>
    </div>
    ${
      written.length
        ? html`<h4 .textContent=${words.sentences}></h4>
            <ul class="sentences">
              ${written.map(({ pupil, sentence }) => html`<li><q dir="auto" .textContent=${sentence}></q> ${who([pupil])}</li>`)}
            </ul>`
        : ''
    }
  </section>`;
}

function checkView(scene: SummaryScene, question: string, work: Marked[]) {
  const { words, lab } = scene;
  const [right] = work[0].solved!.options;
  const wrong = largestFirst(
    group(
      work.filter(({ chosen }) => chosen!.id !== 'right'),
      ({ chosen }) => chosen!.id,
    ),
  );
  const rightCount = work.filter(({ chosen }) => chosen!.id === 'right').length;
  const bar = (count: number, look: string) =>
    html`<div class="share">
      <span .textContent=${words.share(count, work.length)}></span>
      <div><i class=${look} .style=${`width:${(100 * count) / work.length}%`}></i></div>
    </div>`;
  return html`<div class="check-question">
    <h4 .textContent=${question}></h4>
    <ul>
      <li>
        <b .textContent=${`✓ ${lab.of(lab.lesson.right, right.text)}`}></b
        >${bar(rightCount, 'blue')}
      </li>
      ${wrong.map(
        ([id, all]) =>
          html`<li>
            <b .textContent=${`✗ ${lab.of(nameOf(scene, id), all[0].chosen!.text)}`}></b>
            ${bar(all.length, 'orange')}
            <p .textContent=${all[0].chosen!.reason}></p>
            ${who(all.map(({ pupil }) => pupil))}
          </li>`,
      )}
    </ul>
  </div>`;
}
