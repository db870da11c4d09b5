import { css } from 'lit';

export const gradeStyles = css`
  .step h2 {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: 1.2em;
  }
  .step h2::before {
    content: attr(data-number);
    display: grid;
    flex: none;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.85em;
  }
  .step-3,
  .step-4 {
    padding-top: 1em;
    border-top: 1px solid var(--line);
  }
  .step .big {
    flex: 0 1 16em;
  }
  .owner {
    flex: 0 1 17em;
  }
  .needs-you [role='group'] {
    align-items: end;
  }
  .students {
    padding: 0;
    list-style: none;
  }
  .student {
    display: grid;
    grid-template-columns: minmax(0, 3fr) 5.5em minmax(0, 5fr) minmax(0, 4fr);
    gap: 0.3em 0.8em;
    align-items: center;
    padding: 0.3em 0.4em;
    overflow-wrap: anywhere;
  }
  li.student {
    border-top: 1px solid var(--line);
  }
  .student > p,
  .headings {
    font-size: 0.875em;
  }
  .headings {
    color: var(--soft);
    font-size: 1em;
  }
  .asks > p {
    font-weight: 700;
  }
  .asks {
    background: var(--tint);
  }
  .who {
    display: grid;
    padding: 0 0.3em;
    border: 0;
    background: none;
    text-align: start;
    align-content: center;
  }
  .who bdi {
    justify-self: start;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .who small {
    color: var(--soft);
    font-weight: 400;
  }
  input.grade {
    width: 100%;
    font-weight: 700;
    text-align: end;
  }
  .card input:invalid {
    border: 2px dashed;
  }
  .student textarea {
    padding-block: 0.6em;
    resize: vertical;
  }
  .details {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.3em 0 0.6em;
  }
  @media (max-width: 48em) {
    .student {
      grid-template-columns: minmax(0, 1fr) 5.5em;
    }
    .student > :is(p, textarea) {
      grid-column: 1 / -1;
    }
    .headings > :nth-child(n + 3) {
      display: none;
    }
  }
`;
