import { html } from 'lit';
import { button } from '../../../ui/controls/buttons.js';
import { dataTable } from '../../../ui/controls/data-table.js';
import { downloadCsv, type Cell } from '../../../ui/controls/spreadsheet.js';
import { intervalOf, whySimulated } from '../score-view.js';
import { meanOf, percent } from '../scoring.js';
import type { LeagueResult } from '../../../stored/bots.js';
import { words } from '../page-words.js';

const shown = (chance: number | null) => percent(chance ?? NaN);

function endlessPairings({ standings, rivals }: LeagueResult): string[] {
  return standings.flatMap(({ name, against, marks }, row) => [
    ...against.flatMap((chance, column) =>
      chance === null && column > row ? words.league.pairing(name, standings[column].name) : [],
    ),
    ...marks.flatMap((chance, at) =>
      chance === null ? words.league.pairing(name, words.rival(rivals[at])) : [],
    ),
  ]);
}

export function leagueSummary(result: LeagueResult) {
  const { standings, simulated, broken, alike } = result;
  const line = (subject: string, text: string) =>
    html`<li><b .textContent=${`${subject}:`}></b> <span .textContent=${text}></span></li>`;
  const counts = simulated.length
    ? words.league.countsWithSimulated(standings.length, simulated.length, broken.length)
    : words.league.counts(standings.length, broken.length);
  return html`<p .textContent=${counts}></p>
    <ul>
      ${broken.map(({ name, why }) => line(name, why))}
      ${simulated.map((one) => line(one.name, whySimulated(one)))}
      ${endlessPairings(result).map((pairing) => line(pairing, words.league.endless))}
      ${alike.map((names) => line(names.join(', '), words.league.alike))}
    </ul>`;
}

/** Builds the rows of the CSV file, whose headings are always in English. Add new columns at the end, as teachers' spreadsheets may rely on the order. */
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
  const { league: say } = words;
  const against = rivals.map((rival) => say.against(words.rival(rival)));
  const ranking = html`<h2 .textContent=${say.ranking}></h2>
    <p .textContent=${say.exact}></p>
    ${dataTable({
      label: say.ranking,
      columns: [say.place, words.write.bot, say.mean, ...against],
      rows: standings.map(({ rank, name, mean, marks }) => [
        String(rank),
        name,
        ...[mean, ...marks].map(shown),
      ]),
      heading: 1,
      hasNames: true,
    })}`;
  const unranked = html`<h2 .textContent=${say.unranked}></h2>
    ${dataTable({
      label: say.simulated,
      columns: [words.write.bot, ...against.map((title) => `${title} (${words.score.interval95})`)],
      rows: simulated.map(({ name, duels }) => [
        name,
        ...duels.map((duel) => `${percent(meanOf(duel))} (${intervalOf(duel)})`),
      ]),
      hasNames: true,
    })}`;
  const pairings = html`<section>
    <h2 .textContent=${say.everyPairing}></h2>
    <p .textContent=${say.rowBeatsColumn}></p>
    ${dataTable({
      label: say.pairings,
      columns: [words.write.bot, ...names],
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
        ${button({ label: say.download, act: () => void downloadCsv('pig-league.csv', cellsOf(result)) })}
      </div>
    </section>
    ${standings.length > 1 ? pairings : ''}`;
}
