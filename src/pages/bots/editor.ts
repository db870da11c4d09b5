import { javascriptLanguage } from '@codemirror/lang-javascript';
import {
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { python } from '@codemirror/legacy-modes/mode/python';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { languageOf } from './language.js';

const MODES = {
  javascript: javascriptLanguage,
  // Python is only coloured and indented, which its stream mode does in far fewer bytes than its parser.
  python: [StreamLanguage.define(python), indentUnit.of('    ')],
};

const language = new Compartment();

const followLanguage = EditorState.transactionExtender.of(({ docChanged, newDoc, startState }) => {
  const mode = docChanged && MODES[languageOf(newDoc.toString())];
  return mode && mode !== language.get(startState) ? { effects: language.reconfigure(mode) } : null;
});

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
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Bot', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}
