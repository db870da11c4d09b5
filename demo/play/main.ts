import { html, render } from 'lit';
import { validTag } from '../../src/core/language/tag.js';
import { today } from '../../src/core/state/days.js';
import { pageQuery } from '../../src/pages/frames/query.js';
import type { PigDice } from '../../src/pig-dice.js';
import { type PlayedGame, LADDER } from '../../src/stored/site.js';
import { liveRegion } from '../../src/ui/controls/live-region.js';
import { whenDayMayChange } from '../../src/ui/element/new-day.js';
import { keepLanguage, translatePage } from '../page-language.js';
import { type BadLink, challengeIn } from './challenge/link.js';
import { myGames, lastResult, dismissResult } from './games/my-games.js';
import { keepOffline } from './offline.js';
import type { PlayEvents, Sheet } from './panels/play-panel.js';
import { spokenVerdict } from './panels/result.js';
import { keptMistakes } from './practice/kept-mistakes.js';
import { dueOn } from './practice/queue.js';
import { progress } from './progress.js';
import { guardQuickTaps } from './quick-taps.js';
import { rateGames } from './rate-games.js';
import { type Rival, RIVALS } from './rivals.js';
import type { PlayScene } from './scene.js';
import { SideGame, challengeGame, gameFrom } from './side-game.js';
import { Table } from './table.js';
import { wordsFor, type Words } from './words.js';
import '../../src/pig-dice.js';
import '../../src/pig-puzzle.js';
import './panels/index.js';

import.meta.glob(['../../src/locales/*/{game,puzzle}.ts', './locales/*.ts'], { eager: true });

/** Games that were left unrated wait this long after the page opens, so the first roll comes first. */
const SETTLE_MS = 800;

/** A game's last roll is left on show for this long, before its result takes the card's place. */
const LAST_ROLL_MS = 1100;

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
  myGames: (scene) => [scene.words.myGames, html`<play-games .scene=${scene}></play-games>`],
  sending: (scene) => [
    scene.words.challenge.send,
    html`<play-sending .scene=${scene} .game=${gameToSend}></play-sending>`,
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
let gameToSend: PlayedGame | undefined;
let side: SideGame | undefined;
/** What was wrong with the address that the page was opened at. */
let problem: BadLink | 'offline' | undefined;
let isShowingLastRoll = false;
let shownResult: string | undefined;
let shownLanguage: string | undefined;
let isDrawDue = false;

function requestDraw(): void {
  if (!isDrawDue) queueMicrotask(draw);
  isDrawDue = true;
}

const table = new Table(game, requestDraw);
const noteSwap = guardQuickTaps();
const card = () => side?.game ?? game;

function resultNow(): PlayedGame | undefined {
  if (isShowingLastRoll) return undefined;
  return myGames.find(side ? side.plan.id : table.isInPlay ? undefined : lastResult.read().id);
}

function draw(): void {
  isDrawDue = false;
  const words = wordsFor(game.picks.lang ?? navigator.language);
  if (words.tag !== shownLanguage) {
    shownLanguage = words.tag;
    translatePage(words.tag, words.rtl ? 'rtl' : 'ltr');
    keepLanguage(words.tag);
  }
  nameRivals(game, table.rival, words);
  if (side) {
    nameRivals(side.game, side.plan.rival, words);
    Object.assign(side.game, { lang: words.tag, sound: game.sound });
  }
  const result = resultNow();
  const { queue } = keptMistakes.read();
  const scene: PlayScene = {
    words,
    table,
    side,
    result,
    progress: progress.read(),
    mistakes: { due: dueOn(today(), queue).length, kept: queue.length },
    streak: daily.streak,
  };
  render(html`<play-bar .scene=${scene}></play-bar>`, byId('bar'));
  drawNotice(words);
  drawResult(scene);
  const hasReview = !!result && (game.picks.coach !== 'off' || !!side);
  const offer =
    openSheet === 'puzzles' ? '' : html`<practice-offer .scene=${scene}></practice-offer>`;
  render(
    html`${hasReview ? html`<play-review .scene=${scene} .game=${result}></play-review>` : ''}
    ${offer}`,
    byId('lessons'),
  );
  render(
    scene.mistakes.due
      ? html`<button
          aria-haspopup="dialog"
          .textContent=${words.practice.short(scene.mistakes.due)}
          @click=${() => showSheet('practice')}
        ></button>`
      : '',
    byId('due'),
  );
  document.body.classList.toggle('reviewing', hasReview);
  const [title, body] = openSheet ? SHEETS[openSheet](scene) : [];
  dialog.id = openSheet ?? '';
  byId('sheet-title').textContent = title ?? '';
  byId('close').textContent = words.close;
  render(body, byId('sheet'));
}

function drawNotice(words: Words): void {
  // The card has a line of its own for the game and the record.
  const isUnsaved = [progress, keptMistakes, myGames].some((kept) => kept.isUnsaved());
  const text = problem ? words.problems[problem] : isUnsaved && words.unsaved;
  render(
    text ? html`<p class="site-notice" role="alert" .textContent=${text}></p>` : '',
    byId('notice'),
  );
}

function drawResult(scene: PlayScene): void {
  const { result } = scene;
  const hadFocus = document.activeElement === card();
  const verdict = result ? spokenVerdict(result, scene) : '';
  // A live region is heard only if it was in the page before its message.
  render(
    html`${result ? html`<play-result .scene=${scene}></play-result>` : ''}
    ${liveRegion(verdict, verdict)}`,
    byId('result'),
  );
  card().classList.toggle('covered', !!result);
  card().classList.toggle('over', card().state.winner !== null);
  if (result?.id === shownResult) return;
  shownResult = result?.id;
  noteSwap();
  if (result && hadFocus) queueMicrotask(focusTable);
}

function focusTable(): void {
  (byId('result').querySelector('h2') ?? card()).focus({ preventScroll: true });
}

/** Gives a game the ladder's names, so that Options and its statistics use them too. */
function nameRivals(game: PigDice, rival: Rival | undefined, words: Words): void {
  game.words = {
    computer: rival && RIVALS[rival].name,
    // The game would put the name of the rival at the table into its description of every rival.
    ...words.habits,
    reviewIsReady: words.reviewFollows,
    menu: {
      rivals: Object.fromEntries(LADDER.map((one) => [one, RIVALS[one].name])),
      noPerfect: words.noPerfect,
    },
  };
}

function showSheet(sheet?: Sheet): void {
  openSheet = sheet;
  draw();
  if (!sheet && dialog.open) noteSwap();
  if (!sheet) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

/** Puts a side game on screen, or the player's own. An element that is out of the page only waits. */
function showSide(next?: SideGame): void {
  if (side?.plan.sender && !next?.plan.sender)
    history.replaceState(null, '', location.pathname + location.search);
  if (next !== side) card().replaceWith(next?.game ?? game);
  side = next;
  problem = undefined;
  isShowingLastRoll = false;
  showSheet();
}

async function goToCard(): Promise<void> {
  draw();
  scrollTo(0, 0);
  await card().updateComplete;
  focusTable();
}

function beginGame(rung: PlayEvents['begin-game']): void {
  showSide();
  dismissResult();
  if (rung === 'friends') table.rejoin(progress.read().friends!);
  else table.meet(rung);
  void goToCard();
}

function goToTable(): void {
  showSide();
  dismissResult();
  if (!table.isInPlay) game.newGame();
  void goToCard();
}

function followAddress(): void {
  const found = location.hash === '#offline' ? 'offline' : challengeIn(location.hash);
  if (typeof found === 'object') showSide(challengeGame(found, requestDraw));
  else if (found) {
    history.replaceState(null, '', location.pathname + location.search);
    showSide();
    problem = found;
    requestDraw();
  }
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
on('go-to-table', goToTable);
on('play-on', ({ game, position }) => {
  showSide(gameFrom(game, position, requestDraw));
  void goToCard();
});
on('send-challenge', (played) => {
  gameToSend = played;
  showSheet('sending');
});
addEventListener('hashchange', followAddress);
addEventListener('game-start', () => (problem = undefined));
addEventListener('game-end', () => {
  isShowingLastRoll = true;
  setTimeout(() => {
    isShowingLastRoll = false;
    requestDraw();
  }, LAST_ROLL_MS);
});
dialog.addEventListener('close', () => {
  if (dialog.open) return;
  showSheet();
  // The button that opened the sheet may have gone since.
  if (document.activeElement === document.body) focusTable();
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
for (const kept of [progress, keptMistakes, myGames, lastResult]) kept.subscribe(requestDraw);
whenDayMayChange(document, requestDraw);

const lang = validTag(pageQuery().get('lang'));
if (lang) {
  game.pick({ lang: wordsFor(lang).tag });
  // It is now the player's pick. Left in the address, it would undo their next one at a reload.
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(null, '', address);
}
followAddress();
draw();

setTimeout(rateGames, SETTLE_MS);
// A page that is not served securely has no service worker, and simply needs the network.
if (import.meta.env.PROD) keepOffline().catch(() => {});
