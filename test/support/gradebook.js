// The Grade tab's own steps, with no page and with every bot scored alike.
import { DEFAULT_RULES } from '../../src/core/engine/rules.ts';
import { KeptValue } from '../../src/core/state/kept-value.ts';
import { storeOver } from '../../src/core/state/whole-store.ts';
import { addFiles } from '../../src/pages/bots/grade/add-files.ts';
import { Gradebook } from '../../src/pages/bots/grade/gradebook.ts';
import { markOf } from '../../src/pages/bots/grade/marks.ts';
import { numberIn } from '../../src/pages/bots/grade/sheet/lms-sheet.ts';
import { wordsFor } from '../../src/pages/bots/words.ts';
import { DESK, USUAL_GOALS } from '../../src/stored/bots.ts';

const words = wordsFor('en');
/** It meets four of the five goals. */
const scores = new Proxy(
  {},
  { get: () => ({ rivals: ['Hold at 20', 'Keep pace'], marks: [0.55, 0.45] }) },
);

/** `texts` is the browser's storage. Opening the same one again is a reload. */
export function openGradebook(texts = new Map()) {
  const store = storeOver(texts);
  const book = new Gradebook(store, new KeptValue(store, DESK), () => {});
  return {
    book,
    /** Gives what the page says. */
    async add(files) {
      const messages = await addFiles(
        book,
        Object.entries(files).map(
          ([name, content]) => new File([content], name, { lastModified: 1 }),
        ),
      );
      return messages.map(({ text }) => text(words)).join(' ');
    },
    get scene() {
      const { sheet, roster } = book;
      const outOf = (sheet?.column && numberIn(sheet.column.outOf, sheet)) || 100;
      const marking = { rules: DEFAULT_RULES, scores, goals: USUAL_GOALS, sheet, outOf, words };
      return {
        book,
        words,
        outOf,
        marks: roster.students.map((one) => markOf(one, marking)),
        open() {},
      };
    },
  };
}
