import { css, html } from 'lit';
import type { PictureScene } from './scene.js';

/** A position as the game's own card shows it: each score over its bar, with the turn total striped. */
export function scoreboard(
  { words, rules }: PictureScene,
  [score, opponentScore]: number[],
  turnTotal = 0,
) {
  const seat = (name: string, banked: number, atRisk: number) =>
    html`<div .style=${`--banked:${banked / rules.target};--risk:${atRisk / rules.target}`}>
      <span .textContent=${name}></span>
      <b
        dir="ltr"
        .textContent=${words.number(banked) + (atRisk ? ` (+${words.number(atRisk)})` : '')}
      ></b>
      <i></i>
    </div>`;
  return html`<div class="scoreboard">
    ${seat(words.policy.you, score, turnTotal)} ${seat(words.policy.opponent, opponentScore, 0)}
  </div>`;
}

export const scoreboardStyles = css`
  .scoreboard {
    display: grid;
    flex: none;
    grid-template-columns: 1fr 1fr;
    gap: 0.3em;
    font-weight: 700;
    line-height: 1.15;
  }
  .scoreboard > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    align-items: center;
    justify-content: space-between;
    padding: 0.15em 0.5em 0.35em;
    border: 2px solid #0000;
    border-radius: 0.8em;
  }
  .scoreboard > :first-child {
    border-color: var(--accent);
  }
  .scoreboard b {
    font-size: 1.2em;
    white-space: nowrap;
  }
  .scoreboard i {
    display: flex;
    width: 100%;
    height: 0.6em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
    forced-color-adjust: none;
  }
  .scoreboard i::before,
  .scoreboard i::after {
    content: '';
    width: calc(var(--banked) * 100%);
    background: var(--accent);
  }
  .scoreboard i::after {
    width: calc(var(--risk) * 100%);
    background: repeating-linear-gradient(135deg, var(--accent) 0 2px, var(--line) 0 5px);
  }
`;
