import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { button, type Button } from './buttons.js';

/** Something that a page will not guess. The rest of its work goes on while the question is open. */
export interface OpenQuestion {
  id: string;
  /** One sentence. */
  text: string;
  answers: (Button & { isLikely?: boolean })[];
  /** A menu or a field, for an answer that no button gives. */
  other?: unknown;
}

/** The one place where a page's questions wait. It draws nothing while there are none. */
export function needsYou(title: string, questions: OpenQuestion[]) {
  if (!questions.length) return '';
  const item = ({ text, answers, other }: OpenQuestion) =>
    html`<li>
      <p .textContent=${text}></p>
      <div role="group" aria-label=${text}>
        ${answers.map((one) => button({ ...one, look: one.isLikely ? 'primary' : '' }))} ${other}
      </div>
    </li>`;
  return html`<section class="needs-you" aria-label=${title}>
    <h3 .textContent=${title}></h3>
    <ul>
      ${repeat(questions, ({ id }) => id, item)}
    </ul>
  </section>`;
}

export const needsYouStyles = css`
  .card .needs-you {
    display: block;
    grid-column: 1 / -1;
    padding: 0.8em 1em 0.2em;
    border: 2px solid var(--accent);
    border-radius: 1em;
  }
  .card .needs-you h3 {
    font-size: 1.2em;
  }
  .card .needs-you ul {
    display: block;
    padding: 0;
    list-style: none;
  }
  .needs-you li,
  .needs-you [role='group'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    max-width: 100%;
  }
  .needs-you li {
    padding: 0.6em 0;
  }
  .needs-you li + li {
    border-top: 1px solid var(--line);
  }
  .needs-you li > p {
    flex: 1 1 18em;
    overflow-wrap: anywhere;
  }
  @media print {
    .card .needs-you {
      display: none;
    }
  }
`;
