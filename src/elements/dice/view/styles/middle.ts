import { css } from 'lit';

/** The middle of the card: the pig, the turn total, the dice and what is said of them. */
export const middleStyles = css`
  .middle {
    position: relative;
    display: grid;
    grid-template: minmax(3em, 1fr) / minmax(0, 1fr);
    grid-auto-rows: max-content;
    padding: 0.3em 0;
    text-align: center;
  }
  .arena {
    --side: 4.8em;
    position: relative;
  }
  /* A browser would count it as a shift of the page if the pictures showed before they had their size. */
  .arena:not([style]) {
    opacity: 0;
  }
  /* In here, 1em is the side of the pig. */
  .pictures {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.1em;
    place-content: center;
    align-items: center;
    font-size: var(--side);
  }
  .mascot {
    position: relative;
    width: 1em;
    height: 1em;
  }
  ::slotted([slot='mascot']) {
    width: 100%;
    height: 100%;
    font-size: 0.7em;
    object-fit: contain;
  }
  ::slotted([slot='die']) {
    max-height: 1em;
    line-height: 1;
    object-fit: contain;
  }
  .total {
    position: relative;
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1em;
  }
  [part='turn-total'],
  .leaving {
    color: var(--accent);
    font-size: 0.82em;
    font-style: normal;
    font-weight: 700;
    letter-spacing: -0.04em;
    line-height: 0.95;
    white-space: nowrap;
  }
  .digits-4 {
    font-size: 0.55em;
  }
  .total span {
    color: var(--soft);
    font-size: max(12px, 0.115em);
    font-weight: 700;
    line-height: 1.1;
  }
  .leaving {
    position: absolute;
    inset: 0;
    z-index: 1;
    opacity: 0;
    pointer-events: none;
  }
  .leaving::before {
    content: attr(data-points);
  }
  :is(.bust, .wipe) :is([part='turn-total'], .leaving) {
    color: var(--ink);
  }
  .dice {
    display: flex;
    gap: 0.14em;
    justify-content: center;
    min-width: 1.2em;
    padding: 0.1em 0;
    font-size: var(--die-side, 0.82em);
  }
  .dice.of-2 {
    min-width: 2.14em;
  }

  .trail {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    height: 1.4em;
    font-size: 1.5em;
  }
  .narrow .trail {
    font-size: 1.3em;
  }
  /* A long turn's dice shrink to fit. */
  .trail .die {
    flex: initial;
    min-width: 0;
    height: auto;
    aspect-ratio: 1;
  }
  .trail i {
    flex: none;
    width: 1em;
    height: 1em;
    border: 2px dashed var(--line);
    border-radius: 22%;
  }
  .trail:is(.bust, .wipe) .die:not(.busts) {
    opacity: 0.35;
    transform: translateY(0.1em) rotate(14deg);
  }

  .caption {
    display: grid;
    align-content: center;
    min-height: 3.3em;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .narrow .caption {
    min-height: 3.9em;
  }
  .short .caption {
    min-height: 2.8em;
    font-size: 0.9em;
  }
  .caption b {
    display: block;
    font-size: 1.15em;
  }
  .narrow .caption b {
    font-size: 1em;
  }
  .caption:is(.bust, .wipe) b,
  .win .standing {
    display: block;
    width: fit-content;
    margin: 0 auto 0.1em;
    padding: 0.1em 0.7em;
    border-radius: 0.7em;
    background: var(--ink);
    color: var(--paper);
  }
  .win .standing {
    background: none;
    color: var(--accent);
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1.1;
  }
  .narrow .win .standing {
    padding: 0;
    font-size: 1.4em;
  }
  .recap {
    max-height: 2.5em;
    overflow: hidden;
    color: var(--soft);
    font-size: 0.8125em;
  }

  .confetti i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.5em;
    height: 0.9em;
    border-radius: 0.15em;
    background: var(--accent);
    opacity: 0;
  }
  .confetti i:nth-child(3n) {
    background: #ffc531;
  }
  .confetti i:nth-child(3n + 1) {
    background: #45b8f0;
  }
`;
