import { sort } from 'd3-array';
import { html } from 'lit';
import { timeAfter } from '../../../core/state/time-after.js';
import { type PastGame, type Pupil, MISSED, LEFT_STANDING } from '../../../stored/classes.js';
import { button } from '../../../ui/controls/buttons.js';
import { selectField, type Option } from '../../../ui/controls/fields.js';

import { totalsIn } from '../corrections.js';
import { type History, gameOf } from '../history.js';
import { isPerson } from '../pupils.js';
import type { Words } from '../words.js';
import { namesOf, type ClassScene } from './scene.js';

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
    const standing: Option[] = mayStand
      ? [['', !finished && wasAway ? words.absent : words.stayedStanding]]
      : [];
    const missed: Option[] = finished ? [['missed', words.absent]] : [];
    const value = finished && wasAway ? 'missed' : String(total ?? '');
    return selectField('total', name, [...missed, ...standing, ...totals], value, (text) =>
      controller.correct({
        round,
        seat,
        total: Number(text) || null,
        isMissed: finished && (text === 'missed' || (wasAway ? false : undefined)),
      }),
    );
  };
  const fields = names.map((name, seat) => (setup.seats[seat].strategy ? '' : field(name, seat)));
  return sheetOf(words, rounds, round, fields, show);
}

/** The same for a kept game. Its rolls are not kept, so it offers the totals that the round is known to have reached. */
export function pastCorrectionSheet(
  words: Words,
  game: PastGame,
  pupils: Pupil[],
  round: number,
  show: (round?: number) => void,
  keep: (game: PastGame) => void,
) {
  const reached = [
    game.rounds[round].total,
    ...Object.values(game.sittings).map((all) => all[round]),
  ];
  const options: Option[] = [
    [String(MISSED), words.absent],
    [String(LEFT_STANDING), words.stayedStanding],
    ...sort(new Set(reached.filter((total) => total > 0))).map((total): Option => [
      String(total),
      words.satWith(total),
    ]),
  ];
  const players = pupils.filter((pupil) => isPerson(pupil) && pupil.id in game.sittings);
  const fields = namesOf(players, words).map((name, at) => {
    const { id } = players[at];
    return selectField('total', name, options, String(game.sittings[id][round]), (text) => {
      const corrected = game.sittings[id].map((total, one) =>
        one === round ? Number(text) : total,
      );
      keep({
        ...game,
        time: timeAfter(game.time),
        sittings: { ...game.sittings, [id]: corrected },
      });
    });
  });
  const rounds = game.rounds.map((_, one): Option => [String(one), words.roundPoints(one + 1)]);
  return sheetOf(words, rounds, round, fields, show);
}

function sheetOf(
  words: Words,
  rounds: Option[],
  round: number,
  fields: unknown[],
  show: (round?: number) => void,
) {
  return html`<div class="sheet">
    <header>
      <h2 .textContent=${words.correct}></h2>
      ${selectField('round', words.whichRound, rounds, String(round), (text) => show(Number(text)))}
    </header>
    <div class="fields">${fields}</div>
    <div class="actions">
      ${button({ label: words.done, look: 'big primary', act: () => show() })}
    </div>
  </div>`;
}
