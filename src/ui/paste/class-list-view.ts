import { html } from 'lit';
import { checkField } from '../controls/fields.js';
import type { ClassList } from './class-list.js';
import { gridView, type GridWords } from './grid-view.js';

export interface ClassListWords extends GridWords {
  surnameFirst: string;
  byCell: string;
}

/** Lets a teacher change what counts as a name. */
export function classListView(
  list: ClassList,
  words: ClassListWords,
  set: (list: ClassList) => void,
) {
  const isWide = list.columns.length > 1;
  const canTurn = isWide || list.cells.some(([cell]) => cell.includes(','));
  return [
    gridView(list, words, (grid) => set({ ...list, ...grid })),
    html`<div>
      ${
        canTurn
          ? checkField('surname-first', words.surnameFirst, list.surnameFirst, (surnameFirst) =>
              set({ ...list, surnameFirst }),
            )
          : ''
      }
      ${isWide ? checkField('by-cell', words.byCell, list.byCell, (byCell) => set({ ...list, byCell })) : ''}
    </div>`,
  ];
}
