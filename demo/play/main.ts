import { html, render } from 'lit';
import { validTag } from '../../src/core/language/tag.js';
import { today } from '../../src/core/state/days.js';
import { pageQuery } from '../../src/pages/frames/query.js';
import '../../src/pig-dice.js';
import '../../src/pig-puzzle.js';
import { whenDayMayChange } from '../../src/ui/element/new-day.js';
import { keepLanguage, translatePage } from '../page-language.js';
import { keepOffline } from './offline.js';
import './panels/index.js';
import type { PlayEvents, Sheet } from './panels/play-panel.js';
import { keptMistakes } from './practice/kept-mistakes.js';
import { dueOn } from './practice/queue.js';
import { progress } from './progress.js';
import { rateGames } from './rate-games.js';
import { RIVALS } from './rivals.js';
import type { PlayScene } from './scene.js';
import { Table } from './table.js';
import { wordsFor, type Words } from './words.js';
import { LADDER } from '../../src/stored/site.js';

import.meta.glob(['../../src/locales/*/{game,puzzle}.ts', './locales/*.ts'], { eager: true });

/** Games that were left unrated wait this long after the page opens, so the first roll comes first. */
const SETTLE_MS = 800;

const byId = (id: string) => document.getElementById(id)!;
const game = document.querySelector('pig-dice')!;
const dialog = document.querySelector('dialog')!;

// It is in the page only while its sheet is open, so it solves nothing before that and opens on the right day.
const daily = Object.assign(document.createElement('pig-puzzle'), { daily: true });

const SHEETS: Record<Sheet, (scene: PlayScene) => [title: string, body: unknown]> = {
  rivals: (scene) => [scene.words.ladder, html`<play-ladder .scene=${scene}></play-ladder>`],
  puzzles: (scene) => [
    scene.words.today,
    html`${daily}<practice-offer .scene=${scene}></practice-offer>`,
  ],
  rating: (scene) => [
    scene.words.rating,
    html`<play-rating .scene=${scene}></play-rating><play-habit .scene=${scene}></play-habit>`,
  ],
  practice: (scene) => [
    scene.words.practice.title,
    html`<play-practice .scene=${scene}></play-practice>`,
  ],
};

let openSheet: Sheet | undefined;
let shownLanguage: string | undefined;
let isDrawDue = false;

function requestDraw(): void {
  if (!isDrawDue) queueMicrotask(draw);
  isDrawDue = true;
}

const table = new Table(game, requestDraw);

function draw(): void {
  isDrawDue = false;
  const words = wordsFor(game.picks.lang ?? navigator.language);
  if (words.tag !== shownLanguage) {
    shownLanguage = words.tag;
    translatePage(words.tag, words.rtl ? 'rtl' : 'ltr');
    keepLanguage(words.tag);
  }
  nameRivals(words);
  const { queue } = keptMistakes.read();
  const scene: PlayScene = {
    words,
    table,
    progress: progress.read(),
    mistakes: { due: dueOn(today(), queue).length, kept: queue.length },
    streak: daily.streak,
  };
  render(html`<play-bar .scene=${scene}></play-bar>`, byId('bar'));
  // The card has a line of its own for the game and the record.
  const isUnsaved = progress.isUnsaved() || keptMistakes.isUnsaved();
  render(
    isUnsaved ? html`<p class="site-notice" role="alert" .textContent=${words.unsaved}></p>` : '',
    byId('unsaved'),
  );
  render(table.result && html`<play-result slot="review" .scene=${scene}></play-result>`, game);
  render(
    html`<play-review .scene=${scene}></play-review>
      ${openSheet === 'puzzles' ? '' : html`<practice-offer .scene=${scene}></practice-offer>`}`,
    byId('lessons'),
  );
  document.body.classList.toggle('reviewing', !!table.result && game.coach !== 'off');

  const [title, body] = openSheet ? SHEETS[openSheet](scene) : [];
  dialog.id = openSheet ?? '';
  byId('sheet-title').textContent = title ?? '';
  byId('close').textContent = words.close;
  render(body, byId('sheet'));
}

/** Gives the game the ladder's names, so that Options and its statistics use them too. */
function nameRivals(words: Words): void {
  const { rival } = table;
  game.words = {
    computer: rival && RIVALS[rival].name,
    // The game would put the name of the rival at the table into its description of every rival.
    ...words.habits,
    menu: {
      rivals: Object.fromEntries(LADDER.map((one) => [one, RIVALS[one].name])),
      noPerfect: words.noPerfect,
    },
  };
}

function showSheet(sheet?: Sheet): void {
  openSheet = sheet;
  draw();
  if (!sheet) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

function beginGame(rung: PlayEvents['begin-game']): void {
  showSheet();
  if (rung === 'friends') table.rejoin(progress.read().friends!);
  else table.challenge(rung);
  game.focus({ preventScroll: true });
}

function on<Type extends keyof PlayEvents>(type: Type, act: (detail: PlayEvents[Type]) => void) {
  addEventListener(type, (event) => act((event as CustomEvent).detail));
}

/** A short screen has room for a daily puzzle's position, or for its verdict and Next. */
async function scrollPuzzle(block: 'start' | 'end'): Promise<void> {
  await daily.updateComplete;
  if (block === 'start') dialog.scrollTop = 0;
  else daily.scrollIntoView({ block });
}

on('open-sheet', showSheet);
on('close-sheet', () => showSheet());
on('begin-game', beginGame);
dialog.addEventListener('close', () => {
  if (dialog.open) return;
  showSheet();
  // The button that opened the sheet may have gone since.
  if (document.activeElement === document.body) game.focus({ preventScroll: true });
});
dialog.addEventListener('click', ({ target, detail }) => {
  // A click on the backdrop closes the sheet, unless it is the second half of the tap that opened it.
  if (target === dialog && detail < 2) dialog.close();
});
daily.addEventListener('puzzle-end', requestDraw);
daily.addEventListener('puzzle-answer', () => void scrollPuzzle('end'));
daily.addEventListener('click', (click) => {
  const isNext = click.composedPath().some((node) => (node as Element).part?.contains('next'));
  if (isNext) void scrollPuzzle('start');
});
progress.subscribe(requestDraw);
keptMistakes.subscribe(requestDraw);
whenDayMayChange(document, requestDraw);

const lang = validTag(pageQuery().get('lang'));
if (lang) game.pick({ lang: wordsFor(lang).tag });
draw();

setTimeout(rateGames, SETTLE_MS);
// A page that is not served securely has no service worker, and simply needs the network.
if (import.meta.env.PROD) keepOffline().catch(() => {});
