import { html, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { classListView } from '../../src/ui/paste/class-list-view.js';
import { hasChoices, type ClassList } from '../../src/ui/paste/class-list.js';
import { gridStyles } from '../../src/ui/paste/grid-view.js';
import { copyFrom, download } from '../../src/ui/controls/export.js';
import type { Remark } from './checks.js';
import { ELEMENTS, type Design } from './design.js';
import { DOWNLOADS, type DownloadKind } from './downloads.js';
import { fieldView, type Form } from './field-view.js';
import { FIELDS, STARTING_POINTS, applies, type Values } from './fields.js';
import { previewOf } from './preview.js';
import { SNIPPETS } from './snippets.js';
import { BuilderState } from './state.js';

const FIRST = ['tag', 'level', 'activity', 'answers', 'players', 'show', 'daily'];
const MAIN = [
  'scores',
  'turn-total',
  'hold-at',
  'figure-strategy',
  'rival',
  'target',
  'rounds',
  'safe-rolls',
  'lang',
  'strategy',
  'computer-threshold',
  'rolls',
  'accent',
];
const RULES = [
  'variant',
  'coach',
  'roll-mode',
  'starter',
  'computer-delay',
  'faces',
  'bust',
  'seed',
  'question-seed',
  'start-scores',
  'start-turn-total',
  'resume',
  'controls',
  'sound',
  'menu',
];
const COLOURS = ['background', 'text', 'color-scheme'];

const LIST_WORDS = {
  table: 'The pasted list',
  row: (number: number) => `Row ${number}`,
  column: (number: number) => `Column ${number}`,
  more: 'The rest of the list is not shown.',
  surnameFirst: 'Surnames come first: turn the names round',
  byCell: 'Each cell is a different person',
};

const root = document.querySelector('form')!;
const state = new BuilderState();
let message = '';

function change(act: () => void): void {
  act();
  message = '';
  draw();
  state.writeAddress();
}

function tell(text: string): void {
  message = text;
  draw();
}

const problemsFor = (remarks: Remark[], output: string) =>
  remarks.filter(({ isWarning, only }) => !isWarning && (!only || only === output));

const listed = (problems: Remark[]) =>
  problems.map(({ field, text }) => `${FIELDS[field].label}: ${text}`).join('\n');

async function save(kind: DownloadKind): Promise<void> {
  const { design, value, remarks } = state.read();
  const problems = problemsFor(remarks, kind);
  if (problems.length) return tell(`Nothing was downloaded. ${listed(problems)}`);
  tell('Fetching the file…');
  try {
    const file = await DOWNLOADS[kind](design, value);
    download(...file);

    tell(`Made ${file[0]}. Look in your downloads.`);
  } catch (error) {
    tell(`Nothing was downloaded. ${(error as Error).message}`);
  }
}

function copy(): void {
  const code = root.querySelector<HTMLTextAreaElement>('#code')!;
  if (!code.value) return tell('There is no code until the settings are mended.');
  tell(copyFrom(code) ? 'Copied.' : 'Selected. Copy it with Ctrl+C.');
}

/** The names and the language are too much typing to lose. */
function startFrom(values: Values): void {
  const { players, lang } = state.typed;
  const keepsPlayers = players && !values['start-scores'] && !values.games;
  const { list } = state;
  change(() => {
    state.startFrom({ ...values, ...(lang && { lang }), ...(keepsPlayers && { players }) });
    if (keepsPlayers) state.list = list;
  });
}

function resetColours(): void {
  const kept = Object.entries(state.typed).filter(
    ([name]) => !['accent', ...COLOURS].includes(name),
  );
  change(() => (state.typed = Object.fromEntries(kept)));
}

const fields = (names: string[], form: Form) =>
  html`<div class="fields">${names.map((name) => fieldView(name, form))}</div>`;

/** It opens by itself on anything that needs a look. */
function folded(title: string, names: string[], form: Form, more: unknown = '') {
  const hasRemark = form.remarks.some(({ field }) => names.includes(field));
  const isOpen = hasRemark || !!root.querySelector(`details[open][data-title='${title}']`);
  return html`<details data-title=${title} .open=${live(isOpen)}>
    <summary>${title}</summary>
    ${fields(names, form)}${more}
  </details>`;
}

function pastedList(list: ClassList) {
  const { names } = state;
  return html`<div class="review">
    <p>
      <b .textContent=${`${names.length} read:`}></b>
      <span translate="no" .textContent=${names.slice(0, 101).join(' · ')}></span>
    </p>
    ${hasChoices(list) ? classListView(list, LIST_WORDS, (changed) => change(() => (state.list = changed))) : ''}
  </div>`;
}

function codeOf(design: Design, { value }: Form): string {
  return SNIPPETS[value('format')](design, {
    scriptAddress: value('script-address') || `${design.tag}.js`,
    pageAddress: value('page-address') || new URL(ELEMENTS[design.tag].page, location.href).href,
  });
}

function outputs(design: Design, form: Form) {
  const problems = problemsFor(form.remarks, 'code');
  const code = problems.length ? '' : codeOf(design, form);
  const card = (
    title: string,
    text: string,
    kind: DownloadKind,
    action: string,
    more: unknown = '',
  ) =>
    html`<div class="card">
      <h3>${title}</h3>
      <p>${text}</p>
      ${more}
      <button type="button" @click=${() => save(kind)}>${action}</button>
    </div>`;
  return html`<p
      id="problem"
      class="problem"
      role="alert"
      .textContent=${problems.length ? `Mend this first:\n${listed(problems)}` : ''}
    ></p>
    <div class="cards">
      <div class="card whole">
        <h3>Code to paste</h3>
        ${fields(['format', 'script-address', 'page-address'], form)}
        ${
          code.includes('import ')
            ? html`<p>
                Install the <code>pig-dice</code> package from its tarball or git address first.
              </p>`
            : ''
        }
        <div class="field">
          <label for="code">Code</label>
          <textarea
            id="code"
            readonly
            spellcheck="false"
            rows=${Math.max(5, code.split('\n').length + 2)}
            .value=${code}
          ></textarea>
        </div>
        <button type="button" class="primary" @click=${copy}>Copy code</button>
      </div>
      ${card(
        'The script',
        'One file for the script tag, with all seven languages inside.',
        'script',
        'Download script',
      )}
      ${card(
        'An offline page',
        'One HTML file with your settings. Open it, email it or upload it. It needs no internet.',
        'page',
        'Download HTML file',
      )}
      ${
        ['pig-dice', 'pig-lab'].includes(design.tag)
          ? card(
              'A SCORM package',
              'For Moodle and other learning platforms. It sends a mark, and pupils cannot change its rules.',
              'scorm',
              'Download SCORM zip',
              fields(['course-title', 'goal', 'games'], form),
            )
          : ''
      }
      <div class="card">
        <h3>The WordPress plugin</h3>
        <p>
          An administrator uploads it once. Then any author types /pig in a post, and sets it up
          there.
        </p>
        <a class="button" href="pig-dice-wordpress.zip" download>Download the plugin</a>
      </div>
    </div>
    <p id="done" role="status" .textContent=${message}></p>`;
}

function draw(): void {
  const { design, value, remarks } = state.read();
  const form: Form = {
    typed: state.typed,
    value,
    remarks,
    set: (name, text) => change(() => state.set(name, text)),
  };
  const isBroken = problemsFor(remarks, 'preview').length > 0;
  render(
    html`<section class="settings">
        <h2>1. Choose</h2>
        <fieldset class="chips">
          <legend>Start from</legend>
          ${Object.entries(STARTING_POINTS).map(
            ([name, values]) =>
              html`<button type="button" @click=${() => startFrom(values)}>${name}</button>`,
          )}
        </fieldset>
        ${fields(FIRST, form)}
        ${state.list && applies('players', value) ? pastedList(state.list) : ''}
        ${fields(MAIN, form)} ${folded('More rules', RULES, form)}
        ${folded(
          'More colours',
          COLOURS,
          form,
          html`<button type="button" @click=${resetColours}>Reset colours</button>`,
        )}
        <p class="aside">
          This page's address holds your design. Bookmark it, or send it to a colleague.
        </p>
      </section>
      <section class="preview">
        <h2>2. Try it</h2>
        <div id="preview">
          ${isBroken ? html`<p class="problem">Mend the marked settings to see it.</p>` : previewOf(design)}
        </div>
      </section>
      <section class="outputs">
        <h2>3. Take it with you</h2>
        ${outputs(design, form)}
      </section>`,
    root,
  );
}

function open(): void {
  state.readAddress();
  draw();
}

document.head.append(
  Object.assign(document.createElement('style'), { textContent: gridStyles.cssText }),
);
root.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', open);
open();
