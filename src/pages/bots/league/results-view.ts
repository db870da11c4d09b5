import { html } from 'lit';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { downloadCsv, type Cell } from '../../../ui/controls/spreadsheet.js';
import { intervalOf, whySimulated } from '../score-view.js';
import { meanOf, percent } from '../scoring.js';
import type { LeagueResult } from '../../../stored/bots.js';

const shown = (chance: number | null) => percent(chance ?? NaN);

function endlessPairings({ standings, rivals }: LeagueResult): string[] {
  return standings.flatMap(({ name, against, marks }, row) => [
    ...against.flatMap((chance, column) =>
      chance === null && column > row ? `${name} against ${standings[column].name}` : [],
    ),
    ...marks.flatMap((chance, at) =>
      chance === null ? `${name} against ${rivals[at].toLowerCase()}` : [],
    ),
  ]);
}

export function leagueSummary(result: LeagueResult) {
  const { standings, simulated, broken, alike } = result;
  const line = (subject: string, text: string) =>
    html`<li><b .textContent=${`${subject}:`}></b> <span .textContent=${text}></span></li>`;
  const counts = `${standings.length} ranked, ${simulated.length ? `${simulated.length} simulated, ` : ''}and ${broken.length} left out.`;
  return html`<p .textContent=${counts}></p>
    <ul>
      ${broken.map(({ name, why }) => line(name, why))}
      ${simulated.map((one) => line(one.name, whySimulated(one)))}
      ${endlessPairings(result).map((pairing) => line(pairing, 'Their games almost never end, so this pairing is left out.'))}
      ${alike.map((names) => line(names.join(', '), 'These decide alike in every position. A simple rule is often found twice.'))}
    </ul>`;
}

/** Builds the rows of the CSV file. Add new columns at the end, as teachers' spreadsheets may rely on the order. */
function cellsOf({ standings, simulated, broken, rivals, alike }: LeagueResult): Cell[][] {
  const blank = standings.map(() => undefined);
  const noteOn = (name: string) => {
    const others = alike.find((names) => names.includes(name))?.filter((one) => one !== name);
    return others && `Decides like ${others.join(', ')}`;
  };
  const rows = [
    [
      'Place',
      'Bot',
      'Mean chance',
      ...standings.map(({ name }) => `Against ${name}`),
      ...rivals.map((rival) => `Fixed rival: ${rival}`),
      'Score',
      'Note',
    ],
    ...standings.map(({ rank, name, mean, against, marks }) => [
      rank,
      name,
      ...[mean, ...against, ...marks].map((chance) => chance ?? undefined),
      'Exact',
      noteOn(name),
    ]),
    ...simulated.map(({ name, duels }) => [
      undefined,
      name,
      undefined,
      ...blank,
      ...duels.map(meanOf),
      'Simulated',
      `95% intervals: ${duels.map(intervalOf).join('; ')}`,
    ]),
    ...broken.map(({ name, why }) => [undefined, name, `Left out: ${why}`]),
  ];
  // An LMS refuses a file whose rows differ in length.
  return rows.map((row) => rows[0].map((_, at) => row[at]));
}

export function leagueTables(result: LeagueResult) {
  const { standings, simulated, rivals } = result;
  const names = standings.map(({ name }) => name);
  const against = rivals.map((rival) => `Against ${rival.toLowerCase()}`);
  const ranking = html`<h2>Ranking</h2>
    <p>
      Each chance is exact, and they take turns to start. Those against the fixed rivals do not
      depend on classmates.
    </p>
    ${dataTable({
      label: 'Ranking',
      columns: ['Place', 'Bot', 'Mean chance against the others', ...against],
      rows: standings.map(({ rank, name, mean, marks }) => [
        String(rank),
        name,
        ...[mean, ...marks].map(shown),
      ]),
      heading: 1,
      hasNames: true,
    })}`;
  const unranked = html`<h2>Simulated, and not ranked</h2>
    ${dataTable({
      label: 'Simulated scores',
      columns: ['Bot', ...against.map((title) => `${title} (95% interval)`)],
      rows: simulated.map(({ name, duels }) => [
        name,
        ...duels.map((duel) => `${percent(meanOf(duel))} (${intervalOf(duel)})`),
      ]),
      hasNames: true,
    })}`;
  const pairings = html`<section>
    <h2>Every pairing</h2>
    <p>The chance that the row's bot beats the column's, when they take turns to start.</p>
    ${dataTable({
      label: 'Pairings',
      columns: ['Bot', ...names],
      rows: standings.map(({ name, against }, row) => [
        name,
        ...against.map((chance, column) => (row === column ? '–' : shown(chance))),
      ]),
      hasNames: true,
    })}
  </section>`;
  return html`<section>
      ${standings.length ? ranking : ''} ${simulated.length ? unranked : ''}
      <div class="row">
        ${button({ label: 'Download CSV', act: () => void downloadCsv('pig-league.csv', cellsOf(result)) })}
      </div>
    </section>
    ${standings.length > 1 ? pairings : ''}`;
}
