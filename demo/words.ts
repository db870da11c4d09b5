import { Phrasebook } from '../src/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;

/** The site's text, by the `data-words` of the node that shows it. */
export const english = () => ({
  title: 'Pig, the dice game',
  play: 'Play',
  lab: 'Lab',
  class: 'Class',
  bots: 'Bots',
  embed: 'Embed',
  heading: 'One more roll?',
  lead: 'Roll to pile up points, and hold to keep them. A 1 takes the pile.',
  options: 'Open Options to pick an opponent, add friends or turn on the coach.',
  put: 'Put it on your page',
  builder: 'Make an iframe, an offline file or a SCORM package',
});

export const phrasebook = new Phrasebook('site', english);
