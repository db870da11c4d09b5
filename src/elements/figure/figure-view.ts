import { html } from 'lit';
import { tableOf, type Data } from '../../ui/charts/figure.js';
import type { ChartWords } from '../../ui/charts/words.js';
import { range } from '../../core/state/repeat.js';
import type { Settings } from './settings.js';
import type { Drawing, Findings } from './show.js';

const MOST_ROWS = 50;
const MOST_COLUMNS = 10;

/** Returns the first item, and an even sample of the rest. */
function sampled<Item>(items: Item[], most: number): Item[] {
  const stride = Math.ceil((items.length - 1) / most);
  return items.filter((_, at) => at % stride === 0 || !at);
}

/** Nobody can listen to all of a map, so it has every tenth score. */
function shortTable(words: ChartWords, { rows, columns: [names, ...others] }: Data) {
  const columns = [names, ...sampled(others, MOST_COLUMNS)];
  const most = others.length > MOST_COLUMNS ? MOST_COLUMNS : MOST_ROWS;
  return tableOf(words, { rows, columns }, sampled(range(0, rows - 1), most));
}

/**
 * `isLive` is set once the reader has changed the figure, so that a page of figures does not talk
 * as it loads.
 */
export function figureView(
  words: ChartWords,
  { show, controls }: Settings,
  { title, labels, control }: Drawing,
  findings: Findings | undefined,
  notices: unknown,
  isLive: boolean,
) {
  return html`<div class="card ${show}" lang=${words.tag} dir=${words.rtl ? 'rtl' : 'ltr'}>
    <figure>
      ${notices}
      <dl>
        ${labels.map(
          (label, at) =>
            html`<div>
              <dt .textContent=${label}></dt>
              <dd .textContent=${findings?.values[at] ?? words.unknown}></dd>
            </div>`,
        )}
      </dl>
      <div part="chart" class="stage">${findings?.figure.picture}</div>
      <div class="unseen">
        <p aria-live=${isLive ? 'polite' : 'off'} .textContent=${findings?.sentence ?? ''}></p>
        ${findings ? shortTable(words, findings.figure.data!()) : ''}
      </div>
      ${controls && control ? html`<div class="controls">${control}</div>` : ''}
      <figcaption>
        <slot name="caption"><span .textContent=${title}></span></slot>
      </figcaption>
    </figure>
  </div>`;
}
