import { readClassList, type ClassList } from '../../ui/paste/class-list.js';
import type { Store } from '../../core/state/store.js';
import { isEdited, type Draft } from './draft.js';
import { CLASS_DRAFT } from '../../stored/classes.js';

/** Loads a draft only if an earlier page left it, as two forms on one page are filled in separately. */
export function loadDraft(store: Store, storageKey: string): Draft | undefined {
  const { value, isOwn } = store.load({ format: CLASS_DRAFT, storageKey });
  if (!value || (isOwn && !value.isMoved)) return undefined;
  const { draft, marks } = value;
  return { ...draft, list: marks && { ...readClassList(draft.text), ...marks } };
}

export function saveDraft(store: Store, storageKey: string, onForm?: Draft): void {
  const slot = { format: CLASS_DRAFT, storageKey };
  if (onForm && isEdited(onForm)) {
    const { list, ...draft } = onForm;
    store.save(slot, { draft, marks: list && marksIn(list) });
  } else if (!isDraftDamaged(store, storageKey)) clearDraft(store, storageKey);
}

export const isDraftDamaged = (store: Store, storageKey: string) =>
  store.load({ format: CLASS_DRAFT, storageKey }).fault === 'damaged';

export const clearDraft = (store: Store, storageKey: string) =>
  store.clear({ format: CLASS_DRAFT, storageKey });

export function moveDraft(store: Store, from: string, to: string): void {
  const { value } = store.load({ format: CLASS_DRAFT, storageKey: from });
  if (value && store.save({ format: CLASS_DRAFT, storageKey: to }, { ...value, isMoved: true }))
    clearDraft(store, from);
}

const marksIn = ({ rows, columns, surnameFirst, byCell }: ClassList) => ({
  rows,
  columns,
  surnameFirst,
  byCell,
});
