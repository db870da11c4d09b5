import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import { needsYou } from '../../../ui/controls/needs-you.js';
import type { FocusController } from '../../../ui/element/focus-controller.js';
import { MAX_SEATS } from '../../../core/engine/rules.js';
import { classListView } from '../../../ui/paste/class-list-view.js';
import { hasChoices, isTable } from '../../../ui/paste/class-list.js';
import { shownNames } from '../../../core/settings/names.js';
import { button } from '../../../ui/controls/buttons.js';
import { checkField } from '../../../ui/controls/fields.js';
import { pig } from '../../../ui/controls/pig.js';
import {
  isAnotherClass,
  obstacleIn,
  withList,
  withName,
  withPresence,
  withText,
} from '../draft.js';
import { isInProgress } from '../play.js';
import { isPresent, seatFor } from '../pupils.js';
import { MAX_CLASSES } from '../register.js';
import type { Words } from '../words.js';
import { choiceFields } from './choices.js';
import { classNameOf, type FormController, type FormScene } from './form-controller.js';
import { countReports, hasOtherNames, type Housekeeping } from './housekeeping.js';
import { Renamer } from './renamer.js';
import { namesOf } from './scene.js';
import type { SchoolClass } from '../../../stored/classes.js';

/** The register: which class it is, who is in it and present, and the rules. */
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
    const { controller, register, words } = scene;
    const form = this.#form;
    const { draft } = form;
    const problem = this.#problem(words);
    return html`<div class="sheet form">
      <header>
        <h2>
          <span class="mascot">${pig('pleased')}</span><span .textContent=${words.whoPlays}></span>
        </h2>
        ${register.classes.length ? this.#classes(scene) : ''}
      </header>
      <div class="columns">
        ${needsYou(words.needsYou, form.openQuestions(words))} ${this.#listField(scene, !!problem)}
        <div class="names">
          <p part="status" aria-live="polite" class=${problem ? 'problem' : ''}>
            ${this.#status(scene, problem)}
          </p>
          ${this.#table(words)} ${this.#attendance(words)} ${this.#example(scene)}
        </div>
        ${choiceFields(controller.settings, words, draft.choices, (choices) => (form.draft = { ...draft, choices }))}
        ${this.#upkeep(scene, pastGames)}
      </div>
      <div class="actions">
        ${this.#outlook(scene)}
        ${button({ part: 'start', label: words.start, look: 'big primary', act: () => form.start(scene) })}
        ${register.chosen ? button({ label: words.cancel, look: 'big', act: () => form.cancel(scene) }) : ''}
      </div>
    </div>`;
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
    const edited = (name: string) =>
      this.#renamer.render(
        {
          id: draft.id,
          name,
          label: words.rename(name),
          rename: (name) => (form.draft = { ...form.draft, name }),
        },
        chip(name, true, draft.id),
      );
    const kept = (one: SchoolClass) =>
      one.id === draft.id
        ? edited(classNameOf(draft, words))
        : chip(classNameOf(one, words), false, one.id);
    return html`<div class="classes" role="group" aria-label=${words.classes}>
      ${register.classes.map(kept)}
      ${draft.base ? chip(words.newClass, false) : edited(draft.name || words.newClass)}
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
      form.start(scene);
    };
    return html`<label>
      <span .textContent=${scene.words.pasteList}></span>
      <textarea
        rows="4"
        spellcheck="false"
        aria-invalid=${isInvalid}
        .value=${live(form.draft.text)}
        @input=${({ target }: Event) => (form.draft = withText(form.draft, (target as HTMLTextAreaElement).value))}
        @keydown=${onKey}
      ></textarea>
    </label>`;
  }

  /** An empty list is no problem until Start is pressed. */
  #problem(words: Words): string | undefined {
    const obstacle = obstacleIn(this.#form.draft);
    const problem = this.#form.refusal ?? (obstacle === 'nobody' ? undefined : obstacle);
    if (problem === 'tooMany') return words.tooMany(MAX_SEATS);
    if (problem === 'tooManyClasses') return words.tooManyClasses(MAX_CLASSES);
    return problem && words[problem];
  }

  /** The line under the box gives only a count, as the names are listed below it. */
  #status({ words }: FormScene, problem?: string) {
    const names = shownNames(this.#form.draft.pupils.filter(isPresent).map(seatFor), words);
    const isRead = !problem && names.length > 0;
    return html`<b .textContent=${isRead ? words.read(names.length) : (problem ?? '')}></b>
      <span class="unseen" .textContent=${isRead ? names.join(' · ') : ''}></span>`;
  }

  #table(words: Words) {
    const form = this.#form;
    const { list, text } = form.draft;
    if (!list || !(isTable(text) || list.isNotAList) || !hasChoices(list)) return '';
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

  #attendance(words: Words) {
    const form = this.#form;
    const { pupils } = form.draft;
    if (!pupils.length)
      return form.draft.text ? '' : html`<p class="empty" .textContent=${words.namesGoHere}></p>`;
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
    </fieldset>`;
  }

  #upkeep(scene: FormScene, pastGames: unknown) {
    const { register, words } = scene;
    const form = this.#form;
    const removal = (label: string, act: () => void) =>
      button({ label, act, look: 'quiet', icon: 'erase' });
    const removeAll = () => form.removeAll(scene, () => this.#housekeeping.removeAll(scene));
    return html`<div class="footer">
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
