import { sort } from 'd3-array';
import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_SEATS } from '../../../core/engine/rules.js';
import { shownNames } from '../../../core/settings/names.js';
import type { SchoolClass } from '../../../stored/classes.js';
import { button } from '../../../ui/controls/buttons.js';
import { checkField } from '../../../ui/controls/fields.js';
import { needsYou } from '../../../ui/controls/needs-you.js';
import { pig } from '../../../ui/controls/pig.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import { classListView } from '../../../ui/paste/class-list-view.js';
import {
  isSheet,
  isAnotherClass,
  obstacleIn,
  withList,
  withName,
  withPresence,
  withText,
} from '../draft.js';
import { isInProgress } from '../play.js';
import { lineOf, isPresent, seatFor } from '../pupils.js';
import { MAX_CLASSES } from '../register.js';
import { setupOf } from '../settings.js';
import type { Words } from '../words.js';
import { choiceFields } from './choices.js';
import { classNameOf, type FormController } from './form-controller.js';
import { countReports, hasOtherNames, type Housekeeping } from './housekeeping.js';
import { Renamer } from './renamer.js';
import { type FormScene, namesOf } from './scene.js';

/** Setting up, in steps: the list, the sheet that it came from, and who is here. */
export class ClassForm {
  readonly #form: FormController;
  readonly #renamer: Renamer;
  readonly #housekeeping: Housekeeping;

  constructor(
    host: ReactiveControllerHost,
    form: FormController,
    focus: FocusController,
    housekeeping: Housekeeping,
  ) {
    this.#housekeeping = housekeeping;
    this.#form = form;
    this.#renamer = new Renamer(host, focus);
  }

  render(scene: FormScene, pastGames: unknown) {
    const { register, words } = scene;
    const form = this.#form;
    const { step } = form;
    const problem = this.#problem(words);
    const status = html`<p part="status" aria-live="polite" class=${problem ? 'problem' : ''}>
      ${this.#status(scene, problem)}
    </p>`;
    const bodies = {
      list: () =>
        html`<div class="entry">${this.#nameField(words)} ${this.#listField(scene, !!problem)}</div>
          <div class="names">
            ${status} ${isSheet(form.draft) ? '' : this.#names(words)} ${this.#example(scene)}
          </div>`,
      sheet: () =>
        html`<div class="entry">${this.#table(words)}</div>
          <div class="names">${status} ${this.#names(words)}</div>`,
      here: () => html`${this.#attendance(words, status)} ${this.#rules(scene)}`,
    };
    const other = (label: string, act: () => void) => button({ label, act, look: 'big' });
    return html`<div class="sheet form">
      <header>
        <h2 tabindex="-1">
          <span class="mascot">${pig('pleased')}</span
          ><span
            .textContent=${{ list: words.whoPlays, sheet: words.whichCells, here: words.whoIsHere }[step]}
          ></span>
        </h2>
        ${register.classes.length && step !== 'sheet' ? this.#classes(scene) : ''}
      </header>
      <div class="columns for-${step}">
        ${needsYou(words.needsYou, form.openQuestions(words))} ${bodies[step]()}
        ${step === 'sheet' ? '' : this.#upkeep(scene, pastGames)}
      </div>
      <div class="actions">
        ${this.#outlook(scene)}
        ${step === 'sheet' ? other(words.back, () => form.goTo('list')) : ''}
        ${button({ part: 'start', label: step === 'here' ? words.start : words.next, look: 'big primary', act: () => form.next(scene) })}
        ${register.chosen && step !== 'sheet' ? other(words.cancel, () => form.cancel(scene)) : ''}
      </div>
    </div>`;
  }

  #nameField(words: Words) {
    const form = this.#form;
    const rename = ({ target }: Event) =>
      (form.draft = { ...form.draft, name: (target as HTMLInputElement).value });
    return html`<label class="field">
      <span .textContent=${words.className}></span>
      <input
        dir="auto"
        maxlength="80"
        autocomplete="off"
        .value=${live(form.draft.name)}
        @input=${rename}
      />
    </label>`;
  }

  #names(words: Words) {
    const { pupils, text } = this.#form.draft;
    if (!pupils.length)
      return text ? '' : html`<p class="empty" .textContent=${words.namesGoHere}></p>`;
    return html`<ol class="read" translate="no">
      ${namesOf(pupils, words).map((name) => html`<li><bdi .textContent=${name}></bdi></li>`)}
    </ol>`;
  }

  #rules({ controller: { settings }, words }: FormScene) {
    const form = this.#form;
    const { choices } = form.draft;
    const { variant, rounds, rollMode } = setupOf(settings, { pupils: [], choices });
    const line = [
      words.variants[variant],
      `${words.rounds}: ${words.n(rounds)}`,
      rollMode === 'manual' && words.realDice,
    ];
    return html`<details class="rules">
      <summary .textContent=${words.rulesLine(line.filter(Boolean).join(' · '))}></summary>
      ${choiceFields(settings, words, choices, (changed) => (form.draft = { ...form.draft, choices: changed }))}
    </details>`;
  }

  #classes(scene: FormScene) {
    const { register, words } = scene;
    const form = this.#form;
    const { draft } = form;
    const chip = (name: string, isOn: boolean, id?: string) =>
      html`<button
        aria-pressed=${isOn}
        translate="no"
        .textContent=${name}
        @click=${() => form.switchTo(scene, id)}
      ></button>`;
    const kept = (one: SchoolClass) =>
      chip(classNameOf(one.id === draft.id ? draft : one, words), one.id === draft.id, one.id);
    return html`<div class="classes" role="group" aria-label=${words.classes}>
      ${register.classes.map(kept)}
      ${draft.base ? chip(words.newClass, false) : chip(draft.name || words.newClass, true, draft.id)}
    </div>`;
  }

  #listField(scene: FormScene, isInvalid: boolean) {
    const form = this.#form;
    const onKey = (event: KeyboardEvent) => {
      // A number of pupils is complete in one line, so Enter starts. In a list, Enter makes a new
      // line.
      if (
        event.key !== 'Enter' ||
        event.shiftKey ||
        !form.draft.list?.count ||
        form.draft.text.includes('\n')
      )
        return;
      event.preventDefault();
      form.next(scene);
    };
    // A row that is pasted at the end of a pupil's line is another pupil.
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      const field = target as HTMLTextAreaElement;
      const { value, selectionStart: at, selectionEnd } = field;
      const line = value.slice(0, at).split('\n').at(-1)!;
      const isAfterName =
        at === selectionEnd &&
        (value[at] ?? '\n') === '\n' &&
        form.draft.known.some((pupil) => lineOf(pupil) === line);
      if (isAfterName && /^[^ \r\n]/.test(clipboardData!.getData('text')))
        field.setRangeText('\n', at, at, 'end');
    };
    const layouts = () =>
      sort(scene.register.classes, ({ changed = 0 }) => -changed).flatMap(
        ({ layout }) => layout ?? [],
      );
    return html`<label>
      <span .textContent=${scene.words.pasteList}></span>
      <textarea
        rows="4"
        spellcheck="false"
        aria-invalid=${isInvalid}
        .value=${live(form.draft.text)}
        @input=${({ target }: Event) => (form.draft = withText(form.draft, (target as HTMLTextAreaElement).value, layouts()))}
        @paste=${onPaste}
        @keydown=${onKey}
      ></textarea>
    </label>`;
  }

  /** An empty list is no problem until Start is pressed. */
  #problem(words: Words): string | undefined {
    const obstacle = obstacleIn(this.#form.draft);
    const isForLater =
      this.#form.step === 'list' && obstacle !== 'tooMany' && obstacle !== 'notAList';
    const problem =
      this.#form.refusal ?? (obstacle === 'nobody' || isForLater ? undefined : obstacle);
    if (problem === 'tooMany') return words.tooMany(MAX_SEATS);
    if (problem === 'tooManyClasses') return words.tooManyClasses(MAX_CLASSES);
    return problem && words[problem];
  }

  /** The line under the box gives only a count, as the names are listed below it. */
  #status({ words }: FormScene, problem?: string) {
    const names = shownNames(this.#form.draft.pupils.filter(isPresent).map(seatFor), words);
    const isRead = !problem && names.length > 0;
    return html`<b .textContent=${isRead ? words.read(names.length) : (problem ?? '')}></b
      ><span class="unseen" .textContent=${isRead ? `: ${names.join(' · ')}` : ''}></span>`;
  }

  #table(words: Words) {
    const form = this.#form;
    const { list } = form.draft;
    if (!list) return '';
    return classListView(
      list,
      words.pasted,
      (marked) => (form.draft = withList(form.draft, marked)),
    );
  }

  /** Only a teacher with no class yet is offered one, so leaving it can lose no game. */
  #example({ register, words, showExample }: FormScene) {
    if (register.classes.length || this.#form.draft.text) return '';
    return html`<p>${button({ label: words.example.start, act: () => showExample(true) })}</p>`;
  }

  #attendance(words: Words, status: unknown) {
    const form = this.#form;
    const { pupils } = form.draft;
    const seats = pupils.map(seatFor);
    const names = namesOf(pupils, words);
    const editable = shownNames(seats, words);
    return html`<fieldset class="attendance">
        <legend .textContent=${words.untickAbsent}></legend>
        <div translate="no">
          ${pupils.map(
            (pupil, at) =>
              html`<div>
                ${this.#renamer.render(
                  {
                    id: pupil.id,
                    name: editable[at],
                    label: words.rename(names[at]),
                    rename: (name) => (form.draft = withName(form.draft, pupil, name)),
                  },
                  checkField(
                    'present',
                    names[at],
                    isPresent(pupil),
                    (isHere) => (form.draft = withPresence(form.draft, pupil, isHere)),
                  ),
                )}
              </div>`,
          )}
        </div>
      </fieldset>
      ${status}`;
  }

  #upkeep(scene: FormScene, pastGames: unknown) {
    const { register, words } = scene;
    const form = this.#form;
    const removal = (label: string, act: () => void) =>
      button({ label, act, look: 'quiet', icon: 'erase' });
    const removeAll = () => form.removeAll(scene, () => this.#housekeeping.removeAll(scene));
    return html`<div class="footer">
      ${form.step === 'here' ? button({ label: words.editList, act: () => form.goTo('list') }) : ''}
      ${form.draft.base ? pastGames : ''} ${this.#housekeeping.buttons(scene)}
      ${form.draft.base && register.classes.length > 1 ? removal(words.removeClass, () => form.remove(scene)) : ''}
      ${register.classes.length || countReports() || hasOtherNames(register) ? removal(words.removeAll, removeAll) : ''}
    </div>`;
  }

  /** Says what Start will do to a game in progress, where that is not obvious. */
  #outlook({ controller, words }: FormScene) {
    const { draft } = this.#form;
    const { play, state, setup } = controller;
    let text = '';
    if (isAnotherClass(draft)) text = words.willBeNewClass;
    else if (draft.base && isInProgress(play)) text = words.willGoOn(state.round, setup.rounds);
    return text ? html`<p .textContent=${text}></p>` : '';
  }
}
