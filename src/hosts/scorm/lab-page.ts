import { formSource } from '../../core/settings/form-source.js';
import { parseSettings, wordsFor } from '../../elements/lab/index.js';
import { followLanguage } from '../../pages/frames/follow-language.js';
import { mountLab } from '../../pages/frames/lab.js';
import { bakedQuery } from '../../pages/frames/query.js';
import { addBanner } from './banner.js';
import { checksDone, labCourse, reportPlace, suspendDataOf } from './lab-course.js';
import { LmsStore } from './lms-store.js';
import { coverOldVisit } from './old-visit.js';
import { Visit } from './visit.js';
import { phrasebook } from './words.js';

import.meta.glob('./locales/*.ts', { eager: true });

const query = bakedQuery().set('answers', 'predict').set('resume', 'on').set('storage-key', 'lms');
const settings = parseSettings(formSource(Object.fromEntries(query)).source);
let latestCode: string | undefined;
const lesson = labCourse(settings, () => latestCode);
const visit = new Visit(lesson);
const store = new LmsStore(visit, [reportPlace(settings)]);
const showBanner = addBanner(query);
const lab = mountLab(query, store);

/** Describes the work without what the pupil types, which changes with every key. */
const stepsTaken = () =>
  JSON.stringify(visit.data.notebook, (key, value) =>
    ['conclusion', 'name', 'time', 'simulated'].includes(key) ? undefined : value,
  );

let stepsSent = stepsTaken();
store.subscribe((format) => {
  const steps = stepsTaken();
  if (format) latestCode = lab.handIn!;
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
    const { data, recording } = visit;
    coverOldVisit(visit, lab, words);
    showBanner({
      goal: course.task,
      progress: [
        words.progress(checksDone(data, settings), settings.activities.length),
        lesson.isComplete(data) && words.reached,
      ],
      warnings: [
        !!data.earlier && !data.notebook && words.replaced,
        suspendDataOf(data, Number.MAX_SAFE_INTEGER).isShortened && course.shortened,
        recording !== 'saved' && words.recording[recording],
        recording === 'lost' && words.keepReport,
      ],
    });
  };
  visit.onChange();
});
