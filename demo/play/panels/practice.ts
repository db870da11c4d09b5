import { html, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { today } from '../../../src/core/state/days.js';
import { perfectPlay } from '../coach/solutions.js';
import { keptMistakes } from '../practice/kept-mistakes.js';
import { dueOn, withAnswer } from '../practice/queue.js';
import { roundOf, type Question } from '../practice/round.js';
import { PlayPanel } from './play-panel.js';

/** A round of the player's own mistakes and their look-alikes, asked one at a time by `<pig-puzzle>`. */
export class PlayPractice extends PlayPanel {
  static override properties: PropertyDeclarations = {
    questions: { state: true },
    answers: { state: true },
    index: { state: true },
  };

  declare private questions?: Question[];
  /** Whether each question so far was answered rightly. */
  declare private answers: boolean[];
  declare private index: number;

  protected override firstUpdated(): void {
    void this.#beginRound();
  }

  protected override render() {
    const { questions, index } = this;
    if (!questions) return '…';
    return index < questions.length
      ? this.#question(questions[index], questions.length)
      : this.#ending();
  }

  #question({ position, isOwn }: Question, count: number) {
    const { words } = this.scene;
    const { index, answers } = this;
    const { score, opponentScore, turnTotal } = position;
    const isAnswered = index < answers.length;
    const origin = isOwn ? words.practice.own : words.practice.lookAlike;
    // A screen reader starts each question here, so this line has the position too.
    return html`<p class="soft place" tabindex="-1">
        <span .textContent=${words.practice.place(index + 1, count)}></span>
        <span
          class="unseen"
          .textContent=${words.practice.position(score, opponentScore, turnTotal)}
        ></span>
      </p>
      ${keyed(
        index,
        html`<pig-puzzle
          .scores=${[score, opponentScore]}
          .turnTotal=${turnTotal}
          @puzzle-answer=${({ detail }: CustomEvent<{ correct: boolean }>) => this.#record(detail.correct)}
        ></pig-puzzle>`,
      )}
      <p class="onward">
        ${
          isAnswered
            ? html`<span id="origin" .textContent=${origin}></span>
                <button
                  class="primary"
                  aria-describedby="origin"
                  .textContent=${words.practice.next}
                  @click=${() => this.#show(index + 1)}
                ></button>`
            : ''
        }
      </p>`;
  }

  #ending() {
    const { words, mistakes } = this.scene;
    const { practice } = words;
    const { answers } = this;
    const right = answers.filter(Boolean).length;
    let outlook = practice.none;
    if (mistakes.kept)
      outlook = mistakes.due ? practice.due(mistakes.due) : practice.tomorrow(mistakes.kept);
    return html`<div class="place ending" tabindex="-1">
        ${answers.length ? html`<p class="title" .textContent=${practice.right(right, answers.length)}></p>` : ''}
        <p .textContent=${outlook}></p>
        <p class="soft" .textContent=${practice.rule}></p>
      </div>
      ${mistakes.due ? html`<button class="primary" .textContent=${practice.again} @click=${() => this.#beginRound()}></button>` : ''}`;
  }

  async #beginRound(): Promise<void> {
    const perfect = await perfectPlay();
    this.questions = roundOf(dueOn(today(), keptMistakes.read().queue), perfect);
    this.answers = [];
    await this.#show(0);
  }

  async #show(index: number): Promise<void> {
    this.index = index;
    await this.updateComplete;
    this.querySelector<HTMLElement>('.place')?.focus();
  }

  /** A mistake counts as right only once its look-alike does too, so doing the opposite never passes. */
  async #record(isRight: boolean): Promise<void> {
    this.answers = [...this.answers, isRight];
    const { mistake } = this.questions![this.index];
    const pair = this.answers
      .map((wasRight, at) => ({ ...this.questions![at], wasRight }))
      .filter((one) => one.mistake === mistake);
    const isPassed = pair.every(({ wasRight }) => wasRight);
    if (!isPassed || pair.length === 2)
      keptMistakes.update(({ queue }) => ({
        queue: withAnswer(queue, mistake, isPassed, today()),
      }));
    await this.updateComplete;
    this.querySelector('.onward')?.scrollIntoView({ block: 'nearest' });
  }
}
