import { numberFormat, type Format } from '../../src/core/language/format.js';
import { Phrasebook, type Localized } from '../../src/core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases> &
  Record<'tenths' | 'wholePercent', (value: number) => string>;

/** The Play page's own phrases. `habits` replace the game's phrases of the same names. */
export const english = ({ n }: Format) => ({
  rtl: false as boolean,
  ladder: 'Rivals',
  puzzles: 'Puzzles',
  today: 'Today’s five',
  rating: 'Rating',
  won: 'Luck was on your side.',
  wonWell: 'You earned it.',
  lost: 'Not this time.',
  givenAway: (points: string) => `Rating ${points}`,
  meaning: `Your rating is how many points your choices give away in a game, so ${n(0)} is perfect.`,
  course: (first: string, last: string) =>
    `Since your first title, your rating went from ${first} to ${last}.`,
  myGames: 'My games',
  newGame: 'New game',
  toMyGame: 'Back to my game',
  computer: 'Computer',
  player: (number: number) => `Player ${n(number)}`,
  youBeat: (name: string) => `You beat ${name}!`,
  youWon: 'You won!',
  hasWon: (name: string) => `${name} won`,
  newTitle: (title: string) => `New title: ${title}!`,
  nextTitle: (title: string, points: string) => `${title} needs ${points} or less.`,
  topTitle: 'There is no higher title.',
  realDice: 'The page cannot see real dice, so a win with them is no step up the ladder.',
  chanceOf: (name: string) => `Chance of winning: ${name}`,
  choicesOf: (name: string) => `Choices: ${name}`,
  yardstick:
    'That is what each did to the chance. Every chance, cost and tip here takes both sides to play perfectly from then on, as the puzzles do.',
  unrated: {
    coach: 'A game with the live coach is not rated.',
    rules: 'Only one die and a target of 100 count for the ladder and the rating.',
    challenge: 'A challenge is not rated.',
    playedOn: 'A game from a position is not rated.',
  },
  problems: {
    damaged:
      'That challenge’s link has been cut short or edited. Ask your friend to send all of it again.',
    tooLong: 'That link is too long to be a challenge. Ask your friend to send it again.',
    offline: 'That page needs a network. You can play here without one.',
  },
  games: {
    none: 'Each game that you finish will be here.',
    all: 'All games',
    won: 'Won',
    lost: 'Lost',
    noDate: 'No date',
    unrated: 'Not rated',
    challenge: 'Challenge',
    noMoves: 'This game is from before every move was kept.',
  },
  steps: {
    title: 'Move by move',
    previous: 'Previous move',
    next: 'Next move',
    nextMistake: 'Next mistake',
    playOn: 'Play on from here',
    playingOn: 'Playing on',
    start: 'The game begins.',
    rolled: (name: string, dice: string) => `${name} rolled ${dice}.`,
    bust: 'The turn is lost.',
    held: (name: string, total: number) => `${name} held on ${n(total)}.`,
    turnTotal: (total: number) => `Turn total ${n(total)}.`,
    chose: (name: string, move: string) => `${name} chose ${move}.`,
    right: 'That was best.',
    noSolver: 'Chances are worked out for two players, and not for a very high target.',
    damaged: 'This game’s moves are damaged, and cannot be shown.',
  },
  challenge: {
    send: 'Challenge a friend',
    copied: 'The link is copied. Paste it to a friend.',
    notCopied: 'Copy this link, and send it to a friend.',
    about:
      'Your friend meets the same rival with the same rolls, and then sees who chose better. The game is in the link, and on no server.',
    link: 'The link',
    yourName: 'Your name, if you want it in the link',
    copy: 'Copy the link',
    friend: 'Your friend',
    from: (name: string) => `${name} challenges you`,
    sameRolls: 'Same rival, same rolls',
    compare: 'Compare the games',
    youChoseBetter: 'You chose better',
    choseBetter: (name: string) => `${name} chose better`,
    asWell: 'You both chose as well',
    parted: (turn: number) => `You parted in turn ${n(turn)}.`,
    neverParted: 'You made the same choices all the way.',
  },
  close: 'Close',
  yes: 'Yes',
  no: 'No',
  giveUp: 'Give up this game?',
  unsaved: 'Your progress is not being saved on this device.',
  streak: (days: number) => `Streak: ${n(days)}`,
  oddsAre: 'Your exact chance with best play, when you start the usual game.',
  beaten: (wins: number) => `Wins: ${n(wins)}`,
  next: (name: string) => `Next: ${name}`,
  wonLadder: 'You beat perfect play!',
  lostWell: 'You played well. The dice lost that one.',
  dice: 'The dice',
  choices: 'Your choices',
  noSlip: 'No choice cost you anything to speak of.',
  held: (score: number, other: number, total: number) =>
    `With ${n(score)} against ${n(other)}, you held on ${n(total)}.`,
  rolled: (score: number, other: number, total: number) =>
    `With ${n(score)} against ${n(other)}, you risked ${n(total)}.`,
  holdAt: (total: number) => `Best was to hold at ${n(total)} in that turn.`,
  goOn: 'Best was to roll for the win.',
  from: (games: number) => `Games counted: ${n(games)}`,
  friends: 'Play with friends',
  forget: 'Forget these names',
  review: 'See the review',
  reviewFollows: 'The review comes after the result.',
  chance: 'Your chance of winning',
  chanceWent: (first: string, low: string, high: string) =>
    `It began at ${first}. Its lowest was ${low}, and its highest was ${high}.`,
  costly: 'Costly turns',
  turn: (number: number) => `Turn ${n(number)}`,
  turnCost: (points: string) => `${points} points given away`,
  thisGame: (points: string) => `Your choices gave away ${points} points in this game.`,
  you: 'You',
  roll: 'Roll',
  hold: 'Hold',
  wins: (chance: string) => `wins ${chance}`,
  noTitle: 'No title yet',
  seen: (seen: number, needed: number) => `${n(seen)} of ${n(needed)} choices made`,
  upTo: (points: string) => `up to ${points}`,
  over: (points: string) => `over ${points}`,
  noPerfect: (most: number) =>
    `Pia plays perfectly up to a target of ${n(most)}. Above that, she plays like Cleo.`,
  practice: {
    title: 'Practise my mistakes',
    short: (count: number) => `Practise: ${n(count)}`,
    due: (count: number) => `Ready for today: ${n(count)}`,
    tomorrow: (count: number) => `Done for today. Back tomorrow: ${n(count)}`,
    none: 'You have put every mistake right.',
    rule: 'A mistake leaves when you get it and its look-alike right on two different days.',
    place: (at: number, all: number) => `Puzzle ${n(at)} of ${n(all)}.`,
    position: (score: number, other: number, total: number) =>
      `You have ${n(score)}, your rival has ${n(other)}, and the turn total is ${n(total)}.`,
    own: 'This one is from your own game.',
    lookAlike: 'This one is a look-alike.',
    next: 'Next',
    right: (right: number, all: number) => `${n(right)} of ${n(all)} right`,
    again: 'Another round',
  },
  habit: {
    title: 'Your costliest habit',
    hold: (when: string) => `You hold too soon ${when}.`,
    roll: (when: string) => `You roll for too long ${when}.`,
    share: (share: string) => `That is ${share} of all the points that you give away.`,
    when: {
      behind: 'when you are far behind',
      ahead: 'when you are far ahead',
      level: 'when the scores are close',
      rivalNear: 'when your rival is close to winning',
      near: 'when you are close to winning',
      anywhere: 'all through the game',
    },
  },
  map: {
    title:
      'The colours show the turn total at which perfect play holds. The marks are your mistakes.',
    score: 'Your score',
    opponentScore: 'Your rival’s score',
    never: 'Never holds',
    hold: (turns: number) => `Held too soon: ${n(turns)}`,
    roll: (turns: number) => `Rolled too long: ${n(turns)}`,
  },
  titles: {
    master: 'Golden Boar',
    expert: 'Truffle Hunter',
    player: 'Prize Pig',
    learner: 'Trotter',
    beginner: 'Piglet',
  },
  habits: {
    holdsAt: (_: string, total: number) => `This rival holds at ${n(total)}, whatever the scores.`,
    keepsPace: () => 'This rival risks more when behind, and all near the end.',
    playsBest: () => 'This rival plays perfectly.',
  },
  rivals: {
    timid: {
      habit: `Holds at ${n(8)}. She is slow, so there is no need to rush.`,
      hello: 'Oh! Is it my turn soon?',
      gloat: 'Small and safe!',
      sulk: 'Eek. I knew it.',
    },
    reckless: {
      habit: `Holds at ${n(50)}. Two good turns win it, so never feel safe.`,
      hello: 'Stop? Never heard of it.',
      gloat: 'Ha! Out of my way!',
      sulk: 'Hmph. Silly die.',
    },
    steady: {
      habit: `Holds at ${n(20)}, even when you are about to win. Watch the scores, as he never does.`,
      hello: 'Twenty. Always twenty.',
      gloat: 'All according to plan.',
      sulk: 'That was not the plan.',
    },
    cunning: {
      habit: `Risks more when behind. Once either of you has ${n(71)} she never holds, so get there first.`,
      hello: 'I have my eye on you.',
      gloat: 'Just as I hoped.',
      sulk: 'I meant to do that.',
    },
    perfect: {
      habit: 'Never makes a mistake. Your only edge is going first.',
      hello: 'I have done the sums.',
      gloat: 'As calculated.',
      sulk: 'How improbable.',
    },
  },
});

const phrasebook = new Phrasebook('play', english);

export function wordsFor(tag: string): Words {
  const words = phrasebook.wordsFor(tag) as Words;
  words.tenths ??= numberFormat(words.tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  words.wholePercent ??= numberFormat(words.tag, { style: 'percent' });
  return words;
}
