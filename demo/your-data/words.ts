import type { Format } from '../../src/core/language/format.js';
import { Phrasebook, type Localized } from '../../src/core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases>;

export const english = ({ n }: Format) => ({
  rtl: false,
  kinds: {
    classes: 'Classes',
    reports: 'Reports',
    marks: 'Marks',
    code: 'Code',
    games: 'Games',
    choices: 'Settings',
  },
  about: {
    classes: 'Class lists, and each class’s games.',
    reports: 'Lessons done in the lab, real rolls, and the reports in the class summary.',
    marks: 'Students’ bots, their grades and comments, the goals, and your LMS’s sheet.',
    code: 'The bot that you are writing.',
    games: 'Your wins, rating, games in progress, mistakes to practise and daily puzzles.',
    choices:
      'Your language, what you picked in Options and above the lab, and your designs in the builder.',
  },
  lead: 'All of this is in this browser alone, and none of it is sent anywhere. A backup keeps it safe, and takes it to another computer.',
  save: 'Save a backup',
  open: 'Open a backup',
  saved: (file: string) =>
    `The backup is ${file}, among your downloads. It may have people's names in it, so keep it safe.`,
  added: (kinds: string) => `The backup is open. It added to: ${kinds}.`,
  kept: (kinds: string) =>
    `Some work differs in the backup, and what is here was kept: ${kinds}. To prefer the backup's, save a backup of this browser, remove that kind, and open both, with this browser's last.`,
  nothingNew: 'The backup has nothing that is newer than what is here.',
  needsClassPage:
    'Its classes would remove something here, or need an answer from you, so they were left out. Open the same file with “Open a backup” on the Class page, which shows each change first.',
  notABackup: 'That file is not a backup from this site. Nothing has changed.',
  damaged: 'That backup has been cut short or edited. Nothing has changed.',
  later: 'That backup is from a later version of this site. Nothing has changed.',
  noRoom: 'This browser has no room for that backup. Nothing has changed.',
  size: (kilobytes: number) => `${n(kilobytes)} kB`,
  hasNames: 'Has names in it',
  nothing: 'Nothing is stored.',
  remove: 'Remove',
  askRemove: (kind: string) =>
    `Remove all of “${kind}” from this browser? Only a backup can bring it back.`,
  removed: (kind: string) => `Removed: ${kind}.`,
  removeNames: 'Remove all names',
  askRemoveNames:
    'Remove every class, report, mark and game that has people’s names in it? Your wins and your own code stay.',
  removedNames: 'No name is left in this browser.',
  yes: 'Yes',
  no: 'No',
});

export const phrasebook = new Phrasebook('data', english);
