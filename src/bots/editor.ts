import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';

/** Tab is not bound, so it leaves the editor as it leaves any field. */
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
      javascript(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Bot', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}
