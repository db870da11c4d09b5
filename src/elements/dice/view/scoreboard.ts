import { html, nothing } from 'lit';
import type { Move } from '../../../core/game/session/moves.js';
import { ROOMY } from './fit.js';
import type { GameScene } from './scene.js';

/** `move` is one that is still being shown. Its seat keeps its old score in view until it lands. */
export function scoreboard({ controller, words, names }: GameScene, move?: Move) {
  const scoreText = (score: number, atRisk: number) =>
    words.n(score) + (atRisk ? ` (+${words.n(atRisk)})` : '');
  const { game } = controller.play;
  const { target } = game.rules;
  return html`<ol
    class=${names.length > ROOMY ? 'seats crowded' : 'seats'}
    .style=${`--seat-size:${Math.min(1.5, Math.sqrt(18 / names.length))}em`}
    tabindex=${names.length > 2 ? 0 : nothing}
  >
    ${game.scores.map((score, seat) => {
      const current = seat === game.current;
      const atRisk = current ? game.turnTotal : 0;
      // `.style` goes through CSSOM, which a strict CSP allows; a style attribute is blocked.
      return html`<li
        part=${`player seat-${seat}${current ? ' current' : ''}`}
        aria-current=${current}
      >
        <bdi translate="no" .textContent=${names[seat].name}></bdi>
        <b
          part="score"
          dir="ltr"
          data-was=${seat === move?.seat ? scoreText(move.before.scores[seat], move.before.turnTotal) : nothing}
          .textContent=${scoreText(score, atRisk)}
        ></b>
        <span part="bar" .style=${`--banked:${score / target};--risk:${atRisk / target}`}></span>
      </li>`;
    })}
  </ol>`;
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
export function revealCurrent(root: ParentNode): void {
  const seat = root.querySelector<HTMLElement>('[tabindex] > [part~=current]');
  const list = seat?.parentElement;
  if (list) list.scrollTop = seat.offsetTop - (list.clientHeight - seat.offsetHeight) / 2;
}
