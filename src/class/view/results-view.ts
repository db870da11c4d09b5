import { html, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CopyBox } from '../../element/copy-box.js';
import { button } from '../../ui/buttons.js';
import { dataTable } from '../../ui/data-table.js';
import { downloadCsv, textToPaste, type Cell } from '../../ui/spreadsheet.js';
import { resultsOf, type Result } from '../results.js';
import { dotPlot, sittingPlot } from './charts.js';
import type { Scene } from './scene.js';

/** The end of the game: the ranking, its two charts, and the ways to take them away. */
export class ResultsView {
  readonly #copyBox: CopyBox;

  constructor(host: ReactiveControllerHost) {
    this.#copyBox = new CopyBox(host);
  }

  render(scene: Scene) {
    const { controller, words } = scene;
    const draw = () => {
      const results = resultsOf(controller.settings.classRules, controller.game);
      return [ranking(scene, results), dotPlot(scene, results), sittingPlot(scene, results)];
    };
    return html`<div part="results" tabindex="0">${guard([controller.game, words], draw)}</div>`;
  }

  exports(scene: Scene) {
    const { controller, words } = scene;
    return [
      button({
        label: words.download,
        act: () => void downloadCsv('pig-class.csv', cellsOf(scene)),
      }),
      button({
        label: words.copy,
        act: () => this.#copyBox.copy(textToPaste(cellsOf(scene)), controller.game),
      }),
      this.#copyBox.render(words, controller.game),
    ];
  }
}

const tenths = (value?: number) => value && Math.round(10 * value) / 10;

function ranking({ words, names }: Scene, results: Result[]) {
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

function cellsOf({ controller: { game, settings }, words, names }: Scene): Cell[][] {
  const rounds = game.finished.map((_, at) => words.roundPoints(at + 1));
  return [
    [words.rank, words.name, ...rounds, words.score, words.usual, words.expected],
    ...resultsOf(settings.classRules, game).map(({ seat, rank, score, usual, expected }) => [
      rank,
      names[seat],
      ...game.finished.map(({ points }) => points[seat]),
      score,
      usual,
      expected,
    ]),
  ];
}
