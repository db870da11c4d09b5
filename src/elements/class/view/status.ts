import { html } from 'lit';
import { bustOf } from '../../../core/engine/rules.js';
import { PRESETS, isCoin } from '../../../core/settings/variants.js';
import { liveRegion } from '../../../ui/controls/live-region.js';
import { isBetweenRounds, isSafe } from '../game.js';
import { MOST_NAMED, type ClassScene } from './scene.js';

/** The results have no stage, so their status names the class. */
export function status(scene: ClassScene, className?: string) {
  const sentences = sentencesOf(scene).filter(Boolean);
  const [headline, ...rest] = sentences;
  return html`<p part="status">
      ${className ? html`<span class="of-class" translate="no" .textContent=${`${className} ·`}></span>` : ''}
      <b .textContent=${headline}></b> <span .textContent=${rest.join(' ')}></span>
    </p>
    ${liveRegion(scene.controller.revision, scene.controller.revision ? sentences.join(' ') : '')}`;
}

function sentencesOf(scene: ClassScene): (string | false)[] {
  const { controller, words, names } = scene;
  const { game, history, setup, latest, state } = controller;
  const { firstDie, steps } = history.session;
  if (latest?.kind === 'correct' && !state.winners) {
    const { seat } = latest.correction;
    return [words.corrected(names[seat], game.scores[seat])];
  }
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

  const safe = isSafe(setup, game) && words.safe;
  const tookBack = latest?.kind === 'undo' && words.tookBack;
  if (!controller.canUndo) return [tookBack, ...rulesOf(scene), safe];
  if (isBetweenRounds(game)) return [tookBack, ...endingOf(scene), words.allStand];
  if (latest?.kind === 'sit') return [sitting(scene, latest.seats)];
  if (latest?.kind === 'stand') return [words.stood(names[latest.seat])];
  if (game.wasSpared) return [tookBack, rolledOf(scene), words.spared, safe];

  const last = steps.at(-1)!;
  const satNow =
    latest?.kind === 'roll' && last.kind === 'computers-sit' && sitting(scene, last.seats);
  return [
    tookBack || rolledOf(scene),
    words.total(game.roundTotal),
    satNow,
    safe || words.tapSitters,
  ];
}

function rulesOf({ controller: { setup }, words }: ClassScene) {
  const bust = bustOf(setup.rules);
  const { extraRule } = PRESETS[setup.variant];
  return [
    isCoin(setup.variant) ? words.coinRules : words.rules(bust),
    !!extraRule && words[`${extraRule}Rule`](bust),
  ];
}

function rolledOf({ controller: { setup, game }, words }: ClassScene): string {
  if (!isCoin(setup.variant)) return words.rolled(game.dice);
  return `${game.dice[0] ? words.heads : words.tails}.`;
}

function endingOf(scene: ClassScene): string[] {
  const { controller, words } = scene;
  const { ending, satAt, missed } = controller.game.finished.at(-1)!;
  if (ending === 'all-sat') return [words.allSat];
  return [
    words[ending](satAt.filter((total, seat) => total === null && !missed[seat]).length),
    rolledOf(scene),
  ];
}

function sitting({ controller: { game }, words, names }: ClassScene, seats: number[]): string {
  if (seats.length > MOST_NAMED) return words.manySat(seats.length, game.roundTotal);
  return words.sat(
    seats.map((seat) => names[seat]),
    game.roundTotal,
  );
}
