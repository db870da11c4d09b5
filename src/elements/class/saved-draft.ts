import { readClassList, type ClassList } from '../../ui/paste/class-list.js';
import type { Format, Store } from '../../core/state/store.js';
import { isEdited, type Draft } from './draft.js';
import { isLineup } from './saved-lineup.js';

/** It is a stored format. */
interface SavedDraft {
  draft: Omit<Draft, 'list'>;
  /** What was ticked in a pasted table. Its cells are read again from the text. */
  marks?: Pick<ClassList, 'rows' | 'columns' | 'surnameFirst' | 'byCell'>;
  /** Set when this page has only moved it here from another key. */
  isMoved?: boolean;
}

const DRAFT: Format<SavedDraft> = {
  name: 'draft',
  version: 1,
  read(stored) {
    const { draft, marks } = stored as unknown as SavedDraft;
    const isSound =
      isLineup(draft) &&
      [draft.id, draft.name, draft.text].every((text) => typeof text === 'string') &&
      isLineup({ ...draft, pupils: draft.known }) &&
      isLineup(draft.base ?? draft) &&
      (!marks || [marks.rows, marks.columns].every(Array.isArray));
    return isSound ? { draft, marks } : undefined;
  },
};

/** Loads a draft only if an earlier page left it, as two forms on one page are filled in separately. */
export function loadDraft(store: Store, storageKey: string): Draft | undefined {
  const { value, isOwn } = store.load({ format: DRAFT, storageKey });
  if (!value || (isOwn && !value.isMoved)) return undefined;
  const { draft, marks } = value;
  return { ...draft, list: marks && { ...readClassList(draft.text), ...marks } };
}

export function saveDraft(store: Store, storageKey: string, onForm?: Draft): void {
  const slot = { format: DRAFT, storageKey };
  if (onForm && isEdited(onForm)) {
    const { list, ...draft } = onForm;
    store.save(slot, { draft, marks: list && marksIn(list) });
  } else if (!isDraftDamaged(store, storageKey)) clearDraft(store, storageKey);
}

export const isDraftDamaged = (store: Store, storageKey: string) =>
  store.load({ format: DRAFT, storageKey }).fault === 'damaged';

export const clearDraft = (store: Store, storageKey: string) =>
  store.clear({ format: DRAFT, storageKey });

export function moveDraft(store: Store, from: string, to: string): void {
  const { value } = store.load({ format: DRAFT, storageKey: from });
  if (value && store.save({ format: DRAFT, storageKey: to }, { ...value, isMoved: true }))
    clearDraft(store, from);
}

const marksIn = ({ rows, columns, surnameFirst, byCell }: ClassList) => ({
  rows,
  columns,
  surnameFirst,
  byCell,
});
