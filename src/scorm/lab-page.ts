import { followLanguage } from '../embed/follow-language.js';
import { mountLab } from '../embed/lab.js';
import { bakedQuery } from '../embed/query.js';
import { setupOf } from '../lab/lesson/saved-report.js';
import { parseSettings } from '../lab/settings.js';
import { wordsFor } from '../lab/words.js';
import { formSource } from '../settings/form-source.js';
import { addBanner } from './banner.js';
import { checksDone, labCourse, reportPlace, suspendDataOf } from './lab-course.js';
import { LmsStore } from './lms-store.js';
import { Visit } from './visit.js';
import { phrasebook } from './words.js';

import.meta.glob('../locales/*/course.ts', { eager: true });

const query = bakedQuery().set('answers', 'predict').set('resume', 'on').set('storage-key', 'lms');
const settings = parseSettings(formSource(Object.fromEntries(query)).source);
const names = settings.activities;
const visit = new Visit(labCourse(names, setupOf(settings)));
const store = new LmsStore(visit, [reportPlace]);
const showBanner = addBanner();
const lab = mountLab(query, store);

/** The work, but for what the pupil types, which changes with every key. */
const stepsTaken = () =>
  JSON.stringify(visit.data.notebook, (key, value) =>
    key === 'conclusion' || key === 'name' ? undefined : value,
  );

let stepsSent = stepsTaken();
store.subscribe(() => {
  const steps = stepsTaken();
  if (steps === stepsSent) visit.note();
  else visit.save();
  stepsSent = steps;
  visit.onChange();
});

addEventListener('focusout', ({ relatedTarget }) => {
  if (!relatedTarget) visit.save();
});

followLanguage(lab, (tag) => {
  const { course } = wordsFor(tag).lesson;
  const words = phrasebook.wordsFor(tag);
  visit.onChange = () => {
    const done = checksDone(visit.data, names);
    showBanner(
      course.goal(done, names.length),
      !!visit.data.earlier && !visit.data.notebook && words.replaced,
      done === names.length && words.reached,
      suspendDataOf(visit.data, Number.MAX_SAFE_INTEGER).isShortened && course.shortened,
      visit.recording !== 'saved' && words.recording[visit.recording],
    );
  };
  visit.onChange();
});
