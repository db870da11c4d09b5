// Sorts the files that a teacher adds into sheets and work, and says what became of them.
import { readFile } from '../../../ui/files/read-file.js';
import type { Submission } from '../../../stored/bots.js';
import type { Words } from '../words.js';
import { MAX_SUBMISSIONS, type Gradebook } from './gradebook.js';
import { sheetIn } from './sheet/lms-sheet.js';
import { readSubmissions } from './work/submissions.js';

const MOST_SHEET_BYTES = 5_000_000;
const SHEET_NAME = /\.(csv|tsv|xls[xmb]?|ods|numbers)$/i;
/** Text in another script looks like this when it has been read as Western European. */
const MISREAD = /[\u0080-\u00ff]{3}/;

export interface Message {
  text(words: Words): string;
  isProblem?: boolean;
}

const problem = (text: Message['text']): Message => ({ text, isProblem: true });

/** Gives nothing if the file is no sheet, and may be a student's work. */
async function addSheet(book: Gradebook, file: File): Promise<Message | undefined> {
  const { name } = file;
  const isSheet = SHEET_NAME.test(name);
  if (!isSheet && !/\.txt$/i.test(name)) return undefined;
  const content = /\.ods$/i.test(name) ? 'workbook' : await readFile(file, MOST_SHEET_BYTES);
  if (typeof content === 'string')
    return isSheet ? problem((words) => words.added[content](name)) : undefined;
  const text =
    content.texts.find((one) => sheetIn(one)?.columns.length) ?? content.texts.find(sheetIn) ?? '';
  const sheet = sheetIn(text);
  if (!isSheet && !sheet?.columns.length) return undefined;
  if (!sheet) return problem((words) => words.added.notASheet(name));
  if (content.isGuessed && MISREAD.test(text)) return problem((words) => words.added.misread(name));
  if (!sheet.columns.length) return problem((words) => words.added.noColumn(name, sheet.lms));
  book.addSheet(name, text);
  return { text: (words) => words.added.sheet(sheet.people.length) };
}

export function addWork(book: Gradebook, submissions: Submission[]): Message {
  const added = book.add(submissions);
  if (!added) return problem((words) => words.added.tooMany(MAX_SUBMISSIONS));
  const { fresh, changed } = added;
  return { text: (words) => words.added.work(submissions.length, fresh, changed) };
}

export async function addFiles(book: Gradebook, files: File[]): Promise<Message[]> {
  const messages: Message[] = [];
  const work: File[] = [];
  for (const file of files) {
    const message = await addSheet(book, file);
    if (message) messages.push(message);
    else work.push(file);
  }
  const { submissions, unread } = await readSubmissions(work);
  if (submissions.length) messages.push(addWork(book, submissions));
  return [
    ...messages,
    ...unread.map(({ name, fault }) => problem((words) => words.added[fault](name))),
  ];
}
