import { sum } from 'd3-array';
import { html, type ReactiveControllerHost } from 'lit';
import { dateInWords, today } from '../../../core/state/days.js';
import { browserStore } from '../../../core/state/web-store.js';
import { allOrNothing } from '../../../core/state/whole-store.js';
import { backupFileOf, MAX_BACKUP_BYTES } from '../../../stored/backup.js';
import { CLASS_BACKUP } from '../../../stored/classes.js';
import { allHoldings, holdsNames, removeAllNames } from '../../../stored/holdings.js';
import { SUMMARY, SUMMARY_KEY } from '../../../stored/summary.js';
import { button } from '../../../ui/controls/buttons.js';
import { download, fileName } from '../../../ui/controls/export.js';
import { backupOf, classBackupIn } from '../backup/backup.js';
import type {} from '../backup/join.js';
import { merge, mergeClasses, type Arrivals } from '../backup/merge.js';
import { isInProgress } from '../play.js';
import { Register } from '../register.js';
import { savedOf, slotOf } from '../saved-class-game.js';
import { SETTINGS } from '../settings.js';
import type { Words } from '../words.js';
import type { FormScene } from './form-controller.js';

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
  #report?: (words: Words) => string;

  /** `onOpened` is called after a backup has changed the register. */
  constructor(host: ReactiveControllerHost, onOpened: (scene: FormScene) => void) {
    this.#host = host;
    this.#onOpened = onOpened;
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
      ? words.backup.last(dateInWords(backedUp, words.tag, 'medium'))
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

  #save({ register, controller }: FormScene): void {
    const { play, settings } = controller;
    const onScreen = isInProgress(play)
      ? { setup: slotOf(settings).setup!, saved: savedOf(play) }
      : undefined;
    const name = fileName(`pig class backup ${today()}`, 'json');
    const backup = backupOf(browserStore, register, onScreen);
    download(name, 'application/json', backupFileOf(CLASS_BACKUP, backup));
    register.noteBackup();
    askToKeepStorage();
    this.say(({ backup }) => backup.saved(name));
  }

  async #open(scene: FormScene, file: File): Promise<void> {
    if (file.size > MAX_BACKUP_BYTES)
      return this.say(({ backup }) => backup.tooLarge(MAX_BACKUP_BYTES / 1e6));
    const { register, controller } = scene;
    const text = await file.text().catch(() => '');
    const found = classBackupIn(text, register.storageKey || SETTINGS.storageKey.default);
    if (typeof found === 'string') return this.say(({ backup }) => backup[found]);

    const arrivals = register.canStore
      ? allOrNothing(browserStore, (copy) => mergeClasses(copy, register.storageKey, found))
      : merge(browserStore, register, found);
    if (!arrivals) return this.say(({ backup }) => backup.noRoom);
    register.refresh(arrivals.chosen);
    const forScreen = arrivals.games.find(
      ({ setup }) => setup === slotOf(controller.settings).setup,
    );
    // With nothing stored, the game on screen is the only copy, and `merge` has not seen it.
    const wouldLoseGame =
      (!register.storageKey || controller.isUnsaved) && isInProgress(controller.play);
    if (forScreen && !wouldLoseGame) controller.takeUp(forScreen.saved);
    askToKeepStorage();
    this.#onOpened(scene);
    this.say((words) => inWords(words, arrivals));
  }
}

function inWords(
  { backup }: Words,
  { classes, pupils, pastGames, inProgress, gamesLeftOut }: Arrivals,
): string {
  const isNews = classes + pupils + pastGames + inProgress > 0;
  const message = isNews
    ? backup.opened(classes, pupils, pastGames, inProgress)
    : backup.nothingNew;
  return gamesLeftOut ? `${message} ${backup.leftOut}` : message;
}
