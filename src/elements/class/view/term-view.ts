import { html, type LitElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { dateInWords, today } from '../../../core/state/days.js';
import type { SchoolClass, PastGame } from '../../../stored/classes.js';
import { dotStyles } from '../../../ui/charts/dots.js';
import { button } from '../../../ui/controls/buttons.js';
import { dataTableStyles } from '../../../ui/controls/data-table.js';
import { selectField, type Option } from '../../../ui/controls/fields.js';
import { pig } from '../../../ui/controls/pig.js';
import { printAlone } from '../../../ui/controls/print.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { setupOfPast } from '../term/results.js';
import type { Words } from '../words.js';
import { pastCorrectionSheet } from './correction-sheet.js';
import { dateTagOf } from './dates.js';
import { classNameOf } from './form-controller.js';
import { resultStyles } from './result-styles.js';
import { Exports, finishedGame, resultCells, resultsPanel } from './results-view.js';
import type { FormScene } from './scene.js';
import { GAMES_SHOWN, labelsOf, termCells, termSheet, type Term } from './term-sheet.js';
import { printStyles, termStyles } from './term-styles.js';

/** The room on a sheet of A4 or Letter that is turned on its side, in points. */
const PAPER = { width: 730, height: 530 };

/** The Past games screen: the whole term, or any one game of it. */
export class TermView {
  readonly #host: LitElement;
  readonly #questions: QuestionController;
  readonly #exports: Exports;
  /** The id of the game on show. With none, it is the whole term. */
  #gameId = '';
  /** The round of that game that is being corrected. */
  #round?: number;

  constructor(host: LitElement, questions: QuestionController) {
    this.#host = host;
    this.#questions = questions;
    this.#exports = new Exports(host);
  }

  show(gameId: string): void {
    this.#gameId = gameId;
    this.#host.requestUpdate();
  }

  render(scene: FormScene, schoolClass: SchoolClass, backups: unknown, leave: () => void) {
    const { register, words } = scene;
    const past = register.past.of(schoolClass.id);
    const term = {
      games: past.games,
      pupils: [...schoolClass.pupils, ...register.formerPupilsOf(schoolClass)],
    };
    const name = classNameOf(schoolClass, words);
    const game = past.games.find(({ id }) => id === this.#gameId);
    const inputs = [past, schoolClass, words, game];
    const back = () => {
      this.#gameId = '';
      leave();
    };

    const showRound = (round?: number) => {
      this.#round = round;
      this.#host.requestUpdate();
    };
    if (game && this.#round !== undefined)
      return pastCorrectionSheet(words, game, term.pupils, this.#round, showRound, (corrected) =>
        register.correct(schoolClass.id, corrected),
      );

    let body: unknown = html`<div class="no-games">
      <span class="mascot">${pig('calm')}</span>
      <p .textContent=${words.term.none}></p>
    </div>`;
    let actions: unknown = '';
    if (game) {
      const finished = () => finishedGame(game, setupOfPast(game, term.pupils), words);
      body = resultsPanel(inputs, finished);
      actions = [
        this.#exports.render(words, game, `${name} ${game.date}`, () => resultCells(finished())),
        button({
          label: words.correct,
          look: 'quiet correct',
          act: () =>
            this.#questions.ask({
              text: () => words.askChangeKept,
              onYes: () => showRound(0),
              asker: '.correct',
            }),
        }),
        button({
          label: words.term.delete,
          look: 'quiet delete',
          icon: 'erase',
          act: () => this.#delete(scene, schoolClass, game),
        }),
      ];
    } else if (past.games.length) {
      body = html`<div class="term">${guard(inputs, () => termSheet(term, words))}</div>`;
      actions = [
        this.#exports.render(words, past, `${name} ${words.pastGames} ${today()}`, () =>
          termCells(term, words),
        ),
        button({ label: words.term.print, act: () => this.#print(name, term, words) }),
      ];
    }
    return html`<div class="play over past">
      <header>
        <h2 tabindex="-1">
          <span .textContent=${words.pastGames}></span>
          <small translate="no" .textContent=${name}></small>
        </h2>
        ${past.games.length ? guard(inputs, () => this.#chooser(past.games, words, game)) : ''}
      </header>
      ${body}
      <div class="footer">
        ${backups} ${actions} ${button({ label: words.back, look: 'primary', act: back })}
      </div>
    </div>`;
  }

  #chooser(games: PastGame[], words: Words, shown?: PastGame) {
    const labels = labelsOf(games, words, (date) => dateInWords(date, dateTagOf(words), 'medium'));
    const options = games.map(({ id }, at): Option => [id, labels[at]]).reverse();
    return selectField(
      'past-game',
      words.term.show,
      [['', words.term.all], ...options],
      shown?.id ?? '',
      (id) => this.show(id),
    );
  }

  #delete({ register, controller, words }: FormScene, { id }: SchoolClass, game: PastGame): void {
    this.#questions.ask({
      text: () => words.term.askDelete(dateInWords(game.date, dateTagOf(words))),
      onYes: () => {
        register.past.drop(id, game.id);
        if (controller.play.id === game.id) controller.newGame();
      },
      asker: '.delete',
    });
  }

  /** The type is made as small as it must be for the chart and the table to share one page. */
  #print(name: string, term: Term, words: Words): void {
    const widthInEms = 30 + 2.75 * Math.min(GAMES_SHOWN, term.games.length);
    const heightInEms = 1.3 * term.pupils.length + 14;
    const size = Math.min(10, PAPER.width / widthInEms, (0.86 * PAPER.height) / heightInEms);
    const content = html`<h1 .textContent=${`${words.pastGames}: ${name}`}></h1>
      <div .style=${`--table-size:${size}pt`}>${termSheet(term, words)}</div>`;
    const styles = [dataTableStyles, dotStyles, resultStyles, termStyles, printStyles];
    printAlone(this.#host.renderRoot, { content, styles, words });
  }
}
