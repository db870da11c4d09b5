import { html } from 'lit';
import { numberFormat } from '../../../core/language/format.js';
import type { PastGame, Pupil } from '../../../stored/classes.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import type { Cell } from '../../../ui/controls/spreadsheet.js';
import { termRows, termStops } from '../term/term.js';
import type { Words } from '../words.js';
import { dateTagOf } from './dates.js';
import { stopInWords, tenths } from './results-view.js';
import { namesOf } from './scene.js';
import { termChart } from './term-chart.js';

/** No more columns than this can be read on one printed page. The averages and the spreadsheet have every game. */
export const GAMES_SHOWN = 50;

/** A class's games, and its pupils past and present. */
export interface Term {
  games: PastGame[];
  pupils: Pupil[];
}

/** Each game's day. A day's second game has a number. */
export function labelsOf(
  games: PastGame[],
  words: Words,
  write: (date: string) => string,
): string[] {
  return games.map(({ date }, at) => {
    const number = 1 + games.slice(0, at).filter((other) => other.date === date).length;
    return number > 1 ? `${write(date)} (${words.n(number)})` : write(date);
  });
}

/** The table of pupils by games, and the chart of where the class stopped. */
export function termSheet({ games, pupils }: Term, words: Words) {
  const day = new Intl.DateTimeFormat(dateTagOf(words), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  const dates = labelsOf(games, words, (date) => day.format(new Date(date)));
  const rows = termRows(games, pupils);
  const stops = termStops(games, pupils);
  const names = namesOf(
    rows.map(({ pupil }) => pupil),
    words,
  );
  const mean = numberFormat(words.tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const signed = numberFormat(words.tag, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  const latest = <Item>(all: Item[]) => all.slice(-GAMES_SHOWN);
  const table = dataTable({
    label: words.pastGames,
    columns: [
      words.name,
      words.term.rounds,
      words.term.perRound,
      words.term.lead,
      ...latest(dates),
    ],
    rows: [
      ...rows.map(({ scores, rounds, perRound, lead }, row) => [
        names[row],
        words.n(rounds),
        rounds ? mean(perRound!) : '–',
        rounds ? signed(lead!) : '–',
        ...latest(scores).map((one) =>
          one ? words.n(one.score) + (one.isPartial ? '*' : '') : '–',
        ),
      ]),
      [
        words.usual,
        '',
        '',
        '',
        ...latest(stops).map(({ usual }) =>
          usual ? (usual.isAtLeast ? '≥' : '') + words.n(usual.total) : '–',
        ),
      ],
    ],
    hasNames: true,
    isMarked: (row) => row === rows.length,
  });
  const notes = [
    words.term.notes,
    games.length > GAMES_SHOWN ? words.term.latestOnly(GAMES_SHOWN) : '',
  ];
  return html`${termChart(words, stops, dates)}
    <div class="scores">
      ${table}
      <p .textContent=${notes.join(' ')}></p>
    </div>`;
}

export function termCells({ games, pupils }: Term, words: Words): Cell[][] {
  const rows = termRows(games, pupils);
  const stops = termStops(games, pupils);
  const names = namesOf(
    rows.map(({ pupil }) => pupil),
    words,
  );
  const blanks = [undefined, undefined, undefined];
  // A heading that is only a date would get an apostrophe, to keep it text.
  const dates = games.map(({ date }, at) => `${words.game} ${at + 1}: ${date}`);
  const partial = rows.map(({ scores }) =>
    scores.flatMap((one, at) => (one?.isPartial ? at + 1 : [])),
  );
  // A mark beside a score would make it text, so the games with a missed round get a column.
  const ifPartial = (cell: Cell) => (partial.flat().length ? [cell] : []);
  return [
    [
      words.name,
      words.term.rounds,
      words.term.perRound,
      words.term.lead,
      ...dates,
      ...ifPartial(words.withMissedRounds),
    ],
    ...rows.map(({ scores, rounds, perRound, lead }, row) => [
      names[row],
      rounds,
      tenths(perRound),
      tenths(lead),
      ...scores.map((one) => one?.score ?? words.missed),
      ...ifPartial(partial[row].map((number) => `${words.game} ${number}`).join(', ')),
    ]),
    [
      words.usual,
      ...blanks,
      ...stops.map(({ usual }) => (usual?.isAtLeast ? stopInWords(words, usual) : usual?.total)),
      ...ifPartial(undefined),
    ],
    [words.term.best, ...blanks, ...stops.map(({ best }) => best), ...ifPartial(undefined)],
  ];
}
