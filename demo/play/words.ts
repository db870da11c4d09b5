import type { Format } from '../../src/core/language/format.js';
import { Phrasebook, type Localized } from '../../src/core/language/phrasebook.js';

export type Phrases = ReturnType<typeof english>;
export type Words = Localized<Phrases>;

/** The Play page's own phrases. `habits` replace the game's phrases of the same names. */
export const english = ({ n }: Format) => ({
  rtl: false as boolean,
  ladder: 'Rivals',
  puzzles: 'Puzzles',
  today: 'Today’s five',
  rating: 'Rating',
  close: 'Close',
  yes: 'Yes',
  no: 'No',
  giveUp: 'Give up this game?',
  unsaved: 'Your progress is not being saved on this device.',
  streak: (days: number) => `Streak: ${n(days)}`,
  oddsAre: 'Your exact chance with best play, when you start the usual game.',
  beaten: (wins: number) => `Wins: ${n(wins)}`,
  next: (name: string) => `Next: ${name}`,
  wonWell: 'You won, and you earned it.',
  won: 'You won, with some help from the dice.',
  wonLadder: 'You beat perfect play!',
  lostWell: 'You played well. The dice lost that one.',
  lost: 'Not this time. Here is one thing to try.',
  dice: 'The dice',
  choices: 'Your choices',
  change: 'What each did to your chance of winning',
  noSlip: 'No choice cost you anything to speak of.',
  held: (score: number, other: number, total: number) =>
    `With ${n(score)} against ${n(other)}, you held on ${n(total)}.`,
  rolled: (score: number, other: number, total: number) =>
    `With ${n(score)} against ${n(other)}, you risked ${n(total)}.`,
  holdAt: (total: number) => `Best was to hold at ${n(total)}.`,
  goOn: 'Best was to roll for the win.',
  thatCost: (cost: string) => `That turn cost ${cost}.`,
  notRated: 'Only games with one die, to 100 and with no live coach are rated.',
  from: (games: number) => `Games counted: ${n(games)}`,
  givenAway: (chance: string) =>
    `Weighted for each rival, your choices give away ${chance} a game.`,
  course: (games: number, first: string, last: string) =>
    `Over ${n(games)} games, that went from ${first} to ${last}.`,
  noGames: 'Finish a game, with the coach on its review, to get your first title.',
  howRated:
    'It follows the chance of winning that your choices gave away in your last ten games. Luck does not count, and an easy rival is no help.',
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
      habit: 'Holds at 8. She is slow, so there is no need to rush.',
      hello: 'Oh! Is it my turn soon?',
      gloat: 'Small and safe!',
      sulk: 'Eek. I knew it.',
    },
    reckless: {
      habit: 'Holds at 50. Two good turns win it, so never feel safe.',
      hello: 'Stop? Never heard of it.',
      gloat: 'Ha! Out of my way!',
      sulk: 'Hmph. Silly die.',
    },
    steady: {
      habit: 'Holds at 20, even when you are about to win. Watch the scores, as he never does.',
      hello: 'Twenty. Always twenty.',
      gloat: 'All according to plan.',
      sulk: 'That was not the plan.',
    },
    cunning: {
      habit:
        'Risks more when behind. Once either of you has 71 she never holds, so get there first.',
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

export const phrasebook = new Phrasebook('play', english);
