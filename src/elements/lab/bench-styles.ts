import { css } from 'lit';

/** The tabs and the bench, which together fit a 360 by 640 phone and a 660 by 371 frame. */
export const benchStyles = css`
  .card [role='tablist'] {
    gap: 0.15em;
    margin-bottom: 0.4em;
  }
  /* A small frame has no room to spare. */
  @media (min-height: 700px) {
    .card [role='tablist'] {
      margin-bottom: 0.9em;
    }
    .card #panel {
      padding-inline: 0.4em;
    }
    .card .head {
      margin-bottom: 0.6em;
    }
  }
  .exports {
    display: contents;
  }
  .young .exports {
    display: none;
  }
  .card [role='tab'] {
    padding: 0 0.3em;
    line-height: 1.05;
  }
  [role='tab'][aria-selected='false']:not(:hover) {
    border-color: #0000;
    color: var(--soft);
  }
  [role='tab'] span {
    font-size: 0.9375em;
  }
  .narrow [role='tab'] {
    flex: 1 0 44px;
    padding: 0 0.15em;
  }
  .narrow [role='tablist'] {
    gap: 0;
  }
  .narrow [aria-selected='true'] {
    flex: 9 1 0;
    min-width: min-content;
    overflow-wrap: normal;
  }
  .narrow [aria-selected='true'] .icon {
    display: none;
  }
  /* On a phone, only the open tab has room for its name. */
  .narrow [aria-selected='false'] span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .bench {
    --stage: clamp(14.5em, min(38 * var(--unit), 58vh), 25em);
    display: grid;
    grid-template: 'head head' auto 'stage desk' auto 'line desk' 1fr / minmax(0, 5fr) minmax(
        17.5em,
        3fr
      );
    gap: 0 1em;
  }
  .narrow .bench {
    --stage: clamp(14em, 100vh - 26em, 22em);
    grid-template: 'head' 'stage' 'line' 'desk' / minmax(0, 1fr);
  }
  .head {
    grid-area: head;
    margin-bottom: 0.35em;
  }
  h2 {
    font-size: clamp(1.2em, calc(3 * var(--unit)), 1.7em);
    line-height: 1.15;
  }
  #panel h2:focus-visible {
    outline: 0;
  }
  .prompt {
    color: var(--soft);
    font-size: 0.9375em;
    line-height: 1.2;
  }
  .bench > .stage {
    --size: clamp(16px, min(2.4 * var(--unit), 3.6vh), 30px);
    --row: calc(55 * var(--unit) - 30px);
    grid-area: stage;
    height: var(--stage);
  }
  .narrow .bench > .stage {
    --size: 16px;
    --row: calc(92 * var(--unit));
  }
  .card:not(.narrow) .for-policy:not(.lesson) {
    --stage: clamp(17.5em, min(48 * var(--unit), 70vh), 30em);
    grid-template-areas: 'stage head' 'stage desk' 'stage desk';
  }
  .narrow .for-policy {
    --stage: 17.5em;
  }
  .pressable {
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
    -webkit-tap-highlight-color: #0000;
  }
  .line {
    grid-area: line;
  }
  .desk {
    display: grid;
    grid-area: desk;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    align-content: start;
  }
  .narrow .desk {
    margin-top: 0.4em;
  }
  .runs {
    gap: 0.25em;
  }
  .row.runs button {
    padding: 0 0.25em;
    font-size: 0.9375em;
    line-height: 1.05;
    min-height: max(44px, 2.9em);
    min-width: 44px;
    overflow-wrap: normal;
  }
  .row.runs > :first-child {
    flex: 3 1 0;
    min-width: min-content;
  }
  .start-again {
    justify-self: end;
  }
  .show-own,
  .find-odd {
    justify-self: start;
  }
  .slider > span {
    font-size: 0.875em;
    font-weight: 700;
  }
  .desk .slider {
    column-gap: 0.4em;
  }
  .desk [type='number'] {
    width: 4em;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.4em;
    align-items: center;
  }
  fieldset legend {
    float: left;
    margin: 0;
    font-size: 0.875em;
  }
  fieldset select {
    flex: 1 1 10em;
    width: 5em;
  }
  .for-duel select {
    flex-basis: 5em;
  }
  /* The menu already says what the number counts. */
  fieldset .slider > span {
    display: none;
  }
  .for-duel fieldset .slider {
    flex: 0 1 4em;
  }
  .for-duel fieldset [type='range'] {
    display: none;
  }
  .stage-tools figure {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
    align-items: center;
  }
  .stage-tools figure > :not(figcaption, .tools) {
    width: 100%;
  }
  #panel.young .runs button {
    flex: 1 1 0;
    font-size: 1.1em;
  }
`;
