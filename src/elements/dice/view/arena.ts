import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Game } from '../../../core/engine/game.js';
import { breakEven, rollChancesOf } from '../../../core/engine/odds.js';
import { diceIn, type FullRules } from '../../../core/engine/rules.js';
import { type Move, turnUpTo } from '../../../core/game/session/moves.js';
import { loneSeat } from '../../../core/settings/players.js';
import { die } from '../../../ui/controls/dice.js';
import { moodAt, pig, type Mood } from '../../../ui/controls/pig.js';
import type { Size } from '../../../ui/element/size-controller.js';
import type { Settings } from '../../../core/game/settings.js';
import type { Announcements } from './announcements.js';
import { pictureSize } from './fit.js';
import { dieOf, type GameScene } from './scene.js';

const MOST_DICE_IN_A_ROW = 10;
const CONFETTI = 18;
const THROW_MS = 420;

/** The pig is on a lone person's side, and otherwise on that of whoever is playing. */
export function moodOf(settings: Settings, game: Game, last?: Move): Mood {
  const lone = loneSeat(settings.seats);
  const isRivals = lone >= 0 && (last?.seat ?? game.current) !== lone;
  switch (last?.outcome) {
    case 'win':
      return isRivals ? 'dismayed' : 'delighted';
    case 'hold':
      return isRivals ? 'calm' : 'pleased';
    case 'bust':
    case 'wipe':
      return isRivals ? 'pleased' : 'dismayed';
    case undefined: {
      const toWin = game.rules.target - game.scores[game.current];
      return moodAt(game.turnTotal, Math.min(toWin, breakEven(rollChancesOf(game.rules))));
    }
  }
}

/** The pig, the turn total and the latest roll. Keyed nodes are new for each move, so they move again. */
export function arena(scene: GameScene, { events, revision }: Announcements) {
  const { controller, words } = scene;
  const { game, last, firstDie } = controller.play;
  const count = diceIn(game.rules);
  const shown = firstDie === undefined ? (last?.dice ?? last?.previous?.dice) : [firstDie];
  const faces = shown ?? [undefined];
  const latest = events.at(-1);
  const move = latest?.kind === 'move' ? latest.move : undefined;
  const isThrown = !!move?.dice || latest?.kind === 'die';
  // What a hold carries off to the bar, or a bust takes away.
  const leaving = move?.outcome && move.outcome !== 'win' && move.before.turnTotal;
  const mood = moodOf(controller.settings, game, last);
  // Until the die lands, the pig and the total look as they did.
  const before = move?.dice && move.before;
  const isOver = game.winner !== null;

  return html`<div class="arena">
    <div class="pictures ${move?.outcome ?? ''}">
      <div class="mascot">
        <slot name="mascot"
          >${keyed(revision, [pig(mood), before ? html`<span class="waiting">${pig(moodOf(controller.settings, before))}</span>` : ''])}</slot
        >
      </div>
      <p class="total" ?hidden=${isOver}>
        ${keyed(
          revision,
          html`<b
              part="turn-total"
              class="digits-${String(game.turnTotal).length} ${move && !move.outcome ? 'grown' : ''}"
              data-was=${before ? words.n(before.turnTotal) : nothing}
              .textContent=${words.n(game.turnTotal)}
            ></b>
            ${
              leaving
                ? html`<i class="leaving" aria-hidden="true" data-points=${words.n(leaving)}></i>`
                : ''
            }`,
        )}
        <span .textContent=${words.turnTotalLabel}></span>
      </p>
      <div class="dice of-${count} ${isThrown ? 'thrown' : ''}">
        <slot name="die"
          >${keyed(
            revision,
            faces.map((face) => die(dieOf(scene, face), 'die')),
          )}</slot
        >
      </div>
    </div>
    ${move && mood === 'delighted' ? confetti() : ''}
  </div>`;
}

/**
 * Says whether the latest move is a throw or a hold. The classes `tick` and `tock` alternate to
 * restart animations.
 */
export function motionOf({ controller }: GameScene, { events, revision }: Announcements) {
  const latest = events.at(-1);
  if (latest?.kind !== 'move') return { move: undefined, classes: {}, milliseconds: 0 };
  const { move } = latest;
  const { seats, computerDelay } = controller.settings;
  // A quick computer's die must land well before its next.
  const milliseconds = seats[move.seat].strategy
    ? Math.min(THROW_MS, 0.45 * computerDelay)
    : THROW_MS;
  const isOdd = revision % 2 === 1;
  const classes = { throwing: !!move.dice, paying: !move.dice, tick: isOdd, tock: !isOdd };
  // A real die has landed already.
  return { move, classes, milliseconds: move.dice && controller.isManual ? 0 : milliseconds };
}

/** Sets the size on the node itself, which saves the game a render as it starts. */
export function sizePictures(box: HTMLElement, size: Size, rules: FullRules): void {
  const [side, die] = pictureSize(size, diceIn(rules));
  box.style.cssText = `--side:${side}px;--die-side:${die}em`;
}

const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI },
      (_, n) => html`<i part="confetti" .style=${`--n:${n};--far:${5 + ((n * 7) % 6)}`}></i>`,
    )}
  </div>`;

/** This turn's dice, or the last turn's until the next roll. */
export function trail(scene: GameScene) {
  const { last } = scene.controller.play;
  const faces = last ? turnUpTo(last).flatMap(({ dice }) => dice ?? []) : [];
  // Skip needs part of the row.
  const shown = faces.slice(
    scene.controller.canSkip ? -MOST_DICE_IN_A_ROW / 2 : -MOST_DICE_IN_A_ROW,
  );
  return html`<div class="trail ${last?.outcome ?? ''}" aria-hidden="true">
    ${shown.map((face) => die(dieOf(scene, face)))} ${last?.outcome ? '' : html`<i></i>`}
  </div>`;
}

/** Measures how far a held total must fly to reach its seat's bar, for the animation. */
export function aimAtBar(root: ParentNode, seat: number): void {
  const leaving = root.querySelector<HTMLElement>('.hold .leaving');
  if (!leaving) return;
  const from = leaving.parentElement!.getBoundingClientRect();
  const to = root.querySelectorAll('[part=bar]')[seat].getBoundingClientRect();
  const across = to.left + to.width / 2 - (from.left + from.width / 2);
  const down = to.top - (from.top + from.height / 2);
  leaving.style.setProperty('--to', `${across}px, ${down}px`);
}
