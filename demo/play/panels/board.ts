// One position of a finished game, as the review shows it.
import { html } from 'lit';
import type { PlayedGame } from '../../../src/stored/site.js';
import { die, dieFor } from '../../../src/ui/controls/dice.js';
import type { Verdict } from '../coach/review.js';
import type { Step } from '../games/record.js';
import type { Words } from '../words.js';
import { whatWasBest } from './parts.js';

export interface BoardScene {
  words: Words;
  game: PlayedGame;
  names: string[];
  steps: Step[];
  /** How many steps have been made. */
  index: number;
  /** On the step that comes next, if that was a choice. */
  verdict?: Verdict;
}

export const positionAt = (steps: Step[], index: number) =>
  steps[index]?.before ?? steps.at(-1)!.after;

/** Says what led to the position. */
function lastMove({ words, names, steps, index }: BoardScene): string {
  if (!index) return words.steps.start;
  const { before, after, dice } = steps[index - 1];
  const name = names[before.current];
  if (!dice.length) return words.steps.held(name, before.turnTotal);
  const rolled = words.steps.rolled(name, dice.map(words.n).join(' + '));
  return !after.rolls && after.winner === null ? `${rolled} ${words.steps.bust}` : rolled;
}

function advice({ words, names, verdict }: BoardScene): string {
  if (!verdict) return '';
  const { seat, choice, points, holdAt } = verdict;
  const chose = words.steps.chose(names[seat], words[choice.move]);
  return `${chose} ${points ? whatWasBest(words, holdAt) : words.steps.right}`;
}

/** All of the board in words, for a screen reader. */
export function boardInWords(scene: BoardScene): string {
  const { words, names, steps, index } = scene;
  const { scores, turnTotal } = positionAt(steps, index);
  const seats = names.map((name, seat) => `${name} ${words.n(scores[seat])}`).join(', ');
  return `${lastMove(scene)} ${seats}. ${turnTotal ? words.steps.turnTotal(turnTotal) : ''} ${advice(scene)}`;
}

export function board(scene: BoardScene) {
  const { words, game, names, steps, index, verdict } = scene;
  const { scores, current, turnTotal, rules } = positionAt(steps, index);
  const seat = (name: string, at: number) => {
    const atRisk = at === current ? turnTotal : 0;
    return html`<p class=${at === current ? 'seat current' : 'seat'}>
      <bdi translate="no" .textContent=${name}></bdi>
      <b
        dir="ltr"
        .textContent=${words.n(scores[at]) + (atRisk ? ` (+${words.n(atRisk)})` : '')}
      ></b>
      <span class="bar"
        >${[scores[at], atRisk].map((points) => html`<i .style=${`width:${(100 * points) / rules.target}%`}></i>`)}</span
      >
    </p>`;
  };
  const dice = (steps[index - 1]?.dice ?? []).map((face) =>
    die(dieFor({ variant: game.variant, rules }, face, words.n)),
  );
  const move = (name: 'roll' | 'hold', { best, choice, chances }: Verdict) =>
    html`<p class=${name === best ? 'move best' : 'move'}>
      <b
        .textContent=${`${name === best ? '✓ ' : name === choice.move ? '✗ ' : ''}${words[name]}`}
      ></b>
      <span .textContent=${words.wins(words.percent(chances[name]))}></span>
    </p>`;
  return html`<div class="position">
    ${names.map(seat)}
    <p class="last">
      ${dice.length ? html`<play-picture aria-hidden="true" .content=${dice}></play-picture>` : ''}
      <span .textContent=${lastMove(scene)}></span>
    </p>
    <div class="judged">
      ${
        verdict
          ? html`${move('roll', verdict)} ${move('hold', verdict)}
              <p class="advice" .textContent=${advice(scene)}></p>`
          : ''
      }
    </div>
  </div>`;
}
