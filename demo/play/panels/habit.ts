import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Solution } from '../../../src/core/engine/index.js';
import { totalToHoldAt, worstChoiceIn, type JudgedTurn } from '../coach/cost.js';
import { habitIn, type Habit } from '../coach/habit.js';
import { perfectPlay } from '../coach/solutions.js';
import { ratedGames } from '../progress.js';
import { CHOICES_NEEDED, choicesSeen } from '../rating.js';
import { whatWasBest, whatWasChosen } from './parts.js';
import { PlayPanel } from './play-panel.js';
import type { PlayProgress } from '../../../src/stored/site.js';

/** The player's costliest habit. It draws nothing until there is evidence of one. */
export class PlayHabit extends PlayPanel {
  static override properties: PropertyDeclarations = { perfect: { state: true } };

  declare private perfect?: Solution;
  #found?: { progress: PlayProgress; habit?: Habit; turns: JudgedTurn[] };

  protected override async firstUpdated(): Promise<void> {
    this.perfect = await perfectPlay();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const progress = this.scene?.progress;
    if (!this.perfect || progress === this.#found?.progress) return;
    const games = ratedGames(progress).filter(({ turns }) => turns?.every(({ lost }) => lost));
    const turns = games.map(({ turns }) => turns as JudgedTurn[]);
    const habit = choicesSeen(games) >= CHOICES_NEEDED ? habitIn(turns, this.perfect) : undefined;
    this.#found = { progress, habit, turns: turns.flat() };
  }

  protected override render() {
    const { habit, turns } = this.#found ?? {};
    if (!habit) return '';
    const { words } = this.scene;
    const { move, situation, share, example } = habit;
    const advice = whatWasBest(words, totalToHoldAt(this.perfect!, example));
    return html`<section class="habit">
      <h3 .textContent=${words.habit.title}></h3>
      <p>
        <b .textContent=${words.habit[move](words.habit.when[situation])}></b>
        <span
          .textContent=${words.habit.share(words.wholePercent(Math.floor(100 * share + 1e-9) / 100))}
        ></span>
      </p>
      <p class="soft" .textContent=${`${whatWasChosen(words, example)} ${advice}`}></p>
      <play-map
        .words=${words}
        .perfect=${this.perfect}
        .mistakes=${turns!.flatMap((turn) => worstChoiceIn(turn) ?? [])}
      ></play-map>
    </section>`;
  }
}
