import { css, html } from 'lit';
import { button } from './buttons.js';

export const dialog = (
  text: string,
  words: { yes: string; no: string },
  answer: (yes: boolean) => void,
) =>
  html`<div role="alertdialog" aria-label=${text}>
    <b .textContent=${text}></b>
    <div>
      ${button({ part: 'yes', label: words.yes, act: () => answer(true) })}
      ${button({ part: 'no', label: words.no, act: () => answer(false), look: 'primary' })}
    </div>
  </div>`;

/** The question lies well away from the buttons that ask it, so that a double tap cannot say yes. */
export const questionStyles = css`
  [role='alertdialog'] {
    position: absolute;
    inset: 14% 0 auto;
    z-index: 3;
    display: grid;
    gap: 0.9em;
    width: min(24em, 100% - 1.5em);
    margin: auto;
    padding: 1.2em;
    border: 2px solid var(--accent);
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 0.6em 2em #0005;
    text-align: center;
  }
  [role='alertdialog'] b {
    font-size: 1.15em;
  }
  [role='alertdialog'] div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
  }
`;
