import { browserStore, tabStore } from '../../../core/state/web-store.js';
import { allOrNothing } from '../../../core/state/whole-store.js';
import { REGISTER } from '../../../stored/classes.js';
import { Register } from '../register.js';
import { moveDraft } from '../saved-draft.js';
import { SETTINGS } from '../settings.js';
import { backupOf } from './backup.js';
import { storeResult } from './changes.js';
import { merged } from './merge.js';

/** Earlier releases of class.html kept their register here, apart from the site's Class page. */
const EARLIER_KEY = 'pig-dice:pig-class';

/** Moves all that is under the earlier key to the usual one. It removes nothing that it could not store. */
export function joinRegisters(): void {
  const usualKey = SETTINGS.storageKey.default;
  moveDraft(tabStore, EARLIER_KEY, usualKey);
  const earlier = new Register(browserStore, EARLIER_KEY, () => {});
  const backup = backupOf(browserStore, earlier);
  if (!backup.classes.length && !backup.games.length) return;
  // Both registers are the teacher's own, so whatever only looks alike stays as two.
  const isWhole = allOrNothing(browserStore, (copy) => {
    const register = new Register(copy, usualKey, () => {});
    const here = backupOf(copy, register);
    const { result, gamesLeftOut } = merged(here, backup);
    return storeResult(copy, register, here, result) && !gamesLeftOut;
  });
  if (!isWhole || earlier.isDamaged) return;
  earlier.removeAll();
  browserStore.clear({ format: REGISTER, storageKey: EARLIER_KEY });
}
