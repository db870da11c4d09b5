import type { ReactiveControllerHost } from 'lit';
import { damageNotice } from '../../../core/settings/notices.js';
import { today } from '../../../core/state/days.js';
import { newId } from '../../../core/state/id.js';
import { tabStore } from '../../../core/state/web-store.js';
import { CLASS_DRAFT, type SchoolClass } from '../../../stored/classes.js';
import { followRemovals } from '../../../stored/removals.js';
import type { OpenQuestion } from '../../../ui/controls/needs-you.js';
import { FocusController } from '../../../ui/element/focus-controller.js';
import type { QuestionController } from '../../../ui/element/question-controller.js';
import { whileConnected } from '../../../ui/element/while-connected.js';
import {
  isSheet,
  withPupils,
  classOf,
  draftOf,
  isEdited,
  isAnotherClass,
  leaversOf,
  newDraft,
  obstacleIn,
  pairsToSettle,
  likenessIn,
  withPairSettled,
  pairKey,
  type Draft,
  type Obstacle,
} from '../draft.js';
import { type Play, hasBegun, isInProgress, started } from '../play.js';
import { MAX_CLASSES, type Register } from '../register.js';
import { clearDraft, isDraftDamaged, loadDraft, saveDraft } from '../saved-draft.js';
import type { Words } from '../words.js';
import { askToKeepStorage, countReports, hasOtherNames } from './housekeeping.js';
import { type FormScene, MOST_NAMED, namesOf } from './scene.js';

export const classNameOf = ({ name }: SchoolClass, words: Words) => name || words.classNumber(1);

type Refusal = Obstacle | 'tooManyClasses';

/** What the form's buttons do to the register and the game, and the questions that come first. */
export class FormController {
  readonly #questions: QuestionController;
  readonly #focus: FocusController;
  readonly #host: ReactiveControllerHost;
  #draft?: Draft;
  /** The class that was on screen before the form. */
  #cameFrom?: string;
  #refusal?: Refusal;
  /** What the teacher pressed before the questions came. They wait for that, so that none comes in the middle of typing. */
  #afterQuestions?: () => void;
  #blank = newDraft();
  #wasDraftDamaged = false;
  /** Whether the form opened by itself, at the start of a lesson. */
  #isUnasked = false;
  /** The draft that is stored, and for which register. */
  #kept?: { register: Register; draft?: Draft };

  constructor(host: ReactiveControllerHost, questions: QuestionController, focus: FocusController) {
    this.#questions = questions;
    this.#focus = focus;
    this.#host = host;
    whileConnected(host, () =>
      followRemovals(CLASS_DRAFT, () => {
        if (this.#kept && this.isOpen) this.#discardDraft(this.#kept.register);
      }),
    );
  }

  get isOpen(): boolean {
    return !!this.#draft;
  }

  get draft(): Draft {
    return this.#draft ?? this.#blank;
  }
  set draft(draft: Draft) {
    this.#draft = draft;
    this.#refusal = this.#afterQuestions = undefined;
    this.#host.requestUpdate();
  }

  /** Why the last press did nothing. */
  get refusal() {
    return this.#refusal;
  }

  get notices(): string[] {
    return this.#wasDraftDamaged ? [damageNotice('The stored draft of the class')] : [];
  }

  openQuestions(words: Words): OpenQuestion[] {
    const goOn = this.#afterQuestions;
    return (goOn ? pairsToSettle(this.draft) : []).map((pair) => {
      const [newName] = namesOf([{ ...pair.newcomer, number: undefined }], words);
      const [oldName] = namesOf([pair.leaver], words);
      const answer = (part: 'yes' | 'no') => ({
        part,
        label: words[part],
        isLikely: (part === 'yes') === (likenessIn(pair) === 1),
        act: () => {
          this.draft = withPairSettled(this.draft, pair, part === 'yes');
          goOn!();
        },
      });
      const text = words.askSame(newName, oldName);
      return { id: pairKey(pair), text, answers: [answer('yes'), answer('no')] };
    });
  }

  open({ register }: FormScene): void {
    this.#cameFrom = register.chosen?.id;
    this.#isUnasked = false;
    this.#show(register);
  }

  /** Before each update: edits outlive a reload, and names that another tab has removed do not. */
  keepUpWith(register: Register, play: Play): void {
    if (this.#kept?.register !== register) this.#restore(register, play);
    const base = this.#draft?.base;
    if (base && !register.has(base.id)) this.#discardDraft(register);
    // A page's script, or another tab, has begun the game that this form was waiting to start.
    if (this.#isUnasked && hasBegun(play) && this.#draft && !isEdited(this.#draft)) this.#close();
    const draft = this.#draft;
    if (draft !== this.#kept!.draft) saveDraft(tabStore, register.storageKey, draft);
    this.#kept = { register, draft };
  }

  cancel({ register }: FormScene): void {
    if (this.#cameFrom && register.has(this.#cameFrom)) register.choose(this.#cameFrom);
    this.#close();
  }

  /** With no id, a new class. What was edited so far is kept. */
  switchTo(scene: FormScene, id?: string): void {
    const { register, controller, words } = scene;
    const isBlank = !this.draft.base && !this.draft.text.trim();
    this.#isUnasked = false;
    if (id === this.draft.id || (!isBlank && this.#refuses(register, 'nobodyPresent'))) return;
    if (!isBlank && this.#asksWhoIsWho(() => this.switchTo(scene, id))) return;
    const change = () => {
      if (!isBlank) this.#save(scene);
      if (id) register.choose(id);
      if (id) this.#show(register);
      else this.draft = newDraft();
      if (!id && register.classes.length >= MAX_CLASSES) this.#refusal = 'tooManyClasses';
    };
    const leavers = this.#isNewClass || this.step === 'here' ? 0 : leaversOf(this.draft).length;
    const losesGame = id && id !== controller.settings.classId && this.#wouldLoseGame(scene);
    const question = [leavers && words.askShorterList(leavers), losesGame && words.askNewGame]
      .filter(Boolean)
      .join(' ');
    if (question) this.#ask(question, change);
    else change();
  }

  get step(): NonNullable<Draft['step']> {
    return this.draft.step ?? 'list';
  }

  goTo(step: Draft['step']): void {
    this.draft = { ...this.draft, step };
    this.#focus.moveTo(step === 'list' ? '.form textarea' : '.form h2');
  }

  /** The main button of each step. */
  next(scene: FormScene): void {
    const { draft, step } = this;
    if (step === 'here') return this.start(scene);
    if (step === 'list' && isSheet(draft) && !draft.isTooLong) return this.goTo('sheet');
    if (
      this.#refuses(scene.register, 'nobodyPresent') ||
      this.#asksWhoIsWho(() => this.next(scene))
    )
      return;
    const goOn = () => {
      // Only the names go on, and not the rest of a pasted sheet.
      this.draft = withPupils(draft, draft.pupils);
      this.goTo('here');
    };
    const leavers = this.#isNewClass ? 0 : leaversOf(draft).length;
    if (leavers > 1) this.#ask(scene.words.askShorterList(leavers), goOn);
    else goOn();
  }

  start(scene: FormScene): void {
    if (this.#refuses(scene.register)) return;
    if (this.#asksWhoIsWho(() => this.start(scene))) return;
    const begin = () => {
      askToKeepStorage();
      scene.register.choose(this.#save(scene));
      scene.controller.start();
      this.#close();
    };
    const question = this.#questionBeforeStart(scene);
    if (question) this.#ask(question, begin);
    else begin();
  }

  remove({ register, controller, words }: FormScene): void {
    this.#ask(words.askRemove(classNameOf(this.draft, words)), () => {
      register.remove(controller.settings);
      this.#show(register);
    });
  }

  /** Shows the class as a backup has left it, unless the teacher is in the middle of editing. */
  refresh({ register }: FormScene): void {
    if (this.#draft && !isEdited(this.#draft)) this.#show(register);
  }

  removeAll({ register, words }: FormScene, remove: () => void): void {
    const reports = countReports();
    const sentences = [
      words.askRemoveAll,
      reports && words.alsoReports(reports),
      hasOtherNames(register) && words.alsoOthers,
    ];
    this.#ask(sentences.filter(Boolean).join(' '), () => {
      remove();
      this.#discardDraft(register);
    });
  }

  get #isNewClass(): boolean {
    return !this.draft.base || isAnotherClass(this.draft);
  }

  #restore(register: Register, play: Play): void {
    const draft = loadDraft(tabStore, register.storageKey);
    this.#kept = { register, draft };
    this.#wasDraftDamaged = isDraftDamaged(tabStore, register.storageKey);
    const isStartedToday = today(new Date(play.time ?? 0)) === today();
    this.#isUnasked = !draft && !!register.chosen && !hasBegun(play) && !isStartedToday;
    if (this.#isUnasked) this.#show(register);
    if (!draft) return;
    this.draft = draft;
    // Another tab may have chosen another class since.
    if (register.has(draft.id)) register.choose(draft.id);
  }

  #discardDraft(register: Register): void {
    clearDraft(tabStore, register.storageKey);
    this.#wasDraftDamaged = false;
    this.#show(register);
  }

  #show(register: Register): void {
    const { chosen } = register;
    this.draft = chosen ? draftOf(chosen, register.formerPupilsOf(chosen)) : newDraft();
  }

  /** Shows the open questions about who is who, if there are any. `goOn` is called once they are settled. */
  #asksWhoIsWho(goOn: () => void): boolean {
    if (!pairsToSettle(this.draft).length) return false;
    this.#afterQuestions = goOn;
    this.#focus.moveTo('.needs-you .primary');
    return true;
  }

  #close(): void {
    this.#draft = this.#cameFrom = this.#afterQuestions = undefined;
    this.#isUnasked = false;
    this.#blank = newDraft();
    this.#host.requestUpdate();
  }

  #refuses({ classes }: Register, tolerated?: Obstacle): boolean {
    const obstacle = obstacleIn(this.draft);
    if (obstacle && obstacle !== tolerated) this.#refusal = obstacle;
    else if (this.#isNewClass && classes.length >= MAX_CLASSES) this.#refusal = 'tooManyClasses';
    else return false;
    this.#host.requestUpdate();
    return true;
  }

  /** Gives the id of the class. */
  #save({ register, words }: FormScene): string {
    const { base, name } = this.draft;
    const edited = classOf(this.draft);
    if (!this.#isNewClass) {
      register.save(edited, base);
      return edited.id;
    }
    const taken = register.classes.map((one) => classNameOf(one, words));
    let number = taken.length + 1;
    while (taken.includes(words.classNumber(number))) number++;
    const id = newId();
    register.save({
      ...edited,
      id,
      name: name && name !== base?.name ? name : words.classNumber(number),
    });
    return id;
  }

  /** A game that is stored is still there when its class is chosen again. */
  #wouldLoseGame({ controller }: FormScene): boolean {
    return (
      isInProgress(controller.play) && (!controller.settings.keptUnder || controller.isUnsaved)
    );
  }

  #questionBeforeStart(scene: FormScene): string | undefined {
    const { controller, words, names } = scene;
    const { play, settings } = controller;
    if (this.#isNewClass) {
      if (this.#wouldLoseGame(scene)) return words.askNewGame;
      return this.draft.base && isInProgress(play) ? words.askAnotherClass : undefined;
    }
    const { dropped, givesUp } = started(settings, this.draft, play);
    if (givesUp) return words.askNewRules;
    if (dropped.length > MOST_NAMED) return words.askDropMany(dropped.length);
    return dropped.length ? words.askDrop(dropped.map((seat) => names[seat])) : undefined;
  }

  #ask(text: string, onYes: () => void, onNo?: () => void): void {
    const { draft } = this;
    this.#questions.ask({
      text: () => text,
      onYes,
      onNo,
      asker: '[part~=start]',
      stands: () => this.draft === draft,
    });
  }
}
