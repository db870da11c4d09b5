import { css } from 'lit';

export const lessonStyles = css`
  .bench.lesson {
    --stage: clamp(9.5em, min(30 * var(--unit), 42vh), 19em);
  }
  .narrow .bench.lesson {
    --stage: clamp(11em, 100vh - 30em, 20em);
  }
  .bench.step-predict {
    grid-template: 'head' 'stage' 'line' 'desk' / minmax(0, 46em);
    justify-content: center;
    --stage: clamp(var(--least-stage, 7em), min(22 * var(--unit), 28vh), 14em);
  }
  .narrow .bench.step-predict {
    --stage: clamp(var(--least-stage, 7em), max(min(28vh, 11em), 100vh - 29em), 20em);
  }
  .young .step-predict {
    --least-stage: 6em;
  }
  .bench.step-predict > .stage {
    --row: min(730px, 92 * var(--unit));
  }
  .step-predict .race {
    --racer: calc(2.1 * var(--size));
  }
  /* Here the line is the card's whole width, so the words of chance fit side by side. */
  .card:not(.narrow) .step-predict .spinner + span {
    margin: 0.1em 0;
    font-size: 1.1em;
  }
  .step-predict .desk {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-top: 0.4em;
  }
  /* The question to answer comes first, and the experiment that is over goes below it. */
  .narrow :is(.step-check, .step-explain) {
    grid-template-areas: 'head' 'line' 'desk' 'stage';
  }
  .card:not(.narrow) :is(.step-check, .step-explain) {
    grid-template: 'head desk' auto 'line desk' auto 'stage desk' 1fr / minmax(0, 3fr) minmax(
        0,
        4fr
      );
  }
  .card .for-policy:is(.step-check, .step-explain) {
    --stage: 18em;
  }
  :is(.step-check, .step-explain) > .stage {
    margin-top: 0.4em;
  }
  .card:not(.narrow) :is(.step-check, .step-explain) > .stage {
    --row: calc(40 * var(--unit));
  }
  /* Only the question that is being asked stands out. */
  .card :is(.step-check, .step-explain) h2.ask {
    color: var(--soft);
    font-size: 1em;
    font-weight: 400;
  }

  /* The points of the last turn could be taken for an answer to the check. */
  :is(.step-check, .step-explain) > .stage .result {
    display: none;
  }

  .lesson [tabindex='-1'] {
    outline: 0;
  }
  .stage.small {
    --size: 11px;
    --row: 280px;
  }
  .small .outcomes {
    flex: none;
    height: 4.2em;
  }
  .small .race {
    --racer: 1.5em;
    flex: none;
    gap: 0.2em;
  }
  .small .wins {
    bottom: 0;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    width: 100%;
    padding: 0 0 0.25em;
    color: var(--soft);
    font-size: 0.8em;
    list-style-position: inside;
  }
  .steps [aria-current='step'] {
    color: var(--ink);
    font-weight: 800;
    text-decoration: underline;
    text-underline-offset: 0.3em;
  }
  .ask {
    font-weight: 700;
    line-height: 1.2;
  }
  h2.ask {
    font-size: clamp(1em, min(2.2 * var(--unit), 4vh), 1.4em);
  }
  .choices,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
  }
  .signature b {
    overflow-wrap: anywhere;
  }
  .choices .check {
    flex: 1 1 auto;
    min-height: max(44px, 2.75em);
    gap: 0.3em;
    padding: 0 0.4em;
    line-height: 1.1;
    border: 2px solid var(--line);
    border-radius: 0.75em;
  }
  .choices {
    gap: 0.2em;
    font-size: 0.9375em;
  }
  .even > button {
    flex: 1 1 0;
    min-width: min-content;
    line-height: 1.05;
    overflow-wrap: normal;
  }
  .step-predict .even > button {
    flex: auto;
  }
  .step-check .desk {
    gap: 0.25em;
  }
  .reveal,
  .back {
    border-color: var(--accent);
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.9375em;
  }
  .beside > div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.35em;
    align-items: baseline;
  }
  .beside dd {
    font-size: 1em;
  }
  .beside dt::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline: 0.15em 0.45em;
    background: var(--ink);
    transform: rotate(45deg);
  }
  .beside .is-mark dt::before {
    background: var(--accent);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    transform: scale(1.3);
  }
  .beside .is-found dt::before {
    border-radius: 50%;
    background: var(--blue);
    transform: scale(1.2);
  }
  .start .mascot {
    width: 5em;
    height: 5em;
  }
  .start .signing {
    width: min(100%, 24em);
    text-align: start;
  }
  .start .name {
    flex: 1;
  }
  .known {
    display: grid;
    gap: 0.5em;
    margin-top: 0.6em;
    overflow-wrap: anywhere;
  }
  .known .actions,
  .code .actions {
    justify-content: center;
  }
  .start,
  .claim {
    display: grid;
    gap: 0.8em;
    justify-items: center;
    padding: 2em 0;
    text-align: center;
  }
  .verdict {
    font-size: 0.9375em;
    line-height: 1.25;
    padding: 0.4em 0.7em;
    border: 2px solid #2b8a3e;
    border-radius: 0.6em;
    background: #2b8a3e22;
  }
  .verdict.wrong {
    border: 2px dashed #c77700;
    background: #c777001c;
  }
  .sentence {
    display: flex;
    gap: 0.6em;
    align-items: flex-end;
  }
  .sentence label {
    flex: 1;
  }
  .sentence textarea {
    margin-bottom: 0;
  }

  .signing {
    display: flex;
    gap: 0.5em;
    align-items: end;
  }
  .name {
    flex: 0 1 22em;
  }
  .hand-in {
    flex: none;
  }
  .receipt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em 1.2em;
    align-content: start;
  }
  .card:not(.narrow) .receipt {
    grid-template: auto auto 1fr / minmax(0, 1fr) min(50%, 26em);
  }
  .card:not(.narrow) .receipt .code {
    grid-area: 1 / 2 / 4;
  }
  .receipt > .actions {
    align-self: start;
  }
  .receipt {
    padding: 0.7em 1em;
    border: 2px solid var(--accent);
    border-radius: 1em;
  }
  .receipt p {
    outline: 0;
    font-weight: 700;
  }
  .receipt textarea {
    color: var(--soft);
    font-family: monospace;
    word-break: break-all;
  }
  [part='report'] > p {
    font-weight: 700;
  }
  [part='report'] section {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    padding: 0.5em 0;
    border-bottom: 1px solid var(--line);
  }
  [part='report'] h3 {
    width: 7em;
  }
  [part='report'] section > div {
    display: grid;
    flex: 1 1 18em;
    gap: 0.3em;
  }
  [part='report'] dl {
    grid-template-columns: repeat(auto-fit, minmax(min(8em, 100%), 1fr));
    padding-inline-start: 0.8em;
    border-inline-start: 3px solid var(--line);
  }
  [part='report'] dd {
    font-size: 1em;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
`;
