import { addParagraph } from '../../pages/frames/mount.js';
import type { Query } from '../../pages/frames/query.js';

type Sentences = (string | false)[];

interface Banner {
  /** What the pupil must do. A narrow screen cuts it short until the line is tapped. */
  goal: string;
  progress: Sentences;
  /** These are always shown whole. */
  warnings: Sentences;
}

/** Sets the page up for an LMS's player, and returns a function that fills the line above the element. */
export function addBanner(query: Query): (banner: Banner) => void {
  // An LMS is light, whatever the device prefers.
  if (!query.has('color-scheme')) query.set('color-scheme', 'light');
  document.documentElement.classList.add('course');
  const line = Object.assign(addParagraph(), { className: 'banner', tabIndex: 0 });
  line.setAttribute('role', 'status');
  const spans = ['goal', 'progress', 'warnings'].map((className) =>
    Object.assign(document.createElement('span'), { className }),
  );
  line.append(...spans.flatMap((span) => [span, ' ']));
  return ({ goal, progress, warnings }) => {
    for (const [at, sentences] of [[goal], progress, warnings].entries()) {
      const text = sentences.filter(Boolean).join(' ');
      if (spans[at].textContent !== text) spans[at].textContent = text;
    }
  };
}
