import { storeIn } from '../element/storage-controller.js';
import { followLanguage } from '../embed/follow-language.js';
import { mountLab } from '../embed/lab.js';
import { bakedQuery } from '../embed/query.js';
import { ACTIVITY_NAMES, activityList } from '../lab/settings.js';
import { wordsFor } from '../lab/words.js';
import { addBanner } from './banner.js';
import { checksDone, interactionsOf, labCourse, suspendDataOf } from './lab-course.js';
import { Visit } from './visit.js';
import { phrasebook } from './words.js';

import.meta.glob('../locales/*/course.ts', { eager: true });

const query = bakedQuery().set('answers', 'predict').set('resume', 'on').set('storage-key', 'lms');
const names = activityList.read(query.get('activity') ?? '') ?? ACTIVITY_NAMES;
const visit = new Visit(labCourse(names));

/** The notebook as the lab has it. */
let inLab = visit.data.notebook;

/** The work, but for what the pupil types, which changes with every key. */
const stepsTaken = () =>
  JSON.stringify(visit.data.notebook, (key, value) =>
    key === 'conclusion' || key === 'name' ? undefined : value,
  );

// The lab stores its notebook as it would in `localStorage`, and the LMS keeps it instead.
storeIn({
  getItem() {
    const { setup, notebook } = visit.data;
    return notebook ? JSON.stringify({ version: 1, setup, order: 1, session: notebook }) : null;
  },
  setItem(_, text) {
    const before = stepsTaken();
    const { setup, session: notebook } = JSON.parse(text);
    const interactions = [
      ...new Set([...visit.data.interactions, ...interactionsOf(notebook).keys()]),
    ];
    inLab = notebook;
    visit.data = { setup, notebook, interactions };
    if (stepsTaken() !== before) return visit.save();
    visit.note();
    visit.onChange();
  },
  removeItem() {},
});

const showBanner = addBanner();
let lab = mountLab(query);

/** An LMS that could be read only late has brought earlier work, which a new lab opens. */
function catchUp(): void {
  if (visit.data.notebook === inLab) return;
  inLab = visit.data.notebook;
  const fresh = lab.cloneNode() as typeof lab;
  lab.replaceWith(fresh);
  lab = fresh;
}

addEventListener('focusout', ({ relatedTarget }) => {
  if (!relatedTarget) visit.save();
});

followLanguage(lab, (tag) => {
  const { course } = wordsFor(tag).lesson;
  const words = phrasebook.wordsFor(tag);
  visit.onChange = () => {
    queueMicrotask(catchUp);
    const done = checksDone(visit.data, names);
    showBanner(
      course.goal(done, names.length),
      done === names.length && words.reached,
      suspendDataOf(visit.data, Number.MAX_SAFE_INTEGER).isShortened && course.shortened,
      visit.recording !== 'saved' && words.recording[visit.recording],
    );
  };
  visit.onChange();
});
