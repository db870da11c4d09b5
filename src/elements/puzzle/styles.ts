import { css } from 'lit';
import { buttonStyles } from '../../ui/controls/buttons.js';
import { pigStyles } from '../../ui/controls/pig.js';
import { theme } from '../../ui/controls/theme.js';

const layout = css`
  :host {
    max-width: 32em;
  }
  .card {
    position: relative;
    font-size: clamp(16px, 1em, 18px);
    padding: 1em;
    overflow: auto;
    outline: 0;
  }
  .puzzle {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .heading,
  .foot,
  .middle,
  .marks {
    display: flex;
    gap: 0.2em 0.6em;
    align-items: center;
    justify-content: space-between;
  }
  .heading > b {
    font-size: 1.25em;
    line-height: 1.1;
  }
  .marks {
    gap: 0.2em;
  }
  .marks i {
    display: grid;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border: 2px solid var(--line);
    border-radius: 50%;
    font-style: normal;
    font-weight: 700;
  }
  .marks :is(.now, .right) {
    border-color: var(--accent);
  }
  .marks .right {
    background: var(--accent);
    color: var(--on-accent);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7em;
  }
  .seat {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }
  .seat b {
    font-size: 1.6em;
  }
  .bar {
    display: flex;
    width: 100%;
    height: 0.6em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
    forced-color-adjust: none;
  }
  .bar i {
    background: var(--soft);
  }
  .bar i + i {
    background: repeating-linear-gradient(-45deg, var(--accent) 0 4px, #0000 0 6px);
  }
  .middle {
    gap: 1.2em;
    justify-content: center;
  }
  .mascot {
    width: 4.8em;
    height: 4.8em;
  }
  .middle p {
    display: grid;
    text-align: center;
  }
  [part='turn-total'] {
    color: var(--accent);
    font-size: 3.4em;
    line-height: 1;
  }
  .move {
    display: grid;
    grid-template-rows: auto minmax(1.4em, auto);
    gap: 0.2em;
    text-align: center;
  }
  .move.best {
    font-weight: 700;
  }
  .big {
    min-height: 2.4em;
  }
  .move button.chosen {
    border-color: var(--accent);
    background: var(--tint);
    color: var(--ink);
  }
  [part='status'] {
    min-height: 4.1em;
    text-align: center;
  }
  .rules {
    color: var(--soft);
  }
  .foot {
    position: relative;
    min-height: 3.3em;
  }
  .foot button {
    flex: none;
    min-width: 5.5em;
  }
  .foot textarea {
    flex: 1;
    width: 0;
    font-size: 0.875em;
    resize: none;
  }
  .foot small {
    position: absolute;
    inset-inline-end: 0;
    top: calc(100% - 0.25em);
    font-size: 0.8125em;
  }
  [part='notice'] {
    margin: 0;
  }
`;

export const styles = [theme, buttonStyles, pigStyles, layout];
