import { html } from 'lit';
import { button, icon } from '../ui/buttons.js';
import { dataTable } from '../ui/data-table.js';
import { downloadCsv } from '../ui/spreadsheet.js';
import { MAX_CODE_LENGTH } from './sandbox/run-bot.js';
import { percent } from './scoring.js';
import { entrantsIn, type Entrant, type LeagueResult } from './standings.js';

interface Entry {
  entrants: Entrant[];
  /** Their names, told apart. */
  names: string[];
  /** Says whether they were taken. */
  add(entrants: Entrant[] | string): boolean;
  /** Asks first. */
  remove(entrants: Entrant[], question: string): void;
}

export function entryForm({ entrants, names, add, remove }: Entry) {
  const addPasted = ({ target }: Event) => {
    const field = (target as Element).closest('section')!.querySelector('textarea')!;
    if (add(entrantsIn(field.value))) field.value = '';
  };
  const addFiles = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    // One character too many is enough for the league to name a file as too long.
    const read = async (file: File) => ({
      name: file.name.replace(/\.(m?js|txt)$/i, ''),
      code: (await file.slice(0, 4 * MAX_CODE_LENGTH + 4).text()).slice(0, MAX_CODE_LENGTH + 1),
    });
    const files = [...input.files!];
    input.value = '';
    add(
      await Promise.all(files.map(read)).catch(
        () => 'A file could not be read, so none was added.',
      ),
    );
  };
  return html`<section>
    <label class="field">
      <span>Choose the class's files, one bot in each</span>
      <input type="file" multiple @change=${addFiles} />
    </label>
    <label class="field">
      <span>Or paste code, with a line such as <code>// bot: Ada</code> above each</span>
      <textarea rows="4" spellcheck="false"></textarea>
    </label>
    <div class="row">
      ${button({ label: 'Add', act: addPasted })}
      ${button({
        label: 'Remove all',
        look: 'quiet',
        enabled: entrants.length > 0,
        act: () => remove(entrants, 'Remove every bot from the league?'),
      })}
    </div>
    <div class="row">
      ${names.map(
        (name, at) =>
          html`<button
            class="entrant"
            aria-label=${`Remove ${name}`}
            @click=${() => remove([entrants[at]], `Remove ${name} from the league?`)}
          >
            <bdi .textContent=${name}></bdi>${icon('close')}
          </button>`,
      )}
    </div>
  </section>`;
}

export const leagueSummary = ({ standings, broken }: LeagueResult) =>
  html`<p .textContent=${`${standings.length} ranked, and ${broken.length} left out.`}></p>
    <ul>
      ${broken.map(
        ({ name, why }) =>
          html`<li><b .textContent=${`${name}:`}></b> <span .textContent=${why}></span></li>`,
      )}
    </ul>`;

export function leagueTables({ standings, broken }: LeagueResult) {
  if (!standings.length) return '';
  const names = standings.map(({ name }) => name);
  const cells = [
    ['Place', 'Bot', 'Mean chance', ...names.map((name) => `Against ${name}`)],
    ...standings.map(({ rank, name, mean, against }) => [rank, name, mean, ...against]),
    ...broken.map(({ name, why }) => [undefined, name, `Left out: ${why}`]),
  ];
  return html`<section>
      <h2>Ranking</h2>
      ${dataTable({
        label: 'Ranking',
        columns: ['Place', 'Bot', 'Mean chance against the others'],
        rows: standings.map(({ rank, name, mean }) => [String(rank), name, percent(mean)]),
        heading: 1,
        hasNames: true,
      })}
      <div class="row">
        ${button({ label: 'Download CSV', act: () => void downloadCsv('pig-league.csv', cells) })}
      </div>
    </section>
    <section>
      <h2>Every pairing</h2>
      <p>The chance that the row's bot beats the column's, when they take turns to start.</p>
      ${dataTable({
        label: 'Pairings',
        columns: ['Bot', ...names],
        rows: standings.map(({ name, against }, row) => [
          name,
          ...against.map((chance, column) => (row === column ? '–' : percent(chance))),
        ]),
        hasNames: true,
      })}
    </section>`;
}
