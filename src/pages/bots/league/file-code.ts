// Finds the code in one file that a student handed in, or says why there is none.
import { MAX_CODE_LENGTH, type HandedIn } from '../../../stored/bots.js';
import { languageOfFile } from '../language.js';
import {} from '../sandbox/run-bot.js';
import { definesBot } from './entrants.js';

/** A notebook keeps its pictures with its code, so it may be far larger than a bot. */
export const MOST_FILE_BYTES = 5_000_000;

const KINDS: [RegExp, string][] = [
  [/\.(docx?|odt|rtf|pages)$/i, 'a document'],
  [/\.pdf$/i, 'a PDF'],
  [/\.(png|jpe?g|heic|gif)$/i, 'a picture'],
  [/\.(rar|7z|gz|tar)$/i, 'an archive that is not a zip'],
  [/_link\.html$/i, 'a link'],
];

export const mayHoldCode = (path: string) =>
  !/_link\.html$/i.test(path) &&
  (!!languageOfFile(path) || /\.(txt|html?|ipynb)$|(^|\/)[^./]+$/i.test(path));

export const noCode = (path: string, why: string): HandedIn => ({ path, code: '', why });

export function notCode(path: string): HandedIn {
  const [, kind = 'not code'] = KINDS.find(([pattern]) => pattern.test(path)) ?? [];
  return noCode(path, `This file is ${kind}. Ask for a .py or .js file.`);
}

/** What a student typed into an LMS's text box. The parsed page is inert: it runs and fetches nothing. */
function textIn(page: string): string {
  const { body } = new DOMParser().parseFromString(page, 'text/html');
  for (const other of body.querySelectorAll('h1, script, style')) other.remove();
  const breaks = [...body.querySelectorAll('br, p, div, li')];
  for (const element of breaks) element.after('\n');
  return body.textContent.replaceAll('\u00a0', ' ').trim();
}

/** A notebook's code cells, without the lines that only a notebook understands. */
function cellsIn(notebook: string): string {
  const { cells } = JSON.parse(notebook) as {
    cells: { cell_type: string; source: string | string[] }[];
  };
  const code = cells
    .filter(({ cell_type }) => cell_type === 'code')
    .map(({ source }) => [source].flat().join(''));
  return code.join('\n\n').replace(/^[%!].*/gm, '');
}

export function codeIn(path: string, text: string): HandedIn {
  const isNotebook = /\.ipynb$/i.test(path);
  let code = text;
  try {
    if (isNotebook) code = cellsIn(text);
    else if (/\.html?$/i.test(path)) code = textIn(text);
  } catch {
    return noCode(path, 'This notebook is damaged.');
  }
  if (code.length > MAX_CODE_LENGTH) return noCode(path, 'It is longer than 100,000 characters.');
  const language = isNotebook ? 'python' : languageOfFile(path);
  if (!code.trim()) return noCode(path, 'This file is empty.');
  return languageOfFile(path) || definesBot(code)
    ? { path, code, language }
    : noCode(path, 'There is no function called bot in it.');
}
