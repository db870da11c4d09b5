import { render } from 'lit';
import '../../src/pig-dice.js';
import '../../src/pig-puzzle.js';
import { keepLanguage, translatePage } from '../page-language.js';
import { phrasebook } from './words.js';
import { bar } from './bar.js';
import { progress } from './progress.js';
import { result } from './result.js';
import { RIVALS, workOutOdds, type AllOdds, type Rival } from './rivals.js';
import type { PlayScene, Sheet } from './scene.js';
import { ladder, rating } from './sheets.js';
import { Table } from './table.js';

import.meta.glob(['../../src/locales/*/{game,puzzle}.ts', './locales/*.ts'], { eager: true });

const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;
const game = document.querySelector('pig-dice')!;
const puzzle = document.querySelector('pig-puzzle')!;

let odds: AllOdds | undefined;
let workingOutOdds: Promise<void> | undefined;
let asked: Rival | undefined;
let shownLanguage: string | undefined;
let isDrawDue = false;

function requestDraw(): void {
  if (!isDrawDue) queueMicrotask(draw);
  isDrawDue = true;
}

const table = new Table(game, requestDraw);

/** Not as the page opens, which leaves the first roll the whole processor. */
function needOdds(): void {
  workingOutOdds ??= workOutOdds().then((all) => {
    odds = all;
    requestDraw();
  });
}

function open(sheet: Sheet): void {
  if (sheet !== 'puzzles') needOdds();
  asked = undefined;
  draw();
  byId<HTMLDialogElement>(sheet).showModal();
}

/** A short screen has room for the position, or for the verdict and Next. */
async function showPuzzle(edge: 'start' | 'end'): Promise<void> {
  await puzzle.updateComplete;
  const sheet = byId('puzzles');
  sheet.scrollTop = edge === 'end' ? sheet.scrollHeight : 0;
}

function challenge(rival: Rival): void {
  byId<HTMLDialogElement>('rivals').close();
  table.challenge(rival);
  // The button that was pressed may be gone.
  if (!byId('bar').contains(document.activeElement)) game.focus({ preventScroll: true });
}

function choose(rival?: Rival): void {
  if (rival && !table.isInPlay) return challenge(rival);
  if (rival && rival === table.rival) return byId<HTMLDialogElement>('rivals').close();
  const pressed = byId('rivals').querySelector('.ask')?.previousElementSibling as
    HTMLElement | undefined;
  asked = rival;
  draw();
  (byId('rivals').querySelector<HTMLElement>('.ask button') ?? pressed)?.focus();
}

function draw(): void {
  isDrawDue = false;
  const words = phrasebook.wordsFor(game.picks.lang ?? navigator.language);
  if (words.tag !== shownLanguage) {
    shownLanguage = words.tag;
    translatePage(words.tag, words.rtl ? 'rtl' : 'ltr');
    keepLanguage(words.tag);
    for (const node of document.querySelectorAll<HTMLElement>('[data-play-words]'))
      node.textContent = words[node.dataset.playWords as 'close'];
  }
  const { rival } = table;
  // The menu describes every rival, so these leave out the name of the one at the table.
  game.words = { computer: rival && RIVALS[rival].name, ...words.habits };
  const scene: PlayScene = {
    words,
    table,
    progress: progress.read(),
    odds,
    streak: puzzle.streak,
    asked,
    open,
    choose,
    challenge,
  };
  render(bar(scene), byId('bar'));
  render(table.result && result(scene, table.result), game);
  render(ladder(scene), byId('ladder'));
  render(rating(scene), byId('course'));
  byId('unsaved').hidden = !progress.isUnsaved();
}

progress.subscribe(requestDraw);
puzzle.addEventListener('puzzle-end', requestDraw);
puzzle.addEventListener('puzzle-answer', () => void showPuzzle('end'));
puzzle.addEventListener('click', (click) => {
  const isNext = click.composedPath().some((node) => (node as Element).part?.contains('next'));
  if (isNext) void showPuzzle('start');
});
game.addEventListener('turn-end', needOdds);
for (const sheet of document.querySelectorAll('dialog')) {
  sheet.addEventListener('click', ({ target, detail }) => {
    // On the backdrop. The second half of a double tap lands there too.
    if (target === sheet && detail < 2) sheet.close();
  });
}
draw();

// A new release takes over at the next visit, so it never reloads a game in progress.
if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => {});
