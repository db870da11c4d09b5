import { sum } from 'd3-array';
import { html, type ReactiveControllerHost } from 'lit';
import { dateInWords, today } from '../../../core/state/days.js';
import { browserStore } from '../../../core/state/web-store.js';
import { allOrNothing } from '../../../core/state/whole-store.js';
import { backupFileOf, MAX_BACKUP_BYTES } from '../../../stored/backup.js';
import { type ClassBackup, CLASS_BACKUP } from '../../../stored/classes.js';
import { allHoldings, holdsNames, removeAllNames } from '../../../stored/holdings.js';
import { SUMMARY, SUMMARY_KEY } from '../../../stored/summary.js';
import { button } from '../../../ui/controls/buttons.js';
import { download, fileName } from '../../../ui/controls/export.js';
import { FocusController } from '../../../ui/element/focus-controller.js';
import { backupOf, classBackupIn } from '../backup/backup.js';
import { changesOf, storeResult, bringsOtherGame } from '../backup/changes.js';
import { merged } from '../backup/merge.js';
import type { Answers } from '../backup/who-is-who.js';
import { isInProgress } from '../play.js';
import { Register } from '../register.js';
import { savedOf, slotOf } from '../saved-class-game.js';
import { SETTINGS } from '../settings.js';
import type { Words } from '../words.js';
import { backupPreview } from './backup-preview.js';
import { dateTagOf } from './dates.js';
import type { FormScene } from './scene.js';

const SUMMARY_SLOT = { format: SUMMARY, storageKey: SUMMARY_KEY };

/** How many pupils' reports summary.html has stored on this site. */
export const countReports = () => browserStore.load(SUMMARY_SLOT).value?.reports.length ?? 0;

/** Whether this site holds names anywhere but in this register and the summary. */
export const hasOtherNames = ({ storageKey }: Register) =>
  allHoldings()
    .filter(holdsNames)
    .some(
      ({ format, slot }) =>
        format !== SUMMARY && !(format.kind === 'classes' && slot.storageKey === storageKey),
    );

/** Asks the browser not to clear this site's storage when it runs short of room. It may refuse. */
export const askToKeepStorage = () => void navigator.storage?.persist?.().catch(() => {});

/** Saves and opens backups, removes all names, and says what each of those did. */
export class Housekeeping {
  readonly #host: ReactiveControllerHost;
  readonly #onOpened: (scene: FormScene) => void;
  readonly #focus: FocusController;
  #report?: (words: Words) => string;
  /** A backup that has been read, and waits for the teacher to see what it would change. */
  #waiting?: { backup: ClassBackup; answers: Answers };

  /** `onOpened` is called after a backup has changed the register. */
  constructor(
    host: ReactiveControllerHost,
    focus: FocusController,
    onOpened: (scene: FormScene) => void,
  ) {
    this.#host = host;
    this.#focus = focus;
    this.#onOpened = onOpened;
  }

  /** The screen for a backup that is waiting, if one is. It follows any change that another tab makes meanwhile. */
  preview(scene: FormScene) {
    const waiting = this.#waiting;
    if (!waiting) return undefined;
    return backupPreview(merged(hereIn(scene), waiting.backup, waiting.answers), scene.words, {
      answer: (key, yes) => {
        waiting.answers[key] = yes;
        this.#focus.moveTo('.needs-you .primary, .actions [part~=start]');
      },
      open: () => this.#apply(scene, waiting.backup, waiting.answers),
      cancel: () => {
        this.#waiting = undefined;
        this.say();
      },
    });
  }

  /** The line that says what was last done. It is always in the page, so a screen reader hears it change. */
  report(words: Words) {
    return html`<p class="report" role="status" .textContent=${this.#report?.(words) ?? ''}></p>`;
  }

  say(report?: (words: Words) => string): void {
    this.#report = report;
    this.#host.requestUpdate();
  }

  buttons(scene: FormScene) {
    const { register, words } = scene;
    const { backedUp, classes } = register;
    const choose = ({ target }: Event) =>
      (target as Element).closest('.backups')!.querySelector('input')!.click();
    const take = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files![0]) void this.#open(scene, input.files![0]);
      input.value = '';
    };
    const last = backedUp
      ? words.backup.last(dateInWords(backedUp, dateTagOf(words), 'medium'))
      : words.backup.never;
    return html`<div class="backups">
      ${classes.length ? button({ label: words.backup.save, act: () => this.#save(scene) }) : ''}
      ${button({ label: words.backup.open, act: choose })}
      <input type="file" hidden @change=${take} />
      ${classes.length ? html`<small .textContent=${last}></small>` : ''}
    </div>`;
  }

  removeAll({ register }: FormScene): void {
    const { classes, past } = register;
    const names = sum(classes, (one) => one.pupils.length + register.formerPupilsOf(one).length);
    const games = sum(classes, ({ id }) => past.of(id).games.length);
    const reports = countReports();
    register.removeAll();
    removeAllNames();
    this.say(({ removed }) => removed(classes.length, names, games, reports));
  }

  #save(scene: FormScene): void {
    const { register } = scene;
    const name = fileName(`pig class backup ${today()}`, 'json');
    const backup = hereIn(scene);
    download(name, 'application/json', backupFileOf(CLASS_BACKUP, backup));
    register.noteBackup();
    askToKeepStorage();
    this.say(({ backup }) => backup.saved(name));
  }

  async #open(scene: FormScene, file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES)
      return this.say(({ backup }) => backup.tooLarge(MAX_BACKUP_BYTES / 1e6));
    const { register } = scene;
    const text = await file.text().catch(() => '');
    const found = classBackupIn(text, register.storageKey || SETTINGS.storageKey.default);
    if (typeof found === 'string') return this.say(({ backup }) => backup[found]);

    const plan = merged(hereIn(scene), found);
    const isPlain = !changesOf(plan).length && !plan.asked.length && !plan.removedHere.length;
    if (isPlain) return this.#apply(scene, found, {});
    this.#waiting = { backup: found, answers: {} };
    this.#focus.moveTo('.form h2');
  }

  #apply(scene: FormScene, backup: ClassBackup, answers: Answers): void {
    const { register, controller } = scene;
    const here = hereIn(scene);
    const plan = merged(here, backup, answers);
    const { result } = plan;
    this.#waiting = undefined;
    if (!register.canStore) storeResult(browserStore, register, here, result);
    else if (
      !allOrNothing(browserStore, (copy) =>
        storeResult(copy, new Register(copy, register.storageKey, () => {}), here, result),
      )
    )
      return this.say((words) => words.backup.noRoom);
    register.refresh(result.chosen);
    const { setup } = slotOf(controller.settings);
    const [was, now] = [here, result].map(
      ({ games }) => games.find((game) => game.setup === setup)?.saved,
    );
    if (JSON.stringify(was) !== JSON.stringify(now)) controller.takeUp(now);
    askToKeepStorage();
    this.#onOpened(scene);
    const isChanged = changesOf(plan).length > 0 || bringsOtherGame(plan);
    this.say(({ backup: say }) =>
      [isChanged ? say.opened : say.nothingNew, plan.gamesLeftOut && say.leftOut]
        .filter(Boolean)
        .join(' '),
    );
  }
}

/** All that this computer has, with the game on screen, which the store may have failed to keep. */
function hereIn({ register, controller: { play, settings } }: FormScene): ClassBackup {
  const onScreen = isInProgress(play)
    ? { setup: slotOf(settings).setup!, saved: savedOf(play) }
    : undefined;
  return backupOf(browserStore, register, onScreen);
}
