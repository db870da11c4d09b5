import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CopyBox } from '../../../ui/element/copy-box.js';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { downloadCsv, textToPaste, type Cell } from '../../../ui/controls/spreadsheet.js';
import { gameOf } from '../history.js';
import type { Play } from '../play.js';
import { resultsOf } from '../results.js';
import type { Words } from '../words.js';
import type { FinishedGame } from './charts.js';
import { dotPlot, sittingPlot } from './charts.js';
import { namesIn } from './scene.js';

/** The end of the game: the ranking, its two charts, and the ways to take them away. */
export class ResultsView {
  readonly #copyBox: CopyBox;

  constructor(host: ReactiveControllerHost) {
    this.#copyBox = new CopyBox(host);
  }

  render(play: Play, words: Words) {
    const draw = () => {
      const outcome = outcomeOf(play, words);
      return [ranking(outcome), dotPlot(outcome), sittingPlot(outcome)];
    };
    return html`<div part="results" tabindex="0">${guard([play, words], draw)}</div>`;
  }

  exports(play: Play, words: Words) {
    return [
      button({
        label: words.download,
        act: () => void downloadCsv('pig-class.csv', cellsOf(play, words), words.tag),
      }),
      button({
        label: words.copy,
        act: () => this.#copyBox.copy(textToPaste(cellsOf(play, words), words.tag), play),
      }),
      this.#copyBox.render(words, play),
    ];
  }
}

const outcomeOf = ({ setup, history }: Play, words: Words): FinishedGame => ({
  setup,
  words,
  names: namesIn(setup, words),
  results: resultsOf(setup, gameOf(history)),
});

const tenths = (value?: number) => value && Math.round(10 * value) / 10;

function ranking({ words, names, results }: FinishedGame) {
  const text = (value?: number) => (value === undefined ? '–' : words.n(value));
  return dataTable({
    label: words.ranking,
    columns: [words.rank, words.name, words.score, words.usual, words.expected],
    rows: results.map(({ seat, rank, score, usual, expected }) => [
      text(rank),
      names[seat],
      ...[score, usual, tenths(expected)].map(text),
    ]),
    heading: 1,
    hasNames: true,
    isMarked: (row) => results[row].rank === 1,
  });
}

function cellsOf(play: Play, words: Words): Cell[][] {
  const { names, results } = outcomeOf(play, words);
  const game = gameOf(play.history);
  const rounds = game.finished.map((_, at) => words.roundPoints(at + 1));
  return [
    [words.rank, words.name, ...rounds, words.score, words.usual, words.expected],
    ...results.map(({ seat, rank, score, usual, expected }) => [
      rank,
      names[seat],
      ...game.finished.map(({ points }) => points[seat]),
      score,
      usual,
      expected,
    ]),
  ];
}
