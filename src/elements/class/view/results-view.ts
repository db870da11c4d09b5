import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { fileName } from '../../../ui/controls/export.js';
import { downloadCsv, textToPaste, type Cell } from '../../../ui/controls/spreadsheet.js';
import { CopyBox } from '../../../ui/element/copy-box.js';
import type { Setup } from '../settings.js';
import { resultsOf } from '../term/results.js';
import type { StoppingPoint } from '../term/stopping.js';
import type { Words } from '../words.js';
import { dotPlot, sittingPlot, type FinishedGame } from './charts.js';
import { namesIn } from './scene.js';
import type { PastGame } from '../../../stored/classes.js';

export const finishedGame = (game: PastGame, setup: Setup, words: Words): FinishedGame => ({
  setup,
  words,
  names: namesIn(setup, words),
  results: resultsOf(game, setup),
});

/** The ranking and its two charts. They are drawn again only when one of `inputs` has changed. */
export const resultsPanel = (inputs: unknown[], finished: () => FinishedGame) =>
  html`<div part="results" tabindex="0">
    ${guard(inputs, () => {
      const game = finished();
      return [ranking(game), dotPlot(game), sittingPlot(game)];
    })}
  </div>`;

/** The buttons that take a table to a spreadsheet. */
export class Exports {
  readonly #copyBox: CopyBox;

  constructor(host: ReactiveControllerHost) {
    this.#copyBox = new CopyBox(host);
  }

  /** `title` names the file. The copy's box is hidden once `source` is another object. */
  render(words: Words, source: unknown, title: string, cells: () => Cell[][]) {
    return [
      button({
        label: words.download,
        act: () => void downloadCsv(fileName(`pig ${title}`, 'csv'), cells(), words.tag),
      }),
      button({
        label: words.copy,
        act: () => this.#copyBox.copy(textToPaste(cells(), words.tag), source),
      }),
      this.#copyBox.render(words, source),
    ];
  }
}

export const tenths = (value?: number) => value && Math.round(10 * value) / 10 + 0;

export const stopInWords = (words: Words, { total, isAtLeast }: StoppingPoint) =>
  isAtLeast ? words.atLeast(total) : words.n(total);

function ranking({ words, names, results }: FinishedGame) {
  const text = (value?: number) => (value === undefined ? '–' : words.n(value));
  const missed = results.map(({ points }) => points.filter((one) => one === undefined).length);
  const ifMissed = (cell: string) => (missed.some(Boolean) ? [cell] : []);
  return dataTable({
    label: words.ranking,
    columns: [
      words.rank,
      words.name,
      words.score,
      ...ifMissed(words.roundsMissed),
      words.usual,
      words.expected,
    ],
    rows: results.map(({ seat, rank, score, usual, expected }, row) => [
      text(rank),
      names[seat],
      text(score),
      ...ifMissed(text(missed[row] || undefined)),
      usual ? stopInWords(words, usual) : '–',
      text(tenths(expected)),
    ]),
    heading: 1,
    hasNames: true,
    isMarked: (row) => results[row].rank === 1,
  });
}

export function resultCells({ words, names, results }: FinishedGame): Cell[][] {
  const rounds = results[0]?.points.map((_, at) => words.roundPoints(at + 1)) ?? [];
  return [
    [words.rank, words.name, ...rounds, words.score, words.usual, words.expected],
    ...results.map(({ seat, rank, score, points, usual, expected }) => [
      rank,
      names[seat],
      ...points.map((won) => won ?? words.missed),
      score,
      usual?.isAtLeast ? words.atLeast(usual.total) : usual?.total,
      tenths(expected),
    ]),
  ];
}
