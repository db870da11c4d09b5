import { html } from 'lit';
import { button, icon } from '../../../ui/controls/buttons.js';
import { selectField } from '../../../ui/controls/fields.js';
import { RIVALS, gradeOf, isWithin, type Judged } from './goals.js';
import { MAX_GOALS, type Goal } from '../../../stored/bots.js';

export const inWords = ({ atLeast, name }: Judged) =>
  `at least ${atLeast}% against ${name.toLowerCase()}`;

/** The goals as a student sees them, each ticked once it is met. */
export function goalList(goals: Judged[], isScored: boolean) {
  if (!goals.length) return '';
  const item = (goal: Judged) =>
    html`<li class=${goal.isMet ? 'met' : ''}>
      <span role="img" aria-label=${goal.isMet ? 'Met' : 'Not met'}>${goal.isMet ? '✓' : ''}</span>
      <span .textContent=${`Win ${inWords(goal)}`}></span>
      <small .textContent=${`${goal.points} ${goal.points === 1 ? 'point' : 'points'}`}></small>
    </li>`;
  return html`<h2 .textContent=${isScored ? `Goals: ${gradeOf(goals)} out of 100` : 'Goals'}></h2>
    <ul class="goals" aria-label="Goals">
      ${goals.map(item)}
    </ul>`;
}

/** The teacher's fields for the goals. `rivals` has the names of those that the rules allow. */
export function goalFields(goals: Goal[], rivals: string[], set: (goals: Goal[]) => void) {
  const options = Object.entries(RIVALS).map(([key, start]): [string, string] => [
    key,
    rivals.find((name) => name.startsWith(start)) ?? `${start} (not under these rules)`,
  ]);
  function row(goal: Goal, at: number) {
    const change = (changes: Partial<Goal>) =>
      set(goals.map((one) => (one === goal ? { ...one, ...changes } : one)));
    const number = (name: 'atLeast' | 'points', label: string, most: number) => {
      const onChange = ({ target }: Event) => {
        const field = target as HTMLInputElement;
        if (isWithin(field.valueAsNumber, most)) change({ [name]: field.valueAsNumber });
        else field.reportValidity();
      };
      return html`<label class="field">
        <span>${label}</span>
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
    return html`<div class="goal" role="group" aria-label=${`Goal ${at + 1}`}>
      ${number('atLeast', 'Win at least, %', 100)}
      ${selectField('rival', 'Against', options, goal.rival, (rival) => change({ rival: rival as Goal['rival'] }))}
      ${number('points', 'Points', 1000)}
      <button
        aria-label=${`Remove goal ${at + 1}`}
        @click=${() => set(goals.filter((one) => one !== goal))}
      >
        ${icon('close')}
      </button>
    </div>`;
  }
  const add = () => set([...goals, { rival: 'optimal', atLeast: 48, points: 25 }]);
  return [
    goals.map(row),
    button({ label: 'Add a goal', enabled: goals.length < MAX_GOALS, act: add }),
  ];
}
