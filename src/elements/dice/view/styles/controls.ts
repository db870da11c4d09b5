import { css } from 'lit';

export const controlStyles = css`
  .controls {
    position: relative;
  }
  .moves {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  /* Where a button is, ours or the page's. */
  .place {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .place::slotted(*) {
    box-sizing: border-box;
    min-width: 0;
    min-height: max(44px, 2.5em);
    font-size: 1.125em;
    touch-action: manipulation;
  }
  .controls .big {
    min-height: 2.5em;
  }
  .short .controls .big {
    min-height: max(44px, 2.45em);
    font-size: 1.125em;
  }
  .place[name='new-game'] {
    position: absolute;
    inset: 0;
    max-height: 4.4em;
    margin: auto;
  }
  /* It is there for a screen reader, and shows when the keyboard reaches it. */
  .say-scores {
    position: absolute;
    inset: 0 0 auto auto;
    z-index: 2;
  }
  .say-scores:not(:focus-visible) {
    opacity: 0;
    pointer-events: none;
  }

  /* Beside the dice, where a tap too many on Roll or Hold cannot land on it. */
  [part~='skip'] {
    z-index: 1;
    grid-area: middle;
    place-self: end;
    margin-bottom: 4.3em;
    padding: 0 0.7em;
    border: 2px solid var(--accent);
    border-radius: 2em;
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
  }

  .tiny [part~='skip'] {
    flex-direction: column;
    gap: 0;
    padding: 0 0.4em;
    border-radius: 0.8em;
    line-height: 0.9;
  }
  .short [part~='skip'] {
    grid-area: controls;
    place-self: stretch;
    margin: 0;
    border-radius: 0.8em;
  }

  .footer {
    display: flex;
    flex: none;
    align-items: center;
    flex-wrap: wrap;
    justify-content: flex-end;
    min-height: 2.75em;
  }
  .footer > [part~='new-game'] {
    flex: 1 1 min-content;
    max-width: max-content;
    margin-inline-end: auto;
  }
  .record {
    display: flex;
    flex: none;
    gap: 0 0.9em;
    margin-inline: 0.4em;
    color: var(--soft);
    font-size: 0.875em;
    white-space: nowrap;
  }
  .record b {
    color: var(--ink);
  }
  summary.quiet {
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .narrow:not(.projector) .record {
    flex-direction: column;
    font-size: 0.8125em;
    line-height: 1.2;
  }
  /* Where there is no room beside an icon, its words go under it. */
  :is(.tiny, .wide.short) .terse,
  .narrow:not(.projector) [part~='reset-wins'] {
    flex-direction: column;
    gap: 0;
    max-width: 3.6em;
    padding: 0 0.1em;
    text-align: center;
  }
  :is(.tiny, .wide.short) .terse > span,
  .narrow:not(.projector) [part~='reset-wins'] > span {
    font-size: 0.7em;
    line-height: 1;
  }
`;
