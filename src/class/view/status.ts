import { html } from 'lit';
import { bustOf } from '../../engine/rules.js';
import { liveRegion } from '../../ui/live-region.js';
import { isBetweenRounds, isSafe } from '../game.js';
import type { Scene } from './scene.js';

/** With more than this, names give way to their number. */
const MOST_NAMED = 3;

export function status(scene: Scene) {
  const sentences = sentencesOf(scene).filter(Boolean);
  const [headline, ...rest] = sentences;
  return html`<p part="status">
      <b .textContent=${headline}></b> <span .textContent=${rest.join(' ')}></span>
    </p>
    ${liveRegion(scene.controller.revision, scene.controller.revision ? sentences.join(' ') : '')}`;
}

function sentencesOf(scene: Scene): (string | false)[] {
  const { controller, words, names } = scene;
  const { game, history, settings, latest, state } = controller;
  const { firstDie, actions } = history.session;
  if (firstDie !== undefined) return [words.rolled([firstDie]), words.secondDie];
  if (state.winners) {
    const score = game.scores[state.winners[0]];
    const winners = state.winners.map((seat) => names[seat]);
    return [
      winners.length > MOST_NAMED
        ? words.manyWon(winners.length, score)
        : words.won(winners, score),
    ];
  }

  const safe = isSafe(settings.classRules, game) && words.safe;
  const tookBack = latest?.kind === 'undo' && words.tookBack;
  if (!actions.length) return [tookBack, ...rulesOf(scene), safe];
  if (isBetweenRounds(game)) return [tookBack, ...endingOf(scene), words.allStand];
  if (latest?.kind === 'sit') return [sitting(scene, latest.seats)];
  if (latest?.kind === 'stand') return [words.stood(names[latest.seat])];
  if (game.wasSpared) return [tookBack, rolledOf(scene), words.spared, safe];

  const before = history.games.at(-2)!;
  const computers = [...names.keys()].filter((seat) => game.satAt[seat] !== before.satAt[seat]);
  const satNow = latest?.kind === 'roll' && computers.length > 0 && sitting(scene, computers);
  return [
    tookBack || rolledOf(scene),
    words.total(game.roundTotal),
    satNow,
    safe || words.tapSitters,
  ];
}

function rulesOf({ controller: { settings }, words }: Scene) {
  const bust = bustOf(settings.rules);
  return [
    settings.variant === 'piglet' ? words.coinRules : words.rules(bust),
    settings.variant === 'two-dice' && words.wipeRule(bust),
    settings.variant === 'big-pig' && words.doublesRule(bust),
  ];
}

function rolledOf({ controller: { settings, game }, words }: Scene): string {
  if (settings.variant !== 'piglet') return words.rolled(game.dice);
  return `${game.dice[0] ? words.heads : words.tails}.`;
}

function endingOf(scene: Scene): string[] {
  const { controller, words } = scene;
  const { ending, satAt } = controller.game.finished.at(-1)!;
  if (ending === 'all-sat') return [words.allSat];
  return [words[ending](satAt.filter((total) => total === null).length), rolledOf(scene)];
}

function sitting({ controller: { game }, words, names }: Scene, seats: number[]): string {
  if (seats.length > MOST_NAMED) return words.manySat(seats.length, game.roundTotal);
  return words.sat(
    seats.map((seat) => names[seat]),
    game.roundTotal,
  );
}
