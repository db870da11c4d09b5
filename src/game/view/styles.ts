import { css } from 'lit';
import { theme } from '../../element/theme.js';

const table = css`
  :host {
    max-width: max(48em, 768px);
  }
  .card {
    /* A hundredth of the card's width, or where that cannot be known, of a usual one. */
    --unit: min(1vw, 0.4rem);
  }
  @supports (container-type: inline-size) {
    /* Containment on the host would collapse it in a flex row. Here it can ask for a width. */
    .card {
      --unit: 1cqi;
      container-type: inline-size;
      contain-intrinsic-inline-size: 30em;
    }
  }
  /* English keeps its full stops on the right, also in a mirrored page. */
  .card:not([dir]) :is(p, details, [part='coach'], [role='alertdialog'] b) {
    direction: ltr;
  }

  .seats {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13em), 1fr));
    gap: 0.3em;
    padding: 0;
  }
  .crowded {
    grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
    max-height: min(25em, 9em + calc(32 * var(--unit)));
    overflow: auto;
    font-size: 0.875em;
  }
  [part~='player'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2em 0.4em;
    align-items: center;
    padding: 0.3em 0.6em 0.55em;
    border: 2px solid #0000;
    border-radius: 0.8em;
  }
  [part~='current'] {
    border-color: var(--accent);
    background: var(--tint);
  }
  bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='score'] {
    font-size: 1.4em;
    line-height: 1.2;
    unicode-bidi: isolate-override;
  }
  [part='bar'] {
    grid-column: 1/3;
    display: flex;
    height: 0.8em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }
  .crowded [part='score'] {
    font-size: 1em;
  }
  .crowded [part='bar'] {
    height: 0.45em;
  }
  [part='bar']::before,
  [part='bar']::after {
    content: '';
    width: calc(var(--banked) * 100%);
    background: var(--accent);
    transition: width 0.3s;
  }
  [part='bar']::after {
    width: calc(var(--risk) * 100%);
    background: repeating-linear-gradient(135deg, var(--accent) 0 2px, var(--tint) 0 5px);
  }
  /* Firefox drops the stripes in the default colour space, Oklab. */
  @supports (background: linear-gradient(in srgb, red, red)) {
    [part='bar']::after {
      background: repeating-linear-gradient(135deg in srgb, var(--accent) 0 2px, var(--tint) 0 5px);
    }
  }

  .felt {
    position: relative;
    text-align: center;
    text-wrap: balance;
  }
  .stage {
    display: grid;
    /* The dice give way to a long message, so the height never changes. */
    grid-template: minmax(0, min(8em, calc(42 * var(--unit)))) max-content / 100%;
    justify-items: center;
    align-content: start;
    gap: 0.6em;
    height: 14.5em;
    padding-top: 1em;
  }
  .dice {
    display: flex;
    justify-content: center;
    gap: 0.6em;
    /* Firefox and WebKit measure the dice before they know the row's height. */
    width: 100%;
  }
  [part='die'] {
    height: 100%;
    aspect-ratio: 1;
    filter: drop-shadow(0 0.25em 0.2em #0003);
  }
  svg {
    display: block;
    stroke-linecap: round;
    stroke-linejoin: round;
    --mark: #2b1d24;
    stroke: var(--mark);
    stroke-width: 2.5;
    fill: #ff9dbd;
  }
  .one {
    --mark: #c4162a;
  }
  .pig {
    fill: #ffc9da;
  }
  .body {
    fill: #fff;
  }
  .dots {
    stroke-width: 6;
  }
  .wheels {
    stroke: #7d7076;
  }
  .pips,
  .wheels {
    stroke-width: 17;
  }
  text {
    fill: var(--mark);
    stroke: none;
    font-size: 42px;
    font-weight: 700;
    text-anchor: middle;
  }
  [part='status'] b,
  .win b + span {
    display: block;
    font-size: clamp(1em, calc(6 * var(--unit)), 1.4em);
    font-weight: 700;
    line-height: 1.25;
  }
  .win b + span,
  :is(.bust, .wipe) b {
    margin-bottom: 0.15em;
    padding: 0.1em 0.6em;
    border-radius: 0.6em;
    background: var(--ink);
    color: var(--paper);
  }
  .win b + span {
    background: var(--accent);
    color: var(--on-accent);
  }
  .recap {
    height: 2.7em;
    margin-bottom: 0.4em;
    overflow: hidden;
    color: var(--soft);
    font-size: 0.8125em;
  }
  [role='alertdialog'] {
    position: absolute;
    inset: 0.5em 0;
    display: grid;
    gap: 1em;
    align-content: center;
    padding: 1em;
    border: 2px solid var(--accent);
    border-radius: 1em;
    background: var(--paper);
  }

  .moves,
  .faces,
  .footer,
  .odds {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }
  .moves button {
    flex: 1;
    padding: 0;
    border-color: var(--accent);
    font-size: clamp(1em, calc(6 * var(--unit)), 1.4em);
  }
  .faces {
    gap: calc(0.8 * var(--unit));
    margin-bottom: 0.6em;
  }
  .faces button {
    width: min(3.7em, calc(14 * var(--unit)));
    padding: 0;
    border: 0;
  }
  .footer {
    align-items: center;
    justify-content: space-between;
    margin-top: 0.8em;
  }
  .footer p {
    display: flex;
    gap: 1em;
  }
  @supports (container-type: inline-size) {
    @container (max-width: 26em) {
      .stage {
        height: 13.5em;
      }
      .recap {
        height: 4em;
      }
      .footer p {
        order: -1;
        width: 100%;
        justify-content: center;
      }
      .footer button {
        flex: 1;
      }
    }
  }

  [part='coach'] {
    display: grid;
    gap: 0.5em;
    align-content: center;
    min-height: 6em;
    margin-top: 0.8em;
    padding: 0.7em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  .odds p {
    flex: 1;
    padding: 0.1em;
    border: 2px solid #0000;
    border-radius: 0.6em;
    text-align: center;
  }
  .odds :first-child {
    flex-basis: 100%;
  }
  .odds .better {
    border-color: var(--accent);
    background: var(--paper);
  }
  [part='coach'] svg {
    width: 100%;
    height: 7em;
    overflow: visible;
    border-radius: 0.3em;
    background: var(--paper);
    fill: none;
    stroke: var(--accent);
  }
  [part='coach'] path {
    vector-effect: non-scaling-stroke;
  }
  figure {
    position: relative;
    padding-left: 2.6em;
  }
  figure::before,
  figure::after {
    content: '100%';
    position: absolute;
    inset: 0 auto auto 0;
    font-size: 0.8125em;
  }
  figure::after {
    content: '0%';
    inset: auto auto 0 0;
  }
  .area {
    fill: var(--accent);
    opacity: 0.2;
    stroke: none;
  }
  .even {
    stroke: var(--soft);
    stroke-dasharray: 0 6;
  }
  .slip {
    stroke: var(--ink);
    stroke-width: 10;
  }
  ul {
    padding-inline-start: 1.2em;
  }
  details {
    margin: 0.4em 0 -0.4em;
  }
  details > :is(p, ul) {
    margin-bottom: 0.7em;
  }

  @keyframes tumble {
    from {
      transform: translateY(-0.8em) rotate(-200deg) scale(0.6);
    }
  }
  @keyframes appear {
    from {
      opacity: 0.2;
    }
  }
  .thrown {
    animation: tumble 0.4s ease-out;
  }
  .hold .thrown {
    animation-name: appear;
  }
  @media (prefers-reduced-motion) {
    .thrown {
      animation-name: appear;
    }
    [part='bar']::before,
    [part='bar']::after {
      transition: none;
    }
  }
  @media (forced-colors) {
    [part='player'],
    .odds p:not(.better) {
      border-color: Canvas;
    }
    [part='bar'],
    [part='coach'] svg {
      --accent: CanvasText;
      --ink: CanvasText;
      --tint: Canvas;
      outline: 1px solid CanvasText;
      background: Canvas;
      forced-color-adjust: none;
    }
  }
`;

export const styles = [theme, table];
