import { autocompletion, type CompletionContext } from '@codemirror/autocomplete';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { POSITION_NAMES, languageOf } from './language.js';
import { words } from './page-words.js';

/** Nothing can follow a `return` in its block, so the next line begins one step further out. */
const outAfterReturn = indentService.of((context, position) => {
  const { from } = context.lineAt(position);
  const above = from
    ? context.lineAt(context.simulatedBreak === position ? position : from - 1, -1)
    : undefined;
  if (!above || !/^\s+(return|pass|break|continue)\b[^([{]*$/.test(above.text)) return undefined;
  return context.lineIndent(above.from, -1) - context.unit;
});

const MODES = {
  javascript: javascriptLanguage,
  python: [outAfterReturn, pythonLanguage, indentUnit.of('    ')],
};

const language = new Compartment();

const followLanguage = EditorState.transactionExtender.of(({ docChanged, newDoc, startState }) => {
  const mode = docChanged && MODES[languageOf(newDoc.toString())];
  return mode && mode !== language.get(startState) ? { effects: language.reconfigure(mode) } : null;
});

/** Offers the position's names. A name that is already whole is not offered, so that Enter starts a new line. */
function positionNames(context: CompletionContext) {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/\w*/)!;
  const isProse = /String|Comment/.test(syntaxTree(state).resolveInner(pos, -1).name);
  const isWanted =
    explicit || word.text.length > 1 || !!context.matchBefore(/(position|\bp|\bpos)\.\w*/);
  if (isProse || !isWanted) return null;
  const options = POSITION_NAMES[languageOf(state.doc.toString())]
    .map((label, at) => ({ label, detail: words.write.meanings[at] }))
    .filter(
      ({ label }) => label !== word.text && label.toLowerCase().startsWith(word.text.toLowerCase()),
    );
  return { from: word.from, options };
}

const markLine = StateEffect.define<number | undefined>();

/** The line of the latest complaint. The mark goes at the next edit. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const effect = effects.find((one) => one.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: 'faulty' }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks a line and scrolls to it. With no line, it takes the mark away. */
export function showFault(editor: EditorView, line?: number): void {
  const { doc } = editor.state;
  const scroll = line && line <= doc.lines ? [EditorView.scrollIntoView(doc.line(line).from)] : [];
  editor.dispatch({ effects: [markLine.of(line), ...scroll] });
}

/** Makes the code editor. Tab does not indent, so that keyboard users can leave the editor with it. */
export function createEditor(
  root: ShadowRoot,
  code: string,
  onChange: (code: string) => void,
): EditorView {
  return new EditorView({
    root,
    doc: code,
    extensions: [
      minimalSetup,
      lineNumbers(),
      bracketMatching(),
      indentOnInput(),
      language.of(MODES[languageOf(code)]),
      followLanguage,
      autocompletion({ override: [positionNames], icons: false }),
      faultyLine,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': words.write.bot, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}
