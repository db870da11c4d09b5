import { Phrasebook } from '../src/core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;

/** The site's text, by the `data-words` of the node that shows it. */
export const english = () => ({
  title: 'Pig, the dice game',
  play: 'Play',
  lab: 'Lab',
  class: 'Class',
  bots: 'Bots',
  embed: 'Embed',
  classTitle: 'The whole class, one die',
  classLead: 'Everyone stands. Each pupil decides when to sit.',
  openFullSize: 'Open it full size, for a projector.',
  pupilsLink: 'The link for pupils',
  scanToJoin: 'Scan this code, or follow the link',
  close: 'Close',
  fullSize: 'Full size',
  leaveFullSize: 'Leave full size',
  labTitle: 'The probability lab',
  labLead: 'Experiment, then check against the exact answer.',
  summary: 'Teachers: read the reports of a class.',
  oneDie: 'One die',
  twoDice: 'Two dice',
  bigPig: 'Big Pig',
  piglet: 'Piglet',
  predictFirst: 'Predict first',
  youngRules: 'Ages 7 to 10 play with one die or a coin.',
  young: 'Ages 7 to 10',
  heading: 'One more roll?',
  lead: 'Roll to pile up points, and hold to keep them. A 1 takes the pile.',
  options: 'Open Options to pick an opponent, add friends or turn on the coach.',
  manual: 'Manual',
  pack: 'Teacher’s pack',
  summaryTitle: 'Class summary',
  yourData: 'Your data',
  noTracking: 'No account, and no tracking',
  more: 'More with the same die',
  botsTitle: 'Write a bot',
  botsLead: 'In Python or JavaScript, scored exactly.',
  articleTitle: 'When should you stop?',
  articleLead: 'An article with figures to play with.',
  putLead: 'Two lines for a blog, or a file for a course.',
  put: 'Put it on your page',
});

export const phrasebook = new Phrasebook('site', english);
