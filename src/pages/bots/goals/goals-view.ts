import { html } from 'lit';
import { MAX_GOALS, type Goal } from '../../../stored/bots.js';
import { button, icon } from '../../../ui/controls/buttons.js';
import { selectField, type Option } from '../../../ui/controls/fields.js';
import type { Words } from '../words.js';
import { RIVALS, gradeOf, type Judged } from './goals.js';

/** The goals as a student sees them, each ticked once it is met. */
export function goalList(words: Words, goals: Judged[], isScored: boolean) {
  if (!goals.length) return '';
  const { goals: say } = words;
  const item = ({ isMet, atLeast, name, points }: Judged) =>
    html`<li class=${isMet ? 'met' : ''}>
      <span role="img" aria-label=${isMet ? say.met : say.notMet}>${isMet ? '✓' : ''}</span>
      <span .textContent=${atLeast ? say.win(atLeast, words.rival(name)) : say.runs}></span>
      <small .textContent=${say.marks(points)}></small>
    </li>`;
  return html`<h2 .textContent=${isScored ? say.scored(gradeOf(goals)) : say.title}></h2>
    <ul class="goals" aria-label=${say.title}>
      ${goals.map(item)}
    </ul>`;
}

/** The teacher's fields for the goals. `rivals` has the names of those that the rules allow. */
export function goalFields(
  words: Words,
  goals: Goal[],
  rivals: string[],
  set: (goals: Goal[]) => void,
) {
  const { goals: say } = words;
  const options = Object.entries(RIVALS).map(([key, start]): Option => {
    const name = rivals.find((one) => one.startsWith(start));
    return [key, name ? words.rival(name) : say.unsuited(words.rival(start))];
  });

  function row(goal: Goal, at: number) {
    const change = (changes: Partial<Goal>) =>
      set(goals.map((one) => (one === goal ? { ...one, ...changes } : one)));
    const number = (name: 'atLeast' | 'points', label: string, most: number) => {
      const onChange = ({ target }: Event) => {
        const field = target as HTMLInputElement;
        if (field.reportValidity()) change({ [name]: field.valueAsNumber });
      };
      return html`<label class="field">
        <span .textContent=${label}></span>
        <input
          type="number"
          required
          min="0"
          max=${most}
          step="any"
          .value=${String(goal[name])}
          @change=${onChange}
        />
      </label>`;
    };
    return html`<div class="goal" role="group" aria-label=${say.goal(at + 1)}>
      ${number('atLeast', say.atLeast, 100)}
      ${selectField('rival', say.against, options, goal.rival, (rival) => change({ rival: rival as Goal['rival'] }))}
      ${number('points', say.worth, 1000)}
      <button
        aria-label=${say.remove(at + 1)}
        @click=${() => set(goals.filter((one) => one !== goal))}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  const add = () => set([...goals, { rival: 'optimal', atLeast: 48, points: 20 }]);
  return [
    goals.map(row),
    html`<p class="soft" .textContent=${say.zero}></p>`,
    button({ label: say.add, enabled: goals.length < MAX_GOALS, act: add }),
  ];
}
