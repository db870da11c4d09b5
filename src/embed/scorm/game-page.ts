import { storeIn } from '../../element/storage-controller.js';
import { points } from '../../settings/readers.js';
import { mountGame } from '../game.js';
import { addParagraph } from '../mount.js';
import { bakedQuery } from '../query.js';
import { doneOf, type Goal } from './progress.js';
import { Visit } from './visit.js';
import { goalWords } from './words.js';

// Not the address's query: the teacher sets the rules and the goal, and a pupil could edit that.
const query = bakedQuery().set('storage-key', 'lms').set('resume', 'off');
const goal: Goal = {
  kind: query.get('goal') === 'win' ? 'win' : 'finish',
  count: points.read(query.get('games') ?? '') ?? 1,
};
const visit = new Visit(goal);
let savedProgress = visit.progress;

const RECORD_KEY = 'pig-dice:lms';
const inMemory = new Map<string, string>();
storeIn({
  getItem(key) {
    const { wins, best } = visit.progress;
    return key === RECORD_KEY
      ? JSON.stringify({ version: 1, wins, best })
      : (inMemory.get(key) ?? null);
  },
  setItem(key, text) {
    if (key !== RECORD_KEY) return void inMemory.set(key, text);
    const { wins, best } = JSON.parse(text);
    visit.progress = { ...visit.progress, wins, best };
  },
  removeItem: (key) => inMemory.delete(key),
});

const banner = addParagraph();
banner.setAttribute('role', 'status');
const { game, words: format } = mountGame(query);
const words = (goalWords[format.tag.split('-')[0]] ?? goalWords.en)(format);

function showProgress(): void {
  const done = doneOf(goal, visit.progress);
  const text = [
    words[goal.kind](goal.count),
    words.progress(done, goal.count),
    done === goal.count && words.reached,
    visit.recording !== 'saved' && words[visit.recording],
  ]
    .filter(Boolean)
    .join(' ');
  if (banner.textContent !== text) banner.textContent = text;
}

function save(): void {
  savedProgress = visit.progress;
  visit.save();
  showProgress();
}

game.addEventListener('game-end', ({ detail: { winner } }) => {
  const { finished, won } = visit.progress;
  visit.progress = {
    ...visit.progress,
    finished: finished + 1,
    won: won + Number(winner.kind === 'human'),
  };
});
// This follows both the end of a game and Reset wins.
game.addEventListener('state-change', () => {
  if (visit.progress !== savedProgress) save();
});
document.addEventListener('visibilitychange', () => {
  if (document.hidden) save();
});
addEventListener('pagehide', () => {
  visit.finish();
  showProgress();
});
showProgress();
