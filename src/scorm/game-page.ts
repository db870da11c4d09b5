import { storeIn } from '../element/storage-controller.js';
import { followLanguage } from '../embed/follow-language.js';
import { mountGame } from '../embed/game.js';
import { bakedQuery } from '../embed/query.js';
import { sectionList } from '../game/menu/sections.js';
import type { Move } from '../game/session/moves.js';
import { begin, type Play } from '../game/session/play.js';
import { receive } from '../game/session/restore.js';
import { oneOf, points } from '../settings/readers.js';
import { addBanner } from './banner.js';
import { doneOf, gameCourse, isReached, type Goal, type Progress } from './game-course.js';
import { judgeFor } from './judge.js';
import { pack, unpack } from './packed-game.js';
import { FEWEST_CHOICES, NO_CHOICES, markOf, sumOf, type Quality } from './play-quality.js';
import { Visit } from './visit.js';
import { phrasebook } from './words.js';

import.meta.glob('../locales/*/course.ts', { eager: true });

// Not the address's query: the teacher sets the rules and the goal, and a pupil could edit that.
const query = bakedQuery().set('storage-key', 'lms').set('resume', 'off');
const goal: Goal = {
  kind: oneOf(['win', 'quality'] as const).read(query.get('goal') ?? '') ?? 'finish',
  count: points.read(query.get('games') ?? '') ?? 1,
};
const isForQuality = goal.kind === 'quality';
const withheld = ['players', 'rules', ...(isForQuality ? ['coach'] : [])];
const sections = sectionList.read(query.get('menu')?.trim() ?? 'off') ?? [];
query.set('menu', sections.filter((section) => !withheld.includes(section)).join() || 'off');
if (isForQuality) query.set('roll-mode', 'auto');

const visit = new Visit(gameCourse(goal));
const change = (changes: Partial<Progress>) => (visit.data = { ...visit.data, ...changes });

// Pupils share computers, so the LMS keeps the record, and nothing else outlasts the visit.
const RECORD_KEY = 'pig-dice:lms';
const inMemory = new Map<string, string>();
storeIn({
  getItem(key) {
    const { wins, best } = visit.data;
    return key === RECORD_KEY
      ? JSON.stringify({ version: 1, wins, best })
      : (inMemory.get(key) ?? null);
  },
  setItem(key, text) {
    const { wins, best } = JSON.parse(text);
    if (key === RECORD_KEY) change({ wins, best });
    else inMemory.set(key, text);
  },
  removeItem: (key) => inMemory.delete(key),
});

const showBanner = addBanner();
const game = mountGame(query);
if (isForQuality && game.coach === 'live') game.coach = 'review';
game.session = visit.data.game && unpack(visit.data.game, game.session);

/** The page's own copy of the game, which it keeps up by replaying each new move. */
let play: Play = begin(game.session.rules, game.session.start, 1);
function catchUp(): Move[] {
  const arrival = receive(play, game.session, true);
  if ('play' in arrival) play = arrival.play;
  return 'events' in arrival
    ? arrival.events.flatMap((event) => ('move' in event ? event.move : []))
    : [];
}
catchUp();

let isMarkable = true;
let judge: ((move: Move) => Quality | undefined) | undefined;
/** They wait here while the solver works. */
const unjudged: Move[] = [];
function judgeMoves(): void {
  if (!judge) return;
  const qualities = unjudged.splice(0).flatMap((move) => judge!(move) ?? []);
  change({ quality: qualities.reduce(sumOf, visit.data.quality ?? NO_CHOICES) });
}
if (isForQuality) {
  void judgeFor(game)
    .then(
      (made) => (judge = made),
      () => (isMarkable = false),
    )
    .then(() => {
      judgeMoves();
      visit.save();
    });
}

let words = phrasebook.wordsFor('en');
visit.onChange = () => {
  const done = doneOf(goal, visit.data);
  const { quality = NO_CHOICES } = visit.data;
  showBanner(
    words[goal.kind](goal.count, FEWEST_CHOICES),
    words.progress(done, goal.count),
    isForQuality && (isMarkable ? words.choices(quality.choices) : words.unmarkable),
    quality.choices >= FEWEST_CHOICES && words.mark(markOf(quality)),
    isReached(goal, visit.data) && words.reached,
    visit.recording !== 'saved' && words.recording[visit.recording],
  );
};
followLanguage(game, (tag) => {
  words = phrasebook.wordsFor(tag);
  visit.onChange();
});

game.addEventListener('game-end', ({ detail: { winner } }) => {
  const { finished, won } = visit.data;
  change({ finished: finished + 1, won: won + Number(winner.kind === 'human') });
});
game.addEventListener('state-change', () => {
  const before = play;
  const moves = catchUp();
  if (isForQuality) unjudged.push(...moves);
  judgeMoves();
  change({ game: pack(play, game.starter === 'rotate') });
  // A commit may hold up the page, so a turn's rolls go together when it ends.
  const isMidTurn = play !== before && play.game.rolls > 0;
  if (isMidTurn) visit.note();
  else visit.save();
});
