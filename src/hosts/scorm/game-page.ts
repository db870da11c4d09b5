import { sectionList } from '../../core/game/menu-sections.js';
import { nextGame } from '../../core/game/saved-game.js';
import { parseSettings } from '../../core/game/settings.js';
import { formSource } from '../../core/settings/form-source.js';
import { oneOf, points } from '../../core/settings/readers.js';
import { followLanguage } from '../../pages/frames/follow-language.js';
import { mountGame } from '../../pages/frames/game.js';
import { bakedQuery } from '../../pages/frames/query.js';
import type { GameProgress, Quality } from '../../stored/scorm.js';
import { addBanner } from './banner.js';
import { doneOf, gameCourse, gamePlace, isReached, recordPlace, type Goal } from './game-course.js';
import { followChoices, judgeFor, type JudgedMove } from './judge.js';
import { LmsStore } from './lms-store.js';
import { coverOldVisit } from './old-visit.js';
import { FEWEST_CHOICES, NO_CHOICES, markOf, sumOf } from './play-quality.js';
import { Visit } from './visit.js';
import { phrasebook } from './words.js';

import.meta.glob('./locales/*.ts', { eager: true });

// The address's query is ignored: the teacher sets the rules and the goal, and a pupil could edit
// an address.
const query = bakedQuery().set('storage-key', 'lms').set('resume', 'on');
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
const change = (changes: Partial<GameProgress>) => (visit.data = { ...visit.data, ...changes });

const settings = parseSettings(formSource(Object.fromEntries(query)).source);
const store = new LmsStore(visit, [recordPlace, gamePlace(nextGame(settings).session)]);
const showBanner = addBanner(query);
const game = mountGame(query, store);
if (isForQuality && game.coach === 'live') game.coach = 'review';

let isMarkable = true;
let judge: ((choice: JudgedMove) => Quality) | undefined;
/** The pupil's choices wait here while the solver works. */
const unjudged: JudgedMove[] = [];
function judgeChoices(): void {
  if (!judge) return;
  change({
    quality: unjudged
      .splice(0)
      .map(judge)
      .reduce(sumOf, visit.data.quality ?? NO_CHOICES),
  });
}
if (isForQuality) {
  followChoices(game, (choice) => unjudged.push(choice));
  void judgeFor(settings)
    .then(
      (made) => (judge = made),
      () => (isMarkable = false),
    )
    .then(() => {
      judgeChoices();
      visit.save();
    });
}

let words = phrasebook.wordsFor('en');
visit.onChange = () => {
  coverOldVisit(visit, game, words);
  if (game.hidden) game.paused = true;
  const done = doneOf(goal, visit.data);
  const { quality = NO_CHOICES } = visit.data;
  showBanner({
    goal: words[goal.kind](goal.count, FEWEST_CHOICES),
    progress: [
      words.progress(done, goal.count),
      isForQuality && isMarkable && words.choices(quality.choices),
      quality.choices >= FEWEST_CHOICES && words.mark(markOf(quality)),
      isReached(goal, visit.data) && words.reached,
    ],
    warnings: [
      isForQuality && !isMarkable && words.unmarkable,
      visit.recording !== 'saved' && words.recording[visit.recording],
    ],
  });
};
followLanguage(game, (tag) => {
  words = phrasebook.wordsFor(tag);
  visit.onChange();
});

game.addEventListener('game-end', ({ detail: { winner } }) => {
  const { finished, won } = visit.data;
  change({ finished: finished + 1, won: won + Number(winner.kind === 'human') });
});
let isMidTurn = false;
game.addEventListener('dice-roll', () => (isMidTurn = true));
game.addEventListener('turn-end', () => (isMidTurn = false));
game.addEventListener('state-change', () => {
  judgeChoices();
  // A commit may hold up the page, so a turn's rolls go together when it ends.
  if (isMidTurn) visit.note();
  else visit.save();
  isMidTurn = false;
});
