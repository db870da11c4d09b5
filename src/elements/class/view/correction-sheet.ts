import { html } from 'lit';
import { button } from '../../../ui/controls/buttons.js';
import { selectField, type Option } from '../../../ui/controls/fields.js';
import { totalsIn } from '../corrections.js';
import type { History } from '../history.js';
import { gameOf } from '../history.js';
import type { ClassScene } from './scene.js';

/** Lists the rounds, counted from 0, in which anyone could have sat. */
export function correctableRounds(history: History): number[] {
  return [...Array(gameOf(history).finished.length + 1).keys()].filter(
    (round) => totalsIn(history, round).length,
  );
}

/** The form that corrects where each pupil sat in one round. Calling `show` with no round closes it. */
export function correctionSheet(
  { controller, words, names }: ClassScene,
  round: number,
  show: (round?: number) => void,
) {
  const { game, history, setup } = controller;
  const finished = game.finished.at(round);
  const totals = totalsIn(history, round).map((total): Option => [
    String(total),
    words.satWith(total),
  ]);
  const rounds = correctableRounds(history).map((one): Option => [
    String(one),
    words.roundPoints(one + 1),
  ]);
  const field = (name: string, seat: number) => {
    const total = (finished ?? game).satAt[seat];
    // A round that ended because all had sat has no bust to stand for.
    const mayStand = finished?.ending !== 'all-sat' || total === null;
    const wasAway = (finished?.missed ?? game.away)[seat];
    const options: Option[] = mayStand
      ? [['', wasAway ? words.absent : words.stayedStanding], ...totals]
      : totals;
    return selectField('total', name, options, String(total ?? ''), (text) =>
      controller.correct({ round, seat, total: text ? Number(text) : null }),
    );
  };
  return html`<div class="sheet">
    <header>
      <h2 .textContent=${words.correct}></h2>
      ${selectField('round', words.whichRound, rounds, String(round), (text) => show(Number(text)))}
    </header>
    <div class="fields">
      ${names.map((name, seat) => (setup.seats[seat].strategy ? '' : field(name, seat)))}
    </div>
    <div class="actions">
      ${button({ label: words.done, look: 'big primary', act: () => show() })}
    </div>
  </div>`;
}
