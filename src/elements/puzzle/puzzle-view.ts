import { html, type ReactiveElement } from 'lit';
import { bustOf, isOrdinaryDie } from '../../core/engine/rules.js';
import { countOf, phraseOf } from '../../core/settings/strategy.js';
import { PRESETS, diceOf, isCoin } from '../../core/settings/variants.js';
import { dateInWords } from '../../core/state/days.js';
import { range } from '../../core/state/repeat.js';
import { PUZZLES_A_DAY } from '../../stored/puzzle.js';
import { button } from '../../ui/controls/buttons.js';
import { copyFrom } from '../../ui/controls/export.js';
import { liveRegion } from '../../ui/controls/live-region.js';
import { noticeBoard } from '../../ui/controls/notice-board.js';
import { pig, type Mood } from '../../ui/controls/pig.js';
import { unsavedLine } from '../../ui/controls/unsaved.js';
import { FocusController } from '../../ui/element/focus-controller.js';
import type { PuzzleController } from './puzzle-controller.js';
import type { Settings } from './settings.js';
import { bestOf, isClose, reasonFor, type Move, type PuzzleAnswer } from './verdict.js';
import type { Words } from './words.js';

function rulesInWords(words: Words, { variant, rules, rival }: Settings): string {
  const { extraRule } = PRESETS[variant];
  const extraRules = { wipe: words.wipe, doubles: words.doubles(bustOf(rules)) };
  return [
    words.firstTo(words.dice[diceOf(variant)], rules.target),
    !isCoin(variant) &&
      !isOrdinaryDie(rules.faces) &&
      words.faces(rules.faces.map(words.n).join(' ')),
    isCoin(variant) ? words.tails : words.bust(bustOf(rules)),
    extraRule && extraRules[extraRule],
    words.rivalPlays[phraseOf(rival)](countOf(rival)),
  ]
    .filter(Boolean)
    .join(' ');
}

function verdictOf(words: Words, answer: PuzzleAnswer): string {
  if (isClose(answer)) return words.either;
  return (answer.correct ? words.right : words.wrong)(words[bestOf(answer)]);
}

function moodOf(answer?: PuzzleAnswer): Mood {
  if (!answer) return 'uneasy';
  return answer.correct ? 'pleased' : 'dismayed';
}

export class PuzzleView {
  readonly #host: ReactiveElement;
  readonly #puzzle: PuzzleController;
  readonly #focus: FocusController;
  readonly #notices = noticeBoard('pig-puzzle');
  /** Nothing is announced until the reader has answered a question here. */
  #wasUsed = false;
  #copy?: { line: string; worked: boolean };

  constructor(host: ReactiveElement, puzzle: PuzzleController) {
    this.#host = host;
    this.#puzzle = puzzle;
    this.#focus = new FocusController(host, () => '.card');
  }

  render(words: Words, settings: Settings) {
    const puzzle = this.#puzzle;
    const { position, answers, index } = puzzle;
    const answer: PuzzleAnswer | undefined = answers[index];
    const verdict = answer && [
      verdictOf(words, answer),
      reasonFor(words, settings.rules, position!, answer),
    ];
    const number = (value?: number) => (value === undefined ? '–' : words.n(value));
    const seat = (name: string, score?: number, more = 0) =>
      html`<div class="seat">
        <span .textContent=${name}></span> <b .textContent=${number(score)}></b>
        <div class="bar">
          ${[score ?? 0, more].map((points) => html`<i .style=${`width:${(100 * points) / settings.rules.target}%`}></i>`)}
        </div>
      </div>`;
    return html`<div
      class="card"
      role="group"
      tabindex="-1"
      aria-label=${words.title}
      lang=${words.tag}
      dir=${words.rtl ? 'rtl' : 'ltr'}
    >
      <div class="puzzle">
        ${this.#notices(puzzle.notices)}
        <div class="heading">
          <b .textContent=${this.#isOver ? this.#summary(words, answers) : words.question}></b
          >${settings.daily ? this.#marks(words, answers) : ''}
        </div>
        <div class="pair">
          ${seat(words.you, position?.score, position?.turnTotal)}
          ${seat(words.rival, position?.opponentScore)}
        </div>
        <div class="middle">
          <span class="mascot">${pig(moodOf(answer))}</span>
          <p>
            <span .textContent=${words.turnTotal}></span>
            <b part="turn-total" .textContent=${number(position?.turnTotal)}></b>
          </p>
        </div>
        <div class="pair">
          ${this.#move(words, 'roll', answer)} ${this.#move(words, 'hold', answer)}
        </div>
        <p part="status" class=${verdict ? '' : 'rules'}>
          <b .textContent=${verdict?.[0] ?? ''}></b>
          <span .textContent=${verdict?.[1] ?? rulesInWords(words, settings)}></span>
        </p>
        ${settings.daily ? html`<div class="foot">${this.#foot(words, answers)}</div>` : ''}
        ${unsavedLine(puzzle.isUnsaved, words.unsaved)}
        ${liveRegion(`${index} ${!!answer}`, this.#wasUsed ? this.#speech(words, verdict) : '')}
      </div>
    </div>`;
  }

  get mainControl(): string {
    const { choice } = this.#puzzle;
    return choice && this.#host.renderRoot.querySelector('.foot button')
      ? '.foot button'
      : '[part~=roll]';
  }

  get #isOver(): boolean {
    const { answers, index } = this.#puzzle;
    return answers.length === PUZZLES_A_DAY && index === PUZZLES_A_DAY - 1;
  }

  #summary(words: Words, answers: PuzzleAnswer[]): string {
    const { streak } = this.#puzzle;
    const score = `${words.n(answers.filter(({ correct }) => correct).length)}/${words.n(PUZZLES_A_DAY)}`;
    return streak ? `${score} · ${words.streak(streak)}` : score;
  }

  #move(words: Words, move: Move, answer?: PuzzleAnswer) {
    const puzzle = this.#puzzle;
    const choose = () => {
      this.#wasUsed = true;
      puzzle.choose(move);
    };
    const isBest = answer && (isClose(answer) || move === bestOf(answer));
    const look = `big ${move === puzzle.choice ? 'chosen' : ''}`;
    return html`<div class="move ${isBest ? 'best' : ''}">
      ${button({ label: words[move], part: move, look, enabled: puzzle.canAnswer, act: choose })}
      <p
        .textContent=${answer ? `${isBest ? '✓ ' : ''}${words.wins(words.percent(answer[move]))}` : ''}
      ></p>
    </div>`;
  }

  #marks(words: Words, answers: PuzzleAnswer[]) {
    const { index } = this.#puzzle;
    const mark = (at: number) => {
      if (answers[at]) return answers[at].correct ? html`<i class="right">✓</i>` : html`<i>✗</i>`;
      return html`<i class=${at === index ? 'now' : ''}></i>`;
    };
    return html`<span class="marks" role="img" aria-label=${words.place(index + 1, PUZZLES_A_DAY)}
      >${range(0, PUZZLES_A_DAY - 1).map(mark)}</span
    >`;
  }

  #foot(words: Words, answers: PuzzleAnswer[]) {
    const puzzle = this.#puzzle;
    const { index, date, streak } = puzzle;
    if (this.#isOver) return this.#result(words, answers);
    const next = () => {
      puzzle.next();
      this.#focus.moveTo('[part~=roll]');
    };
    return html`<p class="rules">
        <bdi .textContent=${dateInWords(date, words.tag)}></bdi>
        <span .textContent=${streak ? ` · ${words.streak(streak)}` : ''}></span>
      </p>
      ${answers[index] ? button({ label: words.next, part: 'next', look: 'primary', act: next }) : ''}`;
  }

  /** The line to share. It shows which answers were right, and never gives a move away. */
  #result(words: Words, answers: PuzzleAnswer[]) {
    const marks = answers.map(({ correct }) => (correct ? '🐷' : '⬜')).join('');
    const line = [words.title, this.#puzzle.date, marks, this.#summary(words, answers)].join(' ');
    const copy = this.#copy;
    const copyLine = () => {
      this.#copy = {
        line,
        worked: copyFrom(this.#host.renderRoot.querySelector('textarea')!),
      };
      this.#host.requestUpdate();
    };
    return html`<textarea
        part="result"
        readonly
        rows="2"
        aria-label=${words.result}
        .value=${line}
      ></textarea>
      ${button({ label: words.copy, part: 'copy', look: 'primary', act: copyLine })}
      <small
        role="status"
        .textContent=${copy?.line === line ? words[copy.worked ? 'copied' : 'copyByHand'] : ''}
      ></small>`;
  }

  #speech(words: Words, verdict?: string[]): string {
    const { position, answers, index } = this.#puzzle;
    if (verdict) {
      const chances = (['roll', 'hold'] as const).map(
        (move) => `${words[move]}: ${words.wins(words.percent(answers[index][move]))}.`,
      );
      return [verdict[0], ...chances, verdict[1]].join(' ');
    }
    if (!position || !index) return '';
    const { score, opponentScore, turnTotal } = position;
    return `${words.place(index + 1, PUZZLES_A_DAY)}. ${words.you}: ${words.n(score)}. ${words.rival}: ${words.n(opponentScore)}. ${words.turnTotal}: ${words.n(turnTotal)}.`;
  }
}
