// Finds the code in one file that a student handed in, or says why there is none.
import { MAX_CODE_LENGTH, type HandedIn } from '../../../../stored/bots.js';
import { languageOfFile } from '../../language.js';
import { definesBot } from './files.js';

/** A notebook keeps its pictures with its code, so it may be far larger than a bot. */
export const MOST_FILE_BYTES = 5_000_000;

const KINDS = [
  [/\.(docx?|odt|rtf|pages)$/i, 'document'],
  [/\.pdf$/i, 'pdf'],
  [/\.(png|jpe?g|heic|gif)$/i, 'picture'],
  [/\.(rar|7z|gz|tar)$/i, 'archive'],
  [/_link\.html$/i, 'link'],
] as const;

/** Why a file has no code. It is stored by this name, and put into words when it is shown. */
export type NoCode =
  (typeof KINDS)[number][1] | 'other' | 'damaged' | 'tooLarge' | 'empty' | 'noBot' | 'more';

export const mayHoldCode = (path: string) =>
  !/_link\.html$/i.test(path) &&
  (!!languageOfFile(path) || /\.(txt|html?|ipynb)$|(^|\/)[^./]+$/i.test(path));

export const noCode = (path: string, why: NoCode): HandedIn => ({ path, code: '', why });

export const notCode = (path: string) =>
  noCode(path, KINDS.find(([pattern]) => pattern.test(path))?.[1] ?? 'other');

/** What a student typed into an LMS's text box. The parsed page is inert: it runs and fetches nothing. */
function textIn(page: string): string {
  const { body } = new DOMParser().parseFromString(page, 'text/html');
  for (const other of body.querySelectorAll('h1, script, style')) other.remove();
  const breaks = [...body.querySelectorAll('br, p, div, li')];
  for (const element of breaks) element.after('\n');
  return body.textContent.replaceAll('\u00a0', ' ').trim();
}

const CODE_BEGINS =
  /^[ \t]*(#|\/\/|\/\*|(def|function|const|let|var|import|from|export|class|module)\b|\w+ *=)/m;

/** Leaves out what a student wrote above their code, and the rest of Blackboard's receipt. */
function withoutProse(text: string): string {
  const [, typed = text] = /^Submission Field:(.*?)^Comments:/ms.exec(text) ?? [];
  const plain = typed !== text && /<\/?(p|br|pre|div)\b/.test(typed) ? textIn(typed) : typed;
  return plain.slice(Math.max(0, plain.search(CODE_BEGINS)));
}

/** A notebook's code cells as far as its bot, without the lines that only a notebook understands. */
function cellsIn(notebook: string): string {
  const { cells } = JSON.parse(notebook) as {
    cells: { cell_type: string; source: string | string[] }[];
  };
  const code = cells
    .filter(({ cell_type }) => cell_type === 'code')
    .map(({ source }) => [source].flat().join(''));
  const last = code.map(definesBot).lastIndexOf(true);
  return code
    .slice(0, last + 1 || undefined)
    .join('\n\n')
    .replace(/^[%!].*/gm, '');
}

export function codeIn(path: string, text: string): HandedIn {
  const isNotebook = /\.ipynb$/i.test(path);
  let code = text;
  try {
    if (isNotebook) code = cellsIn(text);
    else if (!languageOfFile(path))
      code = withoutProse(/\.html?$/i.test(path) ? textIn(text) : text);
  } catch {
    return noCode(path, 'damaged');
  }
  if (code.length > MAX_CODE_LENGTH) return noCode(path, 'tooLarge');
  const language = isNotebook ? 'python' : languageOfFile(path);
  if (!code.trim()) return noCode(path, 'empty');
  return languageOfFile(path) || definesBot(code)
    ? { path, code, language }
    : noCode(path, 'noBot');
}
