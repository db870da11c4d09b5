import { aNumber } from '../language/english.js';
import type { Format } from '../language/format.js';
import { Phrasebook, type Localized } from '../language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases>;

/** Every phrase of the class game. Each file in locales/class/ has the same shape. */
export const english = ({ n, list, plural }: Format) => ({
  rtl: false as boolean,
  title: 'Pig for the whole class',
  computer: 'Computer',
  player: (number: number) => `Player ${n(number)}`,

  whoPlays: 'Who is playing?',
  pasteList: 'Paste the class list, or type how many pupils there are.',
  addComputer: 'To add a computer, give it a line such as Robo:hold-at-20.',
  read: (count: number) => plural(count, { one: '# player:', other: '# players:' }),
  nobody: 'There is nobody on the list yet.',
  tooMany: (most: number) => `Up to ${n(most)} can play. Shorten the list, or split the class.`,
  start: 'Start',
  cancel: 'Cancel',
  changeClass: 'Change class',
  pasted: {
    table: 'The pasted list',
    row: (number: number) => `Row ${n(number)}`,
    column: (number: number) => `Column ${n(number)}`,
    more: 'The rest of the list is not shown.',
    surnameFirst: 'Surnames come first: turn the names round',
    byCell: 'Each cell is a different person',
  },

  round: (round: number, rounds: number) => `Round ${n(round)} of ${n(rounds)}`,
  roundTotal: 'Round total',
  roll: 'Roll',
  face: (face: number) => `Rolled ${n(face)}`,
  heads: 'Heads',
  tails: 'Tails',
  allSit: 'Everyone sits',
  undo: 'Undo',
  newGame: 'New game',
  unsaved: 'Nothing is being saved on this device.',
  askNewGame: 'Give up this game?',
  askDiscard: 'Clear these results?',
  yes: 'Yes',
  no: 'No',
  seated: 'Sat down',

  rules: (bust: number) =>
    `All stand. Sit to bank the round total before ${aNumber(bust)} takes it.`,
  coinRules: 'All stand. Sit to bank the round total before tails takes it.',
  wipeRule: (bust: number) => `Two ${n(bust)}s take your earlier rounds too.`,
  doublesRule: (bust: number) => `Two ${n(bust)}s add 25, and other doubles count twice.`,
  rolled: (dice: number[]) => `Rolled ${list(dice.map(n))}.`,
  total: (total: number) => `Round total: ${n(total)}.`,
  tapSitters: 'Tap whoever sits.',
  safe: 'The next roll is safe.',
  spared: 'That does not count.',
  secondDie: 'Now the second die.',
  sat: (names: string[], total: number) => `${list(names)} sat with ${n(total)}.`,
  manySat: (count: number, total: number) => `${n(count)} sat with ${n(total)}.`,
  stood: (name: string) => `${name} is standing again.`,
  bust: (count: number) => `Bust! Nothing for the ${n(count)} still standing.`,
  wipe: (count: number) => `Back to 0 for the ${n(count)} still standing!`,
  allSat: 'Everyone has sat.',
  allStand: 'All stand for the next round.',
  tookBack: 'Taken back.',
  won: (names: string[], score: number) => `${list(names)} won with ${n(score)}!`,
  manyWon: (count: number, score: number) => `${n(count)} share the win with ${n(score)}!`,

  ranking: 'Ranking',
  rank: 'Place',
  name: 'Name',
  score: 'Score',
  usual: 'Usually sat at',
  expected: 'Expected score',
  roundPoints: (round: number) => `Round ${n(round)}`,
  scoresTitle: 'Scores: one dot for each player',
  habitsTitle: 'Score against where each usually sat',
  exactLine: 'The line is the exact average score of always sitting there.',
  download: 'Download CSV',
  copy: 'Copy',
  copied: 'Copied. Paste it into a spreadsheet.',
  copyByHand: 'Selected. Copy it with Ctrl+C, then paste it into a spreadsheet.',
});

export const phrasebook = new Phrasebook('class', english);
