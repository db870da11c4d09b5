import { css } from 'lit';

export const lessonStyles = css`
  .lesson {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 2em;
    padding: 0.7em 1em 0.9em;
    border: 2px solid var(--accent);
    border-radius: 1em;
  }
  .lesson > div {
    display: grid;
    flex: 1 1 18em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    align-content: start;
  }
  .lesson > div + div {
    flex-grow: 9;
  }
  .lesson [tabindex='-1'] {
    outline: 0;
  }
  .lesson .slider {
    max-width: 40em;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
    width: 100%;
    padding: 0;
    color: var(--soft);
    font-size: 0.875em;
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
    padding: 0.2em 0.9em 0.2em 0.6em;
    border: 2px solid var(--line);
    border-radius: 0.75em;
  }
  .first > div {
    gap: 0.9em;
    padding: 0.5em 0;
  }
  .first .ask {
    max-width: 36em;
    font-size: clamp(1em, calc(2.4 * var(--unit)), 1.5em);
  }
  .testing {
    column-gap: 1em;
  }
  .testing > p {
    flex: 1 1 12em;
  }
  .testing .beside {
    display: block;
  }
  .reveal {
    border-color: var(--accent);
  }
  .beside {
    grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
  }
  .beside dd {
    font-size: 1.25em;
  }
  .beside div + div dd {
    color: var(--accent);
  }
  .number-line {
    position: relative;
    margin: 0.7em;
    border-top: 2px solid var(--soft);
  }
  .number-line i {
    position: absolute;
    width: 1.2em;
    height: 1.2em;
    border: 3px solid;
    border-radius: 50%;
    background: var(--paper);
    transform: translate(-50%, -55%);
  }
  .number-line i + i {
    width: 0.8em;
    height: 0.8em;
    border: 0.4em solid var(--accent);
  }
  .verdict {
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    background: var(--tint);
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
