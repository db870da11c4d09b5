import { html } from 'lit';
import { button, icon } from '../../../ui/controls/buttons.js';
import { selectField } from '../../../ui/controls/fields.js';
import type { Mark } from '../marks/marks.js';
import { filesOf, merged, withFiles } from './entrants.js';
import type { Entrant, HandedIn } from '../../../stored/bots.js';

export interface Roster {
  marks: Mark[];
  /** The files that have no owner. */
  strays: Entrant[];
  /** The place, among the students and then the strays, of the row that is open. */
  opened?: number;
  open(place?: number): void;
  /** Puts other rows in place of these. */
  replace(old: Entrant[], fresh: Entrant[]): void;
  askToRemove(row: Entrant, label: string): void;
}

const fileName = ({ path }: HandedIn) =>
  path === undefined ? 'Pasted code' : path.replace(/^[^/]*_assignsubmission_\w*\//, '') || '–';

/** A row for each student, and then for each file with no owner. A row opens to be renamed, merged or pointed at another file. */
export function studentsView(roster: Roster) {
  const { marks, strays, opened, open } = roster;
  const rows = [
    ...marks,
    ...strays.map(
      (student) =>
        ({ student, label: 'No owner', feedback: student.why, isUnscored: true }) as Mark,
    ),
  ];
  if (!rows.length) return '';
  function row({ student, label, grade, feedback, isUnscored }: Mark, at: number) {
    const files = filesOf(student).length;
    return html`<tr class=${student.name ? 'entrant' : 'stray'}>
        <th scope="row">
          <button
            aria-expanded=${at === opened}
            @click=${() => open(at === opened ? undefined : at)}
          >
            <bdi .textContent=${label}></bdi>
          </button>
        </th>
        <td .textContent=${fileName(student) + (files > 1 ? ` (and ${files - 1} more)` : '')}></td>
        <td class="grade" .textContent=${grade === undefined ? '–' : String(grade)}></td>
        <td class=${isUnscored ? 'unscored' : ''} .textContent=${feedback ?? 'Ready'}></td>
        <td>
          <button
            aria-label=${`Remove ${student.name ? label : fileName(student)}`}
            @click=${() => roster.askToRemove(student, student.name ? label : fileName(student))}
          >
            ${icon('close')}
          </button>
        </td>
      </tr>
      ${
        at === opened
          ? html`<tr>
              <td colspan="5">${editor(roster, student, label)}</td>
            </tr>`
          : ''
      }`;
  }
  return html`<section>
    <h2
      .textContent=${`Students: ${marks.length}${strays.length ? `. Files with no owner: ${strays.length}` : ''}`}
    ></h2>
    <table class="students" aria-label="Students">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">File</th>
          <th scope="col">Grade</th>
          <th scope="col">State</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </section>`;
}

function editor({ marks, replace, open }: Roster, student: Entrant, label: string) {
  const [used] = filesOf(student);
  // The menu keeps its order whichever file is in use, or the arrow keys could not go through it.
  const files = [used, ...(student.others ?? [])].sort((a, b) =>
    fileName(a).localeCompare(fileName(b)),
  );
  const others = marks.filter((one) => one.student !== student);
  const rename = ({ target }: Event) => {
    const name = (target as HTMLInputElement).value.trim();
    if (name)
      replace(
        [student],
        [{ ...student, name, student: student.student ?? (student.name || undefined) }],
      );
  };
  const use = (at: string) =>
    replace(
      [student],
      [withFiles(student, [files[Number(at)], ...files.filter((_, n) => n !== Number(at))])],
    );
  const merge = ({ currentTarget }: Event) => {
    const into =
      others[
        (currentTarget as Element).parentElement!.querySelector<HTMLSelectElement>('[name=merge]')!
          .selectedIndex
      ].student;
    replace([into, student], [merged(into, student)]);
    open();
  };
  const split = () =>
    replace(
      [student],
      [
        withFiles(student, student.others!),
        withFiles({ name: fileName(student).split('/').at(-1)! }, [used]),
      ],
    );
  return html`<div class="row ends">
      <label class="field"
        ><span>Name</span><input .value=${student.name} @change=${rename}
      /></label>
      ${
        files.length > 1
          ? [
              selectField(
                'file',
                'File to mark',
                files.map((file, at) => [String(at), fileName(file)]),
                String(files.indexOf(used)),
                use,
              ),
              button({ label: 'Give this file its own row', act: split }),
            ]
          : ''
      }
      ${
        others.length
          ? html`<label class="field">
                <span>The same student as</span>
                <select name="merge">
                  ${others.map((one) => html`<option .textContent=${one.label}></option>`)}
                </select>
              </label>
              ${button({ label: 'Merge', act: merge })}`
          : ''
      }
    </div>
    ${student.code ? html`<pre tabindex="0" role="group" aria-label=${`The code of ${label}`} .textContent=${student.code}></pre>` : ''}`;
}
